//! Why a move, a position or a game was refused, in Russian.

use core::fmt::{self, Formatter};

use super::role;
use crate::chess::pgn::{self, ErrorKind};
use crate::chess::tree::MAX_VARIATIONS;
use crate::chess::{FenError, IllegalMove, ReadMoveError};

pub(super) fn chess_move(error: ReadMoveError, f: &mut Formatter<'_>) -> fmt::Result {
    use IllegalMove as I;
    let reason = match error {
        ReadMoveError::Unreadable => {
            return f.write_str("Это не ход. Введите e2 e4, Кf3 или «помощь».");
        }
        ReadMoveError::NoSuchPiece { role: it, to } => {
            return write!(f, "На поле {to} {} пойти не может.", role(it));
        }
        ReadMoveError::Ambiguous(one, other) => {
            return write!(f, "Это может быть {one} или {other}.");
        }
        ReadMoveError::PromotionNeeded { .. } => I::PromotionNeeded,
        ReadMoveError::Illegal(reason) => reason,
    };
    f.write_str(match reason {
        I::GameOver => "Игра окончена.",
        I::EmptySquare => "На этом поле нет фигуры.",
        I::OpponentsPiece => "Это фигура соперника.",
        I::WrongPattern(it) => return write!(f, "Так {} не ходит.", role(it)),
        I::Blocked => "На пути стоит фигура.",
        I::OwnPiece => "На этом поле стоит ваша фигура.",
        I::NothingToTake => "По диагонали пешка только бьёт.",
        I::KingInCheck => "После этого хода ваш король будет под шахом.",
        I::PromotionNeeded => "Пешку нужно превратить в фигуру.",
        I::BadPromotion => {
            "Превращается только пешка на последней горизонтали: в ферзя, ладью, слона или коня."
        }
        I::NoDoubleStep => "В простых шахматах пешка ходит только на одно поле.",
        I::NoCastling => "В простых шахматах нет рокировки.",
        I::CastlingRightLost => "Рокировка невозможна: король или эта ладья уже ходили.",
        I::CastlingBlocked => "Рокировка невозможна: между королём и ладьёй стоит фигура.",
        I::CastlingOutOfCheck => "Рокировка невозможна: король под шахом.",
        I::CastlingThroughCheck => "Рокировка невозможна: король пройдёт через битое поле.",
        I::CastlingIntoCheck => "Рокировка невозможна: король встанет под шах.",
    })
}

pub(super) const fn fen(error: FenError) -> &'static str {
    match error {
        FenError::Board => "нужно восемь горизонталей по восемь полей, разделённых знаком /",
        FenError::Turn => "очередь хода обозначается буквой w или b",
        FenError::Castling => "права на рокировку не соответствуют положению королей и ладей",
        FenError::EnPassant => "ни одна пешка не могла только что пройти поле взятия на проходе",
        FenError::Counters => "в конце может быть не больше двух счётчиков ходов",
        FenError::Kings => "у каждой стороны должен быть один король",
        FenError::PawnOnBackRank => "пешка стоит на первой или последней горизонтали",
        FenError::TooManyPieces => "у одной из сторон больше 8 пешек или 16 фигур",
        FenError::OpponentInCheck => "под шахом король стороны, которая только что сделала ход",
        FenError::ImpossibleCheck => "такой шах нельзя поставить одним ходом",
    }
}

pub(super) fn pgn(error: &pgn::Error, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "партия {}, строка {}, «{}»: ", error.game(), error.line(), error.token())?;
    match error.kind() {
        ErrorKind::Move(ReadMoveError::Unreadable) => f.write_str("Это не ход."),
        ErrorKind::Move(error) => chess_move(error, f),
        ErrorKind::NullMove => f.write_str("В главном варианте пропущен ход."),
        ErrorKind::Variant => f.write_str("Эта разновидность шахмат не поддерживается."),
        ErrorKind::Fen(error) => write!(f, "Неверный FEN: {}.", fen(error)),
        ErrorKind::NoStart => f.write_str("Нет начала партии."),
        ErrorKind::Unclosed => f.write_str("Эта скобка не закрыта."),
        ErrorKind::TooLong => write!(f, "Запись длиннее {} байт.", pgn::MAX_TOKEN_BYTES),
        ErrorKind::TooManyVariations => write!(f, "У хода больше {MAX_VARIATIONS} вариантов."),
        ErrorKind::Full => f.write_str("Партия не помещается в памяти."),
        ErrorKind::ForeignLetter(it) => {
            write!(f, "Фигуры {it} нет в русской, английской, немецкой и греческой нотации.")
        }
        ErrorKind::TooDeep => write!(f, "Вложенность вариантов больше {}.", pgn::MAX_NESTING),
    }
}
