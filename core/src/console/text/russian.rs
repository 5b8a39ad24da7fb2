//! Russian. A player's name is never declined or given a gender, so verbs are in the present.

use core::fmt::{self, Display, Formatter};

use super::{Localizer, Message, inert, number};
use crate::console::StorageError;
use crate::console::store::save::{DecodeError, ResumeFault};
use crate::console::table::{Deal, Difficulty, Strength, Tier};
use crate::console::terminal::Style;
use crate::console::terminal::input::{LineError, MAX_LINE_BYTES};

pub(super) fn write(localizer: Localizer, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    use Message as M;
    let who = |player| localizer.who(player);
    let text = match message {
        M::AskGame => "Выберите игру или введите «помощь». Язык: «lang en», «lang el».",
        M::AskOpponent => "Кто играет?",
        M::AskLanguage => "Какой язык?",
        M::AskStyle => "Какой стиль?",
        M::AskReplace => "Незаконченная игра пропадёт. Начать новую? (да/нет)",
        M::AskOverwrite => "Такой файл уже есть. Заменить? (да/нет)",
        M::AskTakeSlot => {
            "Эта игра не сохраняется. Записать её вместо другой незаконченной? (да/нет)"
        }
        M::AskResign => "Точно сдаётесь? (да/нет)",
        M::AskQuit => "Игра не сохранена и пропадёт. Выйти? (да/нет)",
        M::AskLeave(it, word) => {
            return write!(f, "{} просит разрешить команду «{word}». Согласны? (да/нет)", who(it));
        }
        M::AskConsent(offer) => {
            let wish = match offer.deal {
                Deal::Undo => "просит разрешения взять ход назад",
                Deal::Draw => "предлагает ничью",
                Deal::Rematch => "предлагает реванш",
                Deal::Leave(word) => return write(localizer, M::AskLeave(offer.from, word), f),
            };
            return write!(f, "{} {wish}. Согласны? (да/нет)", who(offer.from));
        }
        M::Wait(player) => return write!(f, "Ходит {}.", who(player)),
        M::Thinking => "Компьютер думает. Пробел его поторопит.",
        M::AskRematch => "Сыграть ещё раз? (да/нет)",

        M::SavedGame(title, progress) => {
            return write!(f, "Продолжить: {}, {progress}", localizer.say(title));
        }
        M::MoveNumber(moves) => return write!(f, "ход {moves}"),
        M::TwoPeople => "Двое игроков",
        M::Computer(difficulty) => return write!(f, "Компьютер: {}", level(difficulty)),
        M::AsLastTime => " (как в прошлый раз)",
        M::Style(Style::Classic) => "classic: исходные значки каждой игры",
        M::Style(Style::Unicode) => "unicode: фигурки и значки",
        M::Style(Style::Ascii) => "ascii: буквы и знаки",
        M::Style(Style::Text) => "text: фразы для экранного диктора",
        M::DefaultStyle => "default: обычный стиль каждой игры",
        M::Yes => "да",
        M::No => "нет",
        M::Player(player) => return write!(f, "Игрок {}", number(player)),
        M::Level(difficulty) => return level(difficulty).fmt(f),
        M::TheComputer => "Компьютер",

        M::Keys => "Tab дописывает команду, Page Up возвращает предыдущую строку.",
        M::CommandsAre(list) => return write!(f, "Команды: {list}. Подробнее: «помощь команды»."),
        M::Usage { command, purpose } => {
            return write!(f, "{}: {}.", localizer.say(command), localizer.say(purpose));
        }
        M::BackToScreen => "Нажмите Enter, чтобы вернуться.",
        M::TryScreen => "В терминале ANSI команда «экран» включает полноэкранный вид.",
        M::NoPictures => "Этот терминал не сообщил, что показывает картинки, поэтому их не будет.",
        M::NoScreen => "Для полного экрана нужен терминал ANSI 80×24 и любой стиль, кроме text.",

        M::LineRefused(LineError::TooLong) => {
            return write!(f, "Строка длиннее {MAX_LINE_BYTES} байт и не принята.");
        }
        M::LineRefused(LineError::Garbled) => "Строка не в кодировке UTF-8 и не принята.",
        M::LineRefused(LineError::Overrun) => "Ввод не принят: его часть потерялась.",
        M::DidYouMean(word) => return write!(f, "Такой команды нет. Может быть, «{word}»?"),
        M::NotAValue => "Для этой строки такого значения нет. Esc вернёт к списку.",
        M::NotAChoice => "Такого варианта нет. Введите номер или «помощь».",
        M::AnswerYesOrNo => "Ответьте «да» или «нет».",
        M::PressEnterFirst => "Сначала нажмите Enter.",
        M::NoGame => "Игра ещё не начата.",
        M::NotInThisGame => "В этой игре такой команды нет.",
        M::NotYourTurn => "Сейчас не ваш ход.",
        M::NotYourSeat => "Это не ваше место.",
        M::GameIsOver => "Игра окончена.",
        M::GameGoesOn => "Игра ещё не окончена.",
        M::HintOnYourTurn => "Подсказку можно попросить перед своим ходом или выстрелом.",
        M::NothingToUndo => "Отменять нечего.",

        M::Opened(title) => {
            return write!(f, "{}. Подробности — по команде «помощь».", localizer.say(title));
        }
        M::Welcome(title) => {
            return write!(f, "{}. Правила — по команде «помощь».", localizer.say(title));
        }
        M::ComputerPlays(player, it) => {
            return write!(f, "Игрок {} — компьютер: {}.", number(player), level(it));
        }
        M::YouFace(it) => return write!(f, "Вы играете с компьютером: {}.", level(it)),
        M::YouPlay(player) => return write!(f, "Вы — Игрок {}.", number(player)),
        M::Renamed(it) => return write!(f, "Игрок {} теперь {}.", number(it), who(it)),
        M::Invite(it) => {
            let (target, code) = (it.target(), it.code());
            return write!(f, "Друг запускает: parlour join {target}\nКод для входа: {code}");
        }
        M::Away(it) => {
            return write!(
                f,
                "{} не за столом. Вернуться можно командой «войти» со своего порта.",
                who(it)
            );
        }
        M::Joined(player) => return write!(f, "{} за столом.", who(player)),
        M::Left(player) => return write!(f, "{} сейчас не за столом.", who(player)),
        M::OutOfReach(it) => return write!(f, "{} не на связи.", who(it)),
        M::HasQuit(player) => return write!(f, "{} выходит из игры.", who(player)),
        M::SeatIsFree => "На другом порту есть игра со свободным местом: введите «войти».",
        M::NoFreeSeat => "Свободного места нет.",
        M::AlreadySeated => "Вы уже за столом.",
        M::TableTaken => "На другом порту идёт игра. Сначала она должна закончиться.",
        M::OwnGameOpen => {
            "Ваша игра не окончена: «продолжить» вернёт к ней, «сдаться» завершит её."
        }
        M::NotConnected(it) => return write!(f, "{} не на связи. Игра подождёт.", who(it)),
        M::NoSeatToOffer => "В этой игре нет места, которое мог бы занять друг.",
        M::TableCleared => "Соперник начал другую игру.",
        M::OfferSent(player) => {
            return write!(f, "Предложение отправлено, отвечает {}.", who(player));
        }
        M::TakenOver => "Стол занял другой порт. Ваша игра сохранена.",
        M::NobodyListens => "На другом порту никто не играет.",
        M::Says(it, line) => return write!(f, "{} говорит: {line}", who(it)),
        M::OfferIsOpen => "На прошлое предложение ещё нет ответа.",
        M::Declined(player) => return write!(f, "{} отказывается.", who(player)),
        M::LowOnTime(it, seconds) => {
            let unit = match seconds {
                1 => "секунда",
                2..=4 => "секунды",
                _ => "секунд",
            };
            return write!(f, "{}, у вас на часах {seconds} {unit}.", who(it));
        }
        M::Resigned(player) => return write!(f, "{} сдаётся.", who(player)),
        M::Won(it) if localizer.name(it).is_some() => return write!(f, "Побеждает {}!", who(it)),
        M::Won(it) if localizer.is_computer(it) => "Победил компьютер!",
        M::Won(player) => return write!(f, "Победил Игрок {}!", number(player)),
        M::YouWin => "Вы победили!",
        M::YouLose => "Вы проиграли.",
        M::YouResign => "Вы сдались.",
        M::YourTime(seconds) => return write!(f, "У вас осталось {seconds} с."),
        M::Drawn => "Ничья.",
        M::Score(it) => return write!(f, "Счёт {}.", localizer.score(it)),

        M::SaveKeepsIt => {
            "Чтобы не потерять её, сначала введите «сохранить ФАЙЛ», для шахмат — «сохранить game.pgn»."
        }
        M::GameKept => "Игра сохранена. Вернуться к ней: «продолжить».",
        M::NotSaved(place, error) => {
            let (place, reason) = (inert(place), storage(error));
            return write!(
                f,
                "Внимание: не удаётся сохранить игру в {place}: {reason}. Игра продолжается."
            );
        }
        M::NotResumed(place, fault) => return resume(place, fault, f),
        M::OldestGone(1) => "Список партий был полон, поэтому самая старая удалена.",
        M::OldestGone(games) => {
            return write!(f, "Список партий был полон. Удалено самых старых: {games}.");
        }
        M::ListFull => "Список партий заполнен анализами. Введите «партии» и удалите лишние.",
        M::Exported(path) => return write!(f, "Сохранено в {}", inert(path)),
        M::BackedUp(path) => {
            return write!(f, "Прежнее содержимое файла сохранено в {}.bak", inert(path));
        }
        M::Added(path) => return write!(f, "Партия добавлена в конец файла {}", inert(path)),
        M::Unlinked => "Под другими именами файла (жёсткими ссылками) осталось прежнее содержимое.",
        M::NotExported(path, it) => {
            return write!(f, "{}: не сохранено: {}.", inert(path), storage(it));
        }
        M::StorageFault(error) => storage(error),
    };
    f.write_str(text)
}

fn level(difficulty: Difficulty) -> impl Display {
    fmt::from_fn(move |f| match difficulty.0 {
        Strength::Named(Tier::Easy) => f.write_str("лёгкий уровень"),
        Strength::Named(Tier::Medium) => f.write_str("средний уровень"),
        Strength::Named(Tier::Hard) => f.write_str("сложный уровень"),
        Strength::Level(level) => write!(f, "уровень {level}"),
        Strength::Max => f.write_str("уровень max"),
        Strength::Rating(rating) => write!(f, "как человек с рейтингом {rating}"),
    })
}

const fn storage(error: StorageError) -> &'static str {
    match error {
        StorageError::NotFound => "нет такого файла или папки",
        StorageError::Exists => "такой файл уже есть",
        StorageError::Busy => "эта игра открыта в другой копии Parlour",
        StorageError::Full => "не осталось места",
        StorageError::Denied => "нет доступа или запись запрещена",
        StorageError::Unsupported => "здесь нет файлов",
        StorageError::Changed => "файл тем временем изменила другая программа",
        StorageError::Encoding => {
            "в кодировке файла нет некоторых букв партии; укажите --encoding или другой файл"
        }
        StorageError::Other => "ошибка чтения или записи",
    }
}

fn resume(place: &str, fault: ResumeFault, f: &mut Formatter<'_>) -> fmt::Result {
    let reason = match fault {
        ResumeFault::NothingSaved => return f.write_str("Незаконченных игр нет."),
        ResumeFault::TableTaken => return f.write_str("На другом порту идёт игра."),
        ResumeFault::Storage(error) => storage(error),
        ResumeFault::Decode(DecodeError::NotASave) => "это не сохранённая игра",
        ResumeFault::Decode(DecodeError::Newer) => "игру сохранила более новая версия Parlour",
        ResumeFault::Decode(DecodeError::Damaged) => "сохранение повреждено и оставлено как есть",
        ResumeFault::OtherPorts => "это игра между двумя другими портами",
    };
    write!(f, "{}: {reason}.", inert(place))
}
