//! Why something was refused, in Russian.

use core::fmt::{self, Formatter};

use super::role;
use crate::battleship::{PlacementError, Rules, ShotError};
use crate::chess::pgn::{self, ErrorKind};
use crate::chess::{FenError, IllegalMove, ReadMoveError};
use crate::console::problem::ResumeFault;
use crate::console::text::{Voice, inert};
use crate::console::{ResumeError, StorageError};
use crate::table::save::DecodeError;

pub(super) fn ship(voice: Voice, error: PlacementError, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(match error {
        PlacementError::BadCoordinate if voice.rules() == Rules::Classic => {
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

pub(super) const fn shot(error: ShotError) -> &'static str {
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

pub(super) fn chess_move(error: ReadMoveError, f: &mut Formatter<'_>) -> fmt::Result {
    use IllegalMove as I;
    let reason = match error {
        ReadMoveError::Unreadable => {
            return f.write_str("Это не ход. Введите e2 e4, Nf3 или «помощь».");
        }
        ReadMoveError::NoSuchPiece { role: it, to } => {
            return write!(f, "На {to} {} пойти не может.", role(it));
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
        FenError::Board => "доска — это восемь рядов по восемь полей через /",
        FenError::Turn => "очередь хода — это w или b",
        FenError::Castling => "права на рокировку не сходятся с положением королей и ладей",
        FenError::EnPassant => "ни одна пешка не могла только что пройти поле взятия на проходе",
        FenError::Counters => "в конце может быть не больше двух счётчиков ходов",
        FenError::Kings => "у каждой стороны должен быть один король",
        FenError::PawnOnBackRank => "пешка стоит на первой или последней горизонтали",
        FenError::TooManyPieces => "у одной из сторон больше 8 пешек или 16 фигур",
        FenError::OpponentInCheck => "под шахом сторона, которая не ходит",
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
        ErrorKind::TooLong => write!(f, "Это длиннее {} байт.", pgn::MAX_TOKEN_BYTES),
        ErrorKind::TooDeep => write!(f, "Вложенность вариантов больше {}.", pgn::MAX_NESTING),
    }
}

pub(super) const fn storage(error: StorageError) -> &'static str {
    match error {
        StorageError::NotFound => "нет такого файла или папки",
        StorageError::Exists => "такой файл уже есть",
        StorageError::Busy => "в эту игру играет другая копия Parlour",
        StorageError::Full => "не осталось места",
        StorageError::Denied => "нет доступа или запись запрещена",
        StorageError::Unsupported => "здесь нет файлов",
        StorageError::Other => "ошибка чтения или записи",
    }
}

pub(super) fn resume(error: &ResumeError, f: &mut Formatter<'_>) -> fmt::Result {
    let reason = match error.fault {
        ResumeFault::NothingSaved => return f.write_str("Незаконченных игр нет."),
        ResumeFault::TableTaken => return f.write_str("На другом порту идёт игра."),
        ResumeFault::Storage(error) => storage(error),
        ResumeFault::Decode(DecodeError::NotASave) => "это не сохранённая игра",
        ResumeFault::Decode(DecodeError::Newer) => "игру сохранила более новая версия Parlour",
        ResumeFault::Decode(DecodeError::Damaged) => "сохранение повреждено и оставлено как есть",
        ResumeFault::OtherPorts => "это игра между двумя другими портами",
    };
    write!(f, "{}: {reason}.", inert(&error.place))
}
