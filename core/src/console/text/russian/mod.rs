//! Russian. A player's name is never declined or given a gender, so verbs are in the present.

mod faults;
mod help;

use core::fmt::{self, Display, Formatter};

use super::{Message, Voice, inert, number, percent};
use crate::battleship::{Shot, Skill};
use crate::chess::{Color, Ending, Outcome, Role};
use crate::console::input::{LineError, MAX_LINE_BYTES};
use crate::console::prompt::{Deal, Dialog, Prompt};
use crate::console::{Difficulty, GameKind, Style};
use crate::table::{Mark, color_of};

pub(super) fn write(voice: Voice, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    use Message as M;
    let who = |player| voice.who(player);
    let text = match message {
        M::Verbatim(text) => return text.fmt(f),
        M::Question(prompt) => return question(voice, prompt, f),

        M::Tagline => "Parlour: морской бой и шахматы",
        M::Subtitle => "Морской бой и шахматы",
        M::Game(kind) => game(kind),
        M::SavedGame(kind, moves) if kind.is_chess() => {
            return write!(f, "Продолжить: {}, ход {moves}", game(kind));
        }
        M::SavedGame(kind, 0) => return write!(f, "Продолжить: {}, выстрелов не было", game(kind)),
        M::SavedGame(kind, n) => return write!(f, "Продолжить: {}, {}", game(kind), shots(n)),
        M::TwoPeople => "Два человека",
        M::Computer(difficulty) => return write!(f, "Компьютер: {}", level(difficulty)),
        M::AnyLevel => "Компьютер: уровень от 1 до 8",
        M::Solo => "В одиночку: найти спрятанный флот",
        M::Side(Some(color)) => color.pick("Белые", "Чёрные"),
        M::Side(None) => "По жребию",
        M::NoClock => "Без часов",
        M::Style(Style::Classic) => "classic: исходные значки каждой игры",
        M::Style(Style::Unicode) => "unicode: фигурки и значки",
        M::Style(Style::Ascii) => "ascii: буквы и знаки",
        M::Style(Style::Text) => "text: фразы для экранного диктора",
        M::Yes => "да",
        M::No => "нет",
        M::Player(player) => return write!(f, "Игрок {}", number(player)),
        M::TheComputer => "Компьютер",
        M::Role(it) => role(it),
        M::Piece(it) => {
            let colors = match it.role {
                Role::Pawn | Role::Rook => ["белая", "чёрная"],
                _ => ["белый", "чёрный"],
            };
            return write!(f, "{} {}", colors[it.color as usize], role(it.role));
        }
        M::Row(y) if voice.kind.is_chess() => return write!(f, "Горизонталь {}", voice.row(y)),
        M::Row(y) => return write!(f, "Ряд {}", voice.row(y)),
        M::Column(x) if voice.kind.is_chess() => return write!(f, "Вертикаль {}", voice.column(x)),
        M::Column(x) => return write!(f, "Столбец {}", voice.column(x)),
        M::Square => "Эта клетка",
        M::Empty => "пусто",
        M::Mark(Mark::Water) => "Свободно",
        M::Mark(Mark::Ship) => "Корабль",
        M::Mark(Mark::Halo) => "Ореол",
        M::Mark(Mark::Miss) => "Промах",
        M::Mark(Mark::Hit) => "Подбит",
        M::Mark(Mark::Sunk) => "Потоплен",
        M::NothingThere => "Пока ничего.",

        M::About => help::ABOUT,
        M::Rules(kind) => help::rules(kind),
        M::Notation(kind) => help::notation(kind),
        M::Keys => help::KEYS,
        M::CommandsAre(list) => return write!(f, "Команды: {list}. Подробнее: «помощь команды»."),
        M::Purpose(command) => help::purpose(command),
        M::Usage(command) => {
            return write!(f, "{}: {}.", voice.word(command), help::purpose(command));
        }
        M::BackToScreen => "Нажмите Enter, чтобы вернуться.",
        M::TryScreen => "В терминале ANSI команда «экран» включает полноэкранный вид.",
        M::NoScreen => "Для полного экрана нужен терминал ANSI 80×24 и любой стиль, кроме text.",

        M::LineRefused(LineError::TooLong) => {
            return write!(f, "Строка длиннее {MAX_LINE_BYTES} байт и не принята.");
        }
        M::LineRefused(LineError::Garbled) => "Строка не в кодировке UTF-8 и не принята.",
        M::LineRefused(LineError::Overrun) => "Часть ввода потерялась, поэтому он не принят.",
        M::DidYouMean(word) => return write!(f, "Такой команды нет. Может быть, «{word}»?"),
        M::NotAChoice => "Такого варианта нет. Введите номер или «помощь».",
        M::AnswerYesOrNo => "Ответьте «да» или «нет».",
        M::PressEnterFirst => "Сначала нажмите Enter.",
        M::NoGame => "Игра ещё не начата.",
        M::NotInThisGame => "В этой игре такого нет.",
        M::NotForGuests => "Это может только хозяин игры.",
        M::NotYourTurn => "Сейчас не ваш ход.",
        M::NotYourSeat => "Это не ваше место.",
        M::GameIsOver => "Игра окончена.",
        M::GameGoesOn => "Игра ещё не окончена.",
        M::HintOnYourTurn => "Совет можно попросить перед своим ходом или выстрелом.",
        M::NothingToUndo => "Возвращать нечего.",

        M::Welcome => return write!(f, "{}. Правила — по команде «помощь».", game(voice.kind)),
        M::ComputerPlays(player, it) => {
            return write!(f, "Игрок {} — компьютер: {}.", number(player), level(it));
        }
        M::YouPlay(player) => return write!(f, "Вы — Игрок {}.", number(player)),
        M::Renamed(it) => return write!(f, "Игрок {} теперь {}.", number(it), who(it)),
        M::Invite(it) => {
            let (address, code) = (it.address(), it.code());
            return write!(f, "Гость запускает: parlour join {address}\nКод для входа: {code}");
        }
        M::Away(it) => {
            return write!(f, "{} не за столом и может «войти» со своего порта.", who(it));
        }
        M::Joined(player) => return write!(f, "{} за столом.", who(player)),
        M::Left(player) => return write!(f, "{} сейчас не за столом.", who(player)),
        M::SeatIsFree => "На другом порту есть игра со свободным местом: введите «войти».",
        M::NoFreeSeat => "Свободного места нет.",
        M::AlreadySeated => "Вы уже за столом.",
        M::TableTaken => "На другом порту идёт игра. Сначала она должна закончиться.",
        M::OwnGameOpen => {
            "Ваша игра не окончена: «продолжить» вернёт к ней, «сдаться» завершит её."
        }
        M::HostAway => "Игра продолжится, когда хозяин вернётся.",
        M::TableCleared => "Соперник начал другую игру.",
        M::OfferSent(player) => {
            return write!(f, "Предложение отправлено, отвечает {}.", who(player));
        }
        M::OfferIsOpen => "На прошлое предложение ещё нет ответа.",
        M::Declined(player) => return write!(f, "{} отказывается.", who(player)),
        M::Resigned(player) => return write!(f, "{} сдаётся.", who(player)),
        M::Won(it) if voice.name(it).is_some() => return write!(f, "Побеждает {}!", who(it)),
        M::Won(player) => return write!(f, "Победил Игрок {}!", number(player)),
        M::Drawn => "Ничья.",

        M::GameKept => "Игра сохранена. Вернуться к ней: «resume».",
        M::NotSaved(place, error) => {
            let (place, reason) = (inert(place), faults::storage(error));
            return write!(f, "Внимание: игра не сохраняется в {place}: {reason}. Играть можно.");
        }
        M::NotResumed(error) => return faults::resume(error, f),
        M::Exported(path) => return write!(f, "Сохранено в {}", inert(path)),
        M::NotExported(path, it) => {
            return write!(f, "{}: не сохранено: {}.", inert(path), faults::storage(it));
        }
        M::StorageFault(error) => faults::storage(error),

        M::OwnFleet => "Ваш флот",
        M::Waters(Some(owner)) => return write!(f, "Поле: {}", who(owner)),
        M::Waters(None) => "Спрятанный флот",
        M::ToPlace => "Осталось:",
        M::PlacingKeys => "Стрелки  двигают корабль\nПробел   поворачивает\nEnter    ставит",
        M::Afloat => "На плаву:",
        M::Placed(ship) => return write!(f, "Корабль поставлен: {}.", voice.ship(ship)),
        M::ShipRemoved => "Последний корабль убран.",
        M::BadShip(error) => return faults::ship(voice, error, f),
        M::NonePlaced { faulty } => {
            return write!(
                f,
                "Это корабль №{faulty} в строке. Ни один корабль из неё не поставлен."
            );
        }
        M::RefusedEarlier(error) => {
            return write!(f, "Одна из строк не принята. {}", voice.say(M::BadShip(error)));
        }
        M::NoRoomLeft => "Остальные корабли не поместятся. Уберите один командой «вернуть».",
        M::BattleBegins(it) => return write!(f, "Флоты готовы. Начинает {}.", who(it)),
        M::Fires(it, cell) => return write!(f, "{} стреляет в {}.", who(it), voice.cell(cell)),
        M::Shot(Shot::Miss) => "Мимо!",
        M::Shot(Shot::Hit) => "Попадание!",
        M::Shot(Shot::Sunk) => "Утопил!",
        M::BadShot(cell, it) => return write!(f, "{}: {}", voice.cell(cell), faults::shot(it)),
        M::ShotsStand => "После начала боя ничего вернуть нельзя.",
        M::BestCell(cell) => return write!(f, "Лучшая клетка: {}.", voice.cell(cell)),
        M::HeatLegend => "Чем больше цифра, тем лучше выстрел.",
        M::Accuracy { hits, shots } => {
            return write!(f, "точность {}%, {hits} из {shots}", percent(hits, shots));
        }
        M::HuntWon { shots: n } => return write!(f, "Флот потоплен за {}!", shots(n)),
        M::HuntGivenUp => "Вы сдались. Вот где был флот.",

        M::Played(it, mv, san) => {
            return write!(f, "{} ходит {san} ({}-{}).", who(it), mv.from(), mv.to());
        }
        M::PlayedInWords { player, role: it, mv, taken } => {
            write!(f, "{}: {} с {} на {}", who(player), role(it), mv.from(), mv.to())?;
            taken.map_or(Ok(()), |it| write!(f, ", берёт {}", accusative(it)))?;
            mv.promotion().map_or(Ok(()), |it| write!(f, ", превращается в {}", accusative(it)))?;
            if super::is_castling(it, mv) { ", рокировка." } else { "." }
        }
        M::Check => "Шах!",
        M::BadMove(error) => return faults::chess_move(error, f),
        M::BadFen(error) => return write!(f, "Неверный FEN: {}.", faults::fen(error)),
        M::BadPgn(error) => return faults::pgn(error, f),
        M::Targets(from, squares) => return write!(f, "Ходы с {from}:{squares}"),
        M::Stuck(square) => return write!(f, "У фигуры на {square} нет ходов."),
        M::MoveCount(count) => return write!(f, "Возможных ходов: {count}."),
        M::BestMove(mv, san) => return write!(f, "Попробуйте {san} ({}-{}).", mv.from(), mv.to()),
        M::MayClaimDraw(Ending::Threefold) => {
            "Позиция повторилась трижды: можно потребовать ничью командой «ничья»."
        }
        M::MayClaimDraw(_) => "Пятьдесят тихих ходов: можно потребовать ничью командой «ничья».",
        M::TakenBack => "Ход взят назад.",
        M::BackToPresent => "Это была прошлая позиция. Вот нынешняя.",
        M::NoMovesYet => "Ходов ещё не было.",
        M::StartingPosition => "Это начальная позиция.",
        M::NoGameInText => "В этом тексте нет шахматной партии.",
        M::Ended(outcome) => ending(outcome),
    };
    f.write_str(text)
}

fn question(voice: Voice, prompt: Prompt, f: &mut Formatter<'_>) -> fmt::Result {
    let who = |player| voice.who(player);
    f.write_str(match prompt {
        Prompt::Menu => "Выберите игру или введите «помощь». Язык: «lang en», «lang el».",
        Prompt::Ask(Dialog::Opponent(_)) => "Кто играет?",
        Prompt::Ask(Dialog::Level(_)) => "Какой уровень? 1 — новичок, 8 — самый сильный.",
        Prompt::Ask(Dialog::Side(_)) => "Каким цветом вы играете?",
        Prompt::Ask(Dialog::Clock(_)) => "Какие часы? Можно ввести свои: минуты+секунды.",
        Prompt::Ask(Dialog::Language) => "Какой язык?",
        Prompt::Ask(Dialog::Style) => "Какой стиль?",
        Prompt::Ask(Dialog::Replace) => "Незаконченная игра пропадёт. Начать новую? (да/нет)",
        Prompt::Ask(Dialog::Overwrite) => "Такой файл уже есть. Заменить? (да/нет)",
        Prompt::Ask(Dialog::Resign) => "Точно сдаётесь? (да/нет)",
        Prompt::Ask(Dialog::Target(from)) => return write!(f, "С {from} на какое поле?"),
        Prompt::Ask(Dialog::Promotion(..)) => "В кого превратить пешку? (Q, R, B или N)",
        Prompt::Ask(Dialog::Which(..)) => "Подходит не один ход. Какой из них?",
        Prompt::Ask(Dialog::Peek) => "Нажмите Enter.",
        Prompt::Ask(Dialog::Ready(it)) => {
            return write!(f, "Ходит {}. Передайте клавиатуру и нажмите Enter.", who(it));
        }
        Prompt::Consent(offer) => {
            let wish = match offer.deal {
                Deal::Undo => "просит вернуть ход",
                Deal::Draw => "предлагает ничью",
                Deal::Rematch => "предлагает реванш",
            };
            return write!(f, "{} {wish}. Согласны? (да/нет)", who(offer.from));
        }
        Prompt::HandOver(it) => {
            return write!(f, "{}, отвернитесь. {}, нажмите Enter.", who(!it), who(it));
        }
        Prompt::Hide(it) => return write!(f, "{}, нажмите Enter, чтобы спрятать флот.", who(it)),
        Prompt::Place { player, length } => {
            let decks = ["одно", "двух", "трёх", "четырёх"][usize::from(length.clamp(1, 4)) - 1];
            let sample = voice.sample_ship(length);
            return write!(f, "{}, поставьте {decks}палубный корабль ({sample}):", who(player));
        }
        Prompt::Shoot(it) => {
            return write!(f, "{}, ваш выстрел ({}):", who(it), voice.sample_ship(1));
        }
        Prompt::Move(it) => {
            return write!(f, "{} ({}), ваш ход:", who(it), color_of(it).pick("белые", "чёрные"));
        }
        Prompt::WaitForFleet(it) => return write!(f, "{} ещё расставляет корабли.", who(it)),
        Prompt::Wait(player) => return write!(f, "Ходит {}.", who(player)),
        Prompt::Thinking => "Компьютер думает. Любая клавиша его поторопит.",
        Prompt::Over => "Сыграть ещё раз? (да/нет)",
        Prompt::Pasting => "Чтение PGN. Закончите результатом и Enter; Ctrl-C отменяет.",
    })
}

const fn game(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Battleship => "Морской бой",
        GameKind::Battleship8 => "Морской бой 8×8",
        GameKind::Chess => "Шахматы",
        GameKind::SimpleChess => "Простые шахматы",
    }
}

fn level(difficulty: Difficulty) -> impl Display {
    fmt::from_fn(move |f| match difficulty.skill() {
        Some(Skill::Easy) => f.write_str("лёгкий уровень"),
        Some(Skill::Medium) => f.write_str("средний уровень"),
        Some(Skill::Hard) => f.write_str("трудный уровень"),
        None => write!(f, "уровень {}", difficulty.level().get()),
    })
}

const fn role(role: Role) -> &'static str {
    ["пешка", "конь", "слон", "ладья", "ферзь", "король"][role as usize]
}

const fn accusative(role: Role) -> &'static str {
    ["пешку", "коня", "слона", "ладью", "ферзя", "короля"][role as usize]
}

fn shots(count: u32) -> impl Display {
    let noun = match (count % 100, count % 10) {
        (11..=14, _) | (_, 0 | 5..) => "выстрелов",
        (_, 1) => "выстрел",
        _ => "выстрела",
    };
    fmt::from_fn(move |f| write!(f, "{count} {noun}"))
}

const fn ending(outcome: Outcome) -> &'static str {
    match (outcome.ending, outcome.winner) {
        (Ending::Checkmate, _) => "Мат.",
        (Ending::KingTaken, _) => "Король взят.",
        (Ending::Resignation, Some(Color::White)) => "Чёрные сдаются.",
        (Ending::Resignation, _) => "Белые сдаются.",
        (Ending::Timeout, Some(_)) => "Время вышло.",
        (Ending::Timeout, None) => "Время вышло, но соперник не может поставить мат.",
        (Ending::Stalemate, _) => "Пат: ходов нет.",
        (Ending::DeadPosition, _) => "Никто не может поставить мат.",
        (Ending::Threefold, _) => "Троекратное повторение позиции.",
        (Ending::Fivefold, _) => "Пятикратное повторение позиции.",
        (Ending::FiftyMoves, _) => "Пятьдесят ходов без взятий и ходов пешек.",
        (Ending::SeventyFiveMoves, _) => "Семьдесят пять ходов без взятий и ходов пешек.",
        (Ending::Agreement, _) => "По согласию игроков.",
        (Ending::Declared, _) => "Здесь запись партии кончается.",
    }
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
