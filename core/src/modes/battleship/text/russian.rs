//! Battleship in Russian.

use core::fmt::{self, Display, Formatter};

use super::{Message, SeaLocalizer, percent};
use crate::battleship::{PlacementError, Rules, Shot, ShotError};
use crate::modes::battleship::glyphs::{column_label, row_label};
use crate::modes::battleship::view::Mark;

pub(super) fn write(
    localizer: SeaLocalizer,
    message: Message,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    use Message as M;
    let who = |player| localizer.who(player);
    let text = match message {
        M::Rules if localizer.rules == Rules::Classic => {
            "Каждый игрок прячет десять кораблей: из 4, 3, 3, 2, 2, 2, 1, 1, 1 и 1 клетки. Корабль \
             стоит по горизонтали или вертикали и не касается других даже углом: клетки вокруг \
             него — его ореол. Первый выстрел решает жребий. После промаха ход переходит к \
             сопернику, после попадания остаётся. Побеждает тот, кто первым потопит весь флот."
        }
        M::Rules => {
            "Каждый игрок прячет пять кораблей: из 4, 3, 2, 1 и 1 клетки. Корабль стоит по \
             горизонтали или вертикали и не касается других даже углом. После промаха ход \
             переходит к сопернику, после попадания остаётся. Побеждает тот, кто первым потопит \
             весь флот. В одиночной игре потопите флот за как можно меньшее число выстрелов."
        }
        M::Notation if localizer.rules == Rules::Classic => {
            "\nКлетка — это x,y: столбец и ряд, от 0,0 в левом верхнем углу. Можно и как на бумаге: \
             Б5 — это 1,4. Корабль — это его клетки, 0,0;0,1;0,2, или его концы, 0,0-0,2. В одной \
             строке может быть несколько кораблей через пробел.\n\n"
        }
        M::Notation => {
            "\nКлетка — это столбец и ряд, от A1 в левом верхнем углу до H8. Корабль — это его \
             клетки, A1;A2;A3, или его концы, A1-A3.\n\n"
        }

        M::Ready(it) => {
            return write!(f, "Ходит {}. Передайте клавиатуру и нажмите Enter.", who(it));
        }
        M::HandOver(it) => {
            return write!(f, "{}, отвернитесь. {}, нажмите Enter.", who(!it), who(it));
        }
        M::Hide(it) => return write!(f, "{}, нажмите Enter, чтобы спрятать флот.", who(it)),
        M::Place { player, length } => {
            let decks = ["одно", "двух", "трёх", "четырёх"][usize::from(length.clamp(1, 4)) - 1];
            let sample = localizer.sample_ship(length);
            return write!(f, "{}, поставьте {decks}палубный корабль ({sample}):", who(player));
        }
        M::Shoot(it) => {
            return write!(f, "{}, ваш выстрел ({}):", who(it), localizer.sample_ship(1));
        }
        M::WaitForFleet(it) => return write!(f, "{} ещё расставляет корабли.", who(it)),

        M::Solo => "В одиночку: найти спрятанный флот",
        M::Shots(0) => "выстрелов не было",
        M::Shots(count) => return shots(count).fmt(f),
        M::Row(y) => return write!(f, "Ряд {}", row_label(localizer.rules, y)),
        M::Column(x) => return write!(f, "Столбец {}", column_label(localizer.rules, x)),
        M::Square => "Эта клетка",
        M::Mark(Mark::Water) => "Свободно",
        M::Mark(Mark::Ship) => "Корабль",
        M::Mark(Mark::Halo) => "Ореол",
        M::Mark(Mark::Miss) => "Промах",
        M::Mark(Mark::Hit) => "Подбит",
        M::Mark(Mark::Sunk) => "Потоплен",
        M::NothingThere => "Пока ничего.",

        M::OwnFleet => "Ваш флот",
        M::Waters(Some(owner)) => return write!(f, "Поле: {}", who(owner)),
        M::Waters(None) => "Спрятанный флот",
        M::ToPlace => "Осталось:",
        M::PlacingKeys => "Стрелки  двигают корабль\nПробел   поворачивает\nEnter    ставит",
        M::Afloat => "На плаву:",
        M::Placed(ship) => return write!(f, "Корабль поставлен: {}.", localizer.ship(ship)),
        M::ShipRemoved => "Последний корабль убран.",
        M::BadShip(error) => return placement(localizer, error, f),
        M::NonePlaced { faulty } => {
            return write!(
                f,
                "Это корабль №{faulty} в строке. Ни один корабль из неё не поставлен."
            );
        }
        M::RefusedEarlier(error) => {
            return write!(f, "Одна из строк не принята. {}", localizer.say(M::BadShip(error)));
        }
        M::NoRoomLeft => "Остальные корабли не поместятся. Уберите один командой «вернуть».",
        M::BattleBegins(it) => return write!(f, "Флоты готовы. Начинает {}.", who(it)),
        M::Fires(it, cell) => return write!(f, "{} стреляет в {}.", who(it), localizer.cell(cell)),
        M::Shot(Shot::Miss) => "Мимо!",
        M::Shot(Shot::Hit) => "Попадание!",
        M::Shot(Shot::Sunk) => "Утопил!",
        M::BadShot(cell, it) => return write!(f, "{}: {}", localizer.cell(cell), shot(it)),
        M::ShotsStand => "После начала боя ничего вернуть нельзя.",
        M::BestCell(cell) => return write!(f, "Лучшая клетка: {}.", localizer.cell(cell)),
        M::HeatLegend => "Чем больше цифра, тем лучше выстрел.",
        M::Accuracy { hits, shots } => {
            return write!(f, "точность {}%, {hits} из {shots}", percent(hits, shots));
        }
        M::HuntWon { shots: n } => return write!(f, "Флот потоплен за {}!", shots(n)),
        M::HuntGivenUp => "Вы сдались. Вот где был флот.",
        M::NoMovesYet => "Ходов ещё не было.",
    };
    f.write_str(text)
}

fn placement(localizer: SeaLocalizer, error: PlacementError, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(match error {
        PlacementError::BadCoordinate if localizer.rules == Rules::Classic => {
            "Координата — это два числа от 0 до 9 через запятую, например 3,7."
        }
        PlacementError::BadCoordinate => {
            "Клетка — это буква от A до H и цифра от 1 до 8, например C5."
        }
        PlacementError::WrongCount { expected, found } => {
            return write!(
                f,
                "Неверное количество координат: нужно {expected}, а введено {found}."
            );
        }
        PlacementError::NotAShip => {
            "Клетки корабля должны идти подряд по вертикали или горизонтали."
        }
        PlacementError::Occupied => "Это место уже занято другим кораблём.",
        PlacementError::Touching => {
            "Вокруг корабля должна быть область шириной в одну клетку, в которой не может быть \
             других кораблей (ореол корабля)"
        }
        PlacementError::FleetComplete => "Во флоте больше нет кораблей.",
    })
}

const fn shot(error: ShotError) -> &'static str {
    match error {
        ShotError::OffBoard => "это за краем поля.",
        ShotError::AlreadyShot => "сюда вы уже стреляли. Выберите другую клетку.",
        ShotError::KnownWater => {
            "рядом с потопленным кораблём только вода. Выберите другую клетку."
        }
        ShotError::NotStarted => "флоты ещё не готовы.",
        ShotError::GameOver => "игра окончена.",
    }
}

fn shots(count: u32) -> impl Display {
    let noun = match (count % 100, count % 10) {
        (11..=14, _) | (_, 0 | 5..) => "выстрелов",
        (_, 1) => "выстрел",
        _ => "выстрела",
    };
    fmt::from_fn(move |f| write!(f, "{count} {noun}"))
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    #[test]
    fn the_noun_agrees_with_its_number() {
        let said = [1, 2, 5, 11, 14, 21, 24, 100, 111].map(|it| super::shots(it).to_string());
        let expected = "1 выстрел, 2 выстрела, 5 выстрелов, 11 выстрелов, 14 выстрелов, \
            21 выстрел, 24 выстрела, 100 выстрелов, 111 выстрелов";
        assert_eq!(said.join(", "), expected);
    }
}
