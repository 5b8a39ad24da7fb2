//! Chess in Russian.

mod faults;

use core::fmt::{self, Formatter};

use super::Message;
use crate::chess::{Color, Ending, Outcome, Role, Rules};
use crate::modes::chess::color_of;
use crate::text::Localizer;

pub(super) fn write(localizer: Localizer, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    use Message as M;
    let who = |player| localizer.who(player);
    let text = match message {
        M::Rules(Rules::Fide) => {
            "Начинают белые. Король ходит на одно поле, ладья — по горизонталям и вертикалям, слон \
             — по диагоналям, ферзь — и так и так, конь прыгает буквой Г. Пешка идёт вперёд, \
             первым ходом и на два поля, бьёт наискосок, в том числе на проходе, а в конце пути \
             превращается. Оставлять короля под шахом нельзя. Кто поставил мат, тот победил. Пат и \
             нехватка фигур — ничья. После трёх повторений или 50 тихих ходов ничью можно \
             потребовать, а после пяти или 75 она наступает сама."
        }
        M::Rules(Rules::Simple) => {
            "Игрок 1 играет белыми и начинает. Король ходит на одно поле, ладья — по горизонталям \
             и вертикалям, слон — по диагоналям, ферзь — и так и так, конь прыгает буквой Г. Пешка \
             идёт на одно поле вперёд, бьёт наискосок, а в конце пути превращается. Шаха, \
             рокировки и взятия на проходе нет: побеждает тот, кто возьмёт короля. Если ходов нет, \
             позиция повторилась пять раз или прошло 75 тихих ходов, это ничья."
        }
        M::Notation => {
            "\nХод — это два поля, e2 e3, или краткая запись: Nf3, exd5, O-O, e8=Q. Буквы: K \
             король, Q ферзь, R ладья, B слон, N конь. Введите поле своей фигуры, чтобы увидеть \
             её ходы.\n\n"
        }

        M::AskLevel => "Какой уровень? 1 — новичок, 8 — самый сильный.",
        M::AskSide => "Каким цветом вы играете?",
        M::AskClock => "Какие часы? Можно ввести свои: минуты+секунды.",
        M::AskTarget(from) => return write!(f, "С {from} на какое поле?"),
        M::AskPromotion => "В кого превратить пешку? (Q, R, B или N)",
        M::AskWhich => "Подходит не один ход. Какой из них?",
        M::YourMove(it) => {
            return write!(f, "{} ({}), ваш ход:", who(it), color_of(it).pick("белые", "чёрные"));
        }
        M::Pasting => "Чтение PGN. Закончите результатом и Enter; Ctrl-C отменяет.",

        M::AnyLevel => "Компьютер: уровень от 1 до 8",
        M::Side(Some(color)) => color.pick("Белые", "Чёрные"),
        M::Side(None) => "По жребию",
        M::NoClock => "Без часов",
        M::Role(it) => role(it),
        M::Piece(it) => {
            let colors = match it.role {
                Role::Pawn | Role::Rook => ["белая", "чёрная"],
                _ => ["белый", "чёрный"],
            };
            return write!(f, "{} {}", colors[it.color as usize], role(it.role));
        }
        M::Rank(rank) => return write!(f, "Горизонталь {}", rank + 1),
        M::File(file) => return write!(f, "Вертикаль {}", char::from(b'a' + file)),
        M::Square => "Эта клетка",
        M::Empty => "пусто",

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
        M::StartingPosition => "Это начальная позиция.",
        M::NoGameInText => "В этом тексте нет шахматной партии.",
        M::Ended(outcome) => ending(outcome),
    };
    f.write_str(text)
}

const fn role(role: Role) -> &'static str {
    ["пешка", "конь", "слон", "ладья", "ферзь", "король"][role as usize]
}

const fn accusative(role: Role) -> &'static str {
    ["пешку", "коня", "слона", "ладью", "ферзя", "короля"][role as usize]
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
