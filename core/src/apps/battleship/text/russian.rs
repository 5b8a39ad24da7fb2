//! Battleship in Russian.

use core::fmt::{self, Display, Formatter};

use super::dialect::lowered;
use super::{Message, SeaLocalizer, Whose, percent};
use crate::apps::battleship::view::Mark;
use crate::battleship::Notation;
use crate::battleship::{Axes, PlacementError, Reveal, RulesError, Shot, ShotError, Turns};
use crate::console::text::joined;

/// What "палубный" follows, by a ship's length from 1.
const DECKS: [&str; 10] =
    ["одно", "двух", "трёх", "четырёх", "пяти", "шести", "семи", "восьми", "девяти", "десяти"];

pub(super) fn write(
    localizer: SeaLocalizer,
    message: Message,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    use Message as M;
    let (dialect, who) = (localizer.dialect, |player| localizer.who(player));
    let text = match message {
        M::Rules => return rules(localizer, f),
        M::Notation if dialect.rules.notation() == Notation::Small => {
            "\nКлетка — это столбец и ряд, от A1 в левом верхнем углу до H8. Корабль — это его \
             клетки, A1;A2;A3, или его концы, A1-A3.\n\n"
        }
        M::Notation if dialect.has_letters() => {
            "\nКлетка — это столбец и ряд, от А1 в левом верхнем углу. Корабль — это его клетки, \
             А1 А2 А3, или его концы, А1 А3. В строке может быть несколько кораблей или весь залп.\n\n"
        }
        M::Notation => {
            "\nКлетка — это x,y: столбец и ряд, от 0,0 в левом верхнем углу. Можно и как на бумаге: \
             Б5 — это 1,4. Корабль — это его клетки, 0,0;0,1;0,2, или его концы, 0,0-0,2. В одной \
             строке может быть несколько кораблей через пробел.\n\n"
        }

        M::Resume(it) => {
            return write!(f, "Ходит {}. Передайте клавиатуру и нажмите Enter.", who(it));
        }
        M::HandOver(it) => {
            return write!(f, "{}, отвернитесь. {}, нажмите Enter.", who(!it), who(it));
        }
        M::Hide(it) => {
            return localizer.base.tell(it, f, format_args!("нажмите Enter, чтобы спрятать флот."));
        }
        M::Place { player, ship } => {
            let length = dialect.rules.fleet()[usize::from(ship)];
            let (sample, decks) = (localizer.sample_ship(length), DECKS[usize::from(length) - 1]);
            return match localizer.ship_name(ship.into()) {
                _ if !dialect.has_names() => localizer.base.tell(
                    player,
                    f,
                    format_args!("поставьте {decks}палубный корабль ({sample}):"),
                ),
                "Подлодка" => localizer.base.tell(
                    player,
                    f,
                    format_args!("поставьте {decks}палубную подлодку ({sample}):"),
                ),
                name => localizer.base.tell(
                    player,
                    f,
                    format_args!("поставьте {decks}палубный {} ({sample}):", lowered(name)),
                ),
            };
        }
        M::Arranged(it) => {
            return localizer.base.tell(
                it,
                f,
                format_args!("нажмите Enter, когда флот будет готов к бою."),
            );
        }
        M::WaitForFleet(it) => return write!(f, "{} ещё расставляет корабли.", who(it)),
        M::Shoot(it) => {
            return localizer.base.tell(
                it,
                f,
                format_args!("ваш выстрел ({}):", localizer.sample_ship(1)),
            );
        }
        M::Aim { player, aimed, due } => {
            let sample = localizer.sample_ship(1);
            return localizer.base.tell(
                player,
                f,
                format_args!("ваш залп: выберите цель {} из {due} ({sample}):", aimed + 1),
            );
        }
        M::Fire(it) => {
            return localizer.base.tell(
                it,
                f,
                format_args!("Enter — огонь. Чтобы снять цель, выберите её ещё раз."),
            );
        }

        M::Shots(0) => "выстрелов не было",
        M::Shots(count) => return shots(count).fmt(f),
        M::OwnFleet => "Ваш флот",
        M::Waters(Whose::Own(_)) => "Ваше поле",
        M::Waters(Whose::Rival(_)) => "Поле соперника",
        M::Waters(Whose::Player(it)) => {
            return match localizer.base.name(it) {
                Some(name) => write!(f, "Поле игрока «{name}»"),
                None => write!(f, "Поле игрока {}", it as u8 + 1),
            };
        }
        M::Waters(Whose::Hidden) => "Спрятанный флот",
        M::Afloat => "На плаву:",
        M::Row(y) => return write!(f, "Ряд {}", dialect.axes.row(y)),
        M::Column(x) => return write!(f, "Столбец {}", dialect.axes.column(x)),
        M::Mark(it) => mark(it),
        M::CellIs(cell, it) => {
            return write!(f, "{}: {}.", localizer.cell(cell), lowered(mark(it)));
        }
        M::NothingThere => "Пока ничего.",

        M::BadRules(error) => return bad_rules(error, f),
        M::AxesAre { has_letters: true } => "Столбцы обозначены буквами, ряды считаются с 1.",
        M::AxesAre { has_letters: false } => "Столбцы и ряды обозначены цифрами, с 0.",
        M::CallsAre { is_short: true } => "Теперь ответы такие: «Мимо», «Ранил», «Убил».",
        M::CallsAre { is_short: false } => "Теперь ответы такие: «Мимо», «Попадание», «Утопил».",

        M::Placed(ship) => return write!(f, "Корабль поставлен: {}.", localizer.ship(ship)),
        M::ShipRemoved => "Последний корабль убран.",
        M::Cleared => "Поле очищено.",
        M::BadCell(axes) => return bad_cell(localizer, axes, f),
        M::BadShip(error) => return placement(error, f),
        M::NonePlaced { faulty } => {
            return write!(
                f,
                "Это корабль №{faulty} в строке. Ни один корабль из неё не поставлен."
            );
        }
        M::LineRefused(line) => return write!(f, "Строка {line} не принята."),
        M::NoRoomLeft => "Остальные корабли не поместятся. Уберите один командой «вернуть».",
        M::ShipsLeft => "Сначала поставьте остальные корабли. Команда «авто» расставит их сама.",
        M::BattleBegins(it) if localizer.base.is_you(it) => "Флоты готовы. Начинаете вы.",
        M::BattleBegins(it) => return write!(f, "Флоты готовы. Начинает {}.", who(it)),
        M::BattleHasBegun => "Бой уже начался.",

        M::Aimed(cells) if cells.is_empty() => "Цели не выбраны.",
        M::Aimed(cells) => return write!(f, "Под прицелом: {}.", localizer.cells(cells)),
        M::SalvoHas(due) => {
            return write!(
                f,
                "На этом ходу у вас {}. Клетки не должны повторяться.",
                shots(due.into())
            );
        }
        M::Fires(it, cell) if localizer.base.is_you(it) => {
            return write!(f, "Вы стреляете в {}.", localizer.cell(cell));
        }
        M::FiresSalvo(it) if localizer.base.is_you(it) => "Вы даёте залп.",
        M::Fires(it, cell) => return write!(f, "{} стреляет в {}.", who(it), localizer.cell(cell)),
        M::FiresSalvo(it) => return write!(f, "{} даёт залп.", who(it)),
        M::Call(Shot::Miss) => "Мимо!",
        M::Call(Shot::Hit) if dialect.has_short_calls => "Ранил!",
        M::Call(Shot::Sunk) if dialect.has_short_calls => "Убил!",
        M::Call(Shot::Hit) => "Попадание!",
        M::Call(Shot::Sunk) => "Утопил!",
        M::Answer { at, shot, ship, .. } => {
            at.map_or(Ok(()), |cell| write!(f, "{}: ", cell.label(dialect.axes)))?;
            localizer.say(M::Call(shot)).fmt(f)?;
            return match ship.filter(|_| dialect.has_names()) {
                Some(ship) if shot == Shot::Sunk => {
                    write!(f, " {} идёт ко дну.", localizer.ship_name(ship.into()))
                }
                Some(ship) => write!(f, " Это {}.", localizer.ship_noun(ship)),
                None => Ok(()),
            };
        }
        M::BadShot(cell, it) => return write!(f, "{}: {}", localizer.cell(cell), shot(it)),
        M::ShotsStand => "После начала боя ходы отменять нельзя.",
        M::BestCell(cell) => return write!(f, "Лучшая клетка: {}.", localizer.cell(cell)),
        M::HeatLegend => "Чем больше цифра, тем лучше выстрел.",
        M::NoShotsYet => "Выстрелов ещё не было.",

        M::Accuracy { hits, shots } => {
            return write!(f, "точность {}%, {hits} из {shots}", percent(hits, shots));
        }
        M::Par(count) => {
            return write!(
                f,
                "на сложном уровне компьютер потопил бы этот флот за {}",
                shots(count.into())
            );
        }
        M::Seek(shown, all) => return write!(f, "после выстрела {shown} из {all}"),
        M::HuntWon { shots: n } => return write!(f, "Флот потоплен за {}!", shots(n)),
        M::HuntGivenUp => "Вы сдались. Вот где был флот.",

        M::Remembers(games) => {
            let games = counted(games.into(), ["бой", "боя", "боёв"]);
            return write!(f, "Компьютер помнит {games} с вами. Стереть память: «забыть».");
        }
        M::Learnt => "Компьютер запомнил вашу расстановку и выстрелы. Стереть память: «забыть».",
        M::NameToBeKnown => "Представьтесь («имя Анна»), и компьютер начнёт изучать ваши привычки.",
        M::MemoryDamaged => "Запись о привычках игроков повреждена и отложена.",
        M::AskForget => "Забыть привычки всех игроков?",
        M::ForgetWhom => "Чьи привычки забыть? Введите «забыть ИМЯ» или «забыть всех».",
        M::Forgotten { is_all: true } => "Компьютер забыл привычки всех игроков.",
        M::Forgotten { is_all: false } => "Компьютер забыл привычки этого игрока.",
        M::NothingToForget => "Компьютеру нечего забывать.",
    };
    f.write_str(text)
}

fn rules(localizer: SeaLocalizer, f: &mut Formatter<'_>) -> fmt::Result {
    const COUNTS: [&str; 10] =
        ["один", "два", "три", "четыре", "пять", "шесть", "семь", "восемь", "девять", "десять"];
    let rules = localizer.dialect.rules;
    let kinds = rules.fleet().chunk_by(u8::eq).map(|ships| {
        let ending = if ships.len() == 1 { "ый" } else { "ых" };
        let (count, decks) = (COUNTS[ships.len() - 1], DECKS[usize::from(ships[0]) - 1]);
        fmt::from_fn(move |f| write!(f, "{count} {decks}палубн{ending}"))
    });
    let touch = match rules.may_touch() {
        true => "и может касаться других.",
        false => "и не касается других даже углом: клетки вокруг него — его ореол.",
    };
    let turns = match rules.turns() {
        Turns::UntilMiss => "После промаха ход переходит к сопернику, после попадания остаётся.",
        Turns::Alternate => "За ход делают один выстрел.",
        Turns::Salvo => {
            "Ход — это залп: по выстрелу за каждый свой корабль на плаву. Чтобы снять цель, выберите её ещё раз."
        }
    };
    let reveal = match rules.reveal() {
        Reveal::Wreck => "",
        Reveal::NameOnSinking => " Соперник объявляет, какой корабль потоплен.",
        Reveal::NameOnHit => " При каждом попадании соперник объявляет, какой корабль подбит.",
    };
    write!(
        f,
        "Каждый игрок прячет корабли: {}. Корабль стоит по горизонтали или вертикали {touch} ",
        joined(kinds, ", ")
    )?;
    write!(
        f,
        "Кто стреляет первым, решает жребий. {turns}{reveal} Побеждает тот, кто первым потопит весь флот."
    )?;
    f.write_str(match rules.notation() {
        Notation::Small => " В одиночной игре потопите флот, сделав как можно меньше выстрелов.",
        Notation::Classic => {
            " Правила выбирают так: «играть бой американские», «русские» или «залп»."
        }
    })
}

fn bad_rules(error: RulesError, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(match error {
        RulesError::BoardSize => "Сторона поля — от 5 до 10 клеток.",
        RulesError::ShipCount => "Во флоте может быть от 1 до 10 кораблей.",
        RulesError::ShipLength { size } => {
            return write!(f, "Флот не помещается: длина корабля на этом поле — от 1 до {size}.");
        }
        RulesError::TooManyCells { cells, area } => {
            return write!(f, "Флот не помещается: клеток у кораблей {cells}, а на поле {area}.");
        }
        RulesError::NoLayout => {
            "Флот не помещается: по этим правилам всем кораблям не хватит места."
        }
    })
}

fn bad_cell(localizer: SeaLocalizer, axes: Axes, f: &mut Formatter<'_>) -> fmt::Result {
    match localizer.range(axes) {
        (_, _, last, sample) if axes == Axes::Numbers => {
            write!(f, "Координата — это два числа от 0 до {last} через запятую, например {sample}.")
        }
        (first, last, rows @ 10, sample) => write!(
            f,
            "Клетка — это буква от {first} до {last} и число от 1 до {rows}, например {sample}."
        ),
        (first, last, rows, sample) => write!(
            f,
            "Клетка — это буква от {first} до {last} и цифра от 1 до {rows}, например {sample}."
        ),
    }
}

fn placement(error: PlacementError, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(match error {
        PlacementError::BadCoordinate => "Координата — это два числа от 0 до 9, например 3,7, или буква от А до К и число от 1 до 10, например Г8.",
        PlacementError::WrongCount { expected, found } => return write!(f, "Неверное количество координат: нужно {expected}, а введено {found}."),
        PlacementError::NotAShip => "Клетки корабля должны идти подряд по вертикали или горизонтали.",
        PlacementError::Occupied => "Это место уже занято другим кораблём.",
        PlacementError::Touching => "Вокруг корабля должна быть область шириной в одну клетку, в которой не может быть \
             других кораблей (ореол корабля)",
        PlacementError::FleetComplete => "Все корабли уже расставлены.",
    })
}

const fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::Aimed => "Под прицелом",
        Mark::Sunk => "Потоплен",
        Mark::Hit => "Подбит",
        Mark::Miss => "Промах",
        Mark::Ship => "Корабль",
        Mark::Halo => "Ореол",
        Mark::Water => "Свободно",
    }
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
    counted(count, ["выстрел", "выстрела", "выстрелов"])
}

/// A number, and the form of its noun for one, for two or for five.
fn counted(count: u32, [one, two, five]: [&'static str; 3]) -> impl Display {
    let noun = match (count % 100, count % 10) {
        (11..=14, _) | (_, 0 | 5..) => five,
        (_, 1) => one,
        _ => two,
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
