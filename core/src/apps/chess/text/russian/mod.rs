//! Chess in Russian.

mod faults;

use core::fmt::{self, Formatter};

use super::{Message, SpokenMove, castlers, legend, passed_square, promotions};
use crate::apps::chess::color_of;
use crate::chess::human::Rating;
use crate::chess::{Color, Ending, Move, Outcome, Piece, Role, Rules};
use crate::console::app::Localizer;

pub(super) fn write(localizer: Localizer, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    use Message as M;
    let who = |player| localizer.who(player);
    let text = match message {
        M::Rules(Rules::Fide) => {
            "Начинают белые. Король ходит на одно поле, ладья — по прямой, слон — по диагонали, \
             ферзь — и как ладья, и как слон, конь — буквой «Г». Пешка ходит вперёд на одно поле, \
             с начального — и на два, бьёт по диагонали, в том числе на проходе, а дойдя до края, \
             становится фигурой. Оставлять короля под шахом нельзя. Побеждает тот, кто поставит \
             мат. Если на доске пат или недостаточно материала для мата — ничья. Её можно \
             потребовать после трёх повторений позиции или 50 ходов без взятий и ходов пешками; \
             после пяти повторений или 75 ходов она наступает сама."
        }
        M::Rules(Rules::Simple) => {
            "Игрок 1 играет белыми и начинает. Король ходит на одно поле, ладья — по прямой, слон \
             — по диагонали, ферзь — и как ладья, и как слон, конь — буквой «Г». Пешка ходит на \
             одно поле вперёд, бьёт по диагонали, а дойдя до края, становится фигурой. Шаха, \
             рокировки и взятия на проходе нет: побеждает тот, кто возьмёт короля. Если ходить \
             нечем, позиция повторилась пять раз или сделано 75 ходов без взятий и ходов пешками \
             — ничья."
        }
        M::Notation => {
            "\nХод — это два поля (e2 e3) или краткая запись: Кf3, exd5, 0-0, e8=Ф. Фигуры: Кр, Ф, \
             Л, С, К или K, Q, R, B, N. Введите поле своей фигуры, чтобы увидеть её ходы.\n\n"
        }

        M::AskLevel => "Какой уровень? 1 — новичок, max — самый сильный.",
        M::AskRating => {
            return write!(
                f,
                "Рейтинг соперника? Можно ввести любой от {} до {}.",
                Rating::MIN,
                Rating::MAX
            );
        }
        M::AskSide => "Каким цветом вы играете?",
        M::AskClock => "Контроль времени? Можно ввести свой: минуты+секунды.",
        M::AskTarget(from) => return write!(f, "Куда пойти с {from}?"),
        M::AskPromotion(it) => {
            return write!(f, "В какую фигуру превратить пешку? ({})", promotions(it, "или"));
        }
        M::AskWhich => "Подходят несколько ходов. Какой выбрать?",
        M::YourMove(it) if localizer.is_you(it) => {
            return write!(f, "Ваш ход ({}):", color_of(it).pick("белые", "чёрные"));
        }
        M::YourMove(it) => {
            return write!(f, "{} ({}), ваш ход:", who(it), color_of(it).pick("белые", "чёрные"));
        }
        M::Pasting => "Вставьте PGN. В конце — результат партии и Enter. Отмена — Ctrl-C.",

        M::AnyLevel => "Компьютер: уровень от 1 до 8 или max",
        M::AnyRating => "Компьютер: как человек с заданным рейтингом",
        M::AnyStart => "Шахматы-960: случайная расстановка фигур",
        M::Chess960 => "Шахматы-960",
        M::About(rating) => return write!(f, " (около {rating})"),
        M::Side(Some(color)) => color.pick("Белые", "Чёрные"),
        M::Side(None) => "По жребию",
        M::NoClock => "Без часов",
        M::Role(it) => role(it),
        M::Pieces { color, role: it, are_many } => {
            let colors = match it {
                _ if are_many => ["белые ", "чёрные "],
                Role::Pawn | Role::Rook => ["белая ", "чёрная "],
                _ => ["белый ", "чёрный "],
            };
            color.map_or(Ok(()), |color| f.write_str(colors[color as usize]))?;
            if are_many { plural(it) } else { role(it) }
        }
        M::Rank(rank) => return write!(f, "Горизонталь {}", rank + 1),
        M::File(file) => return write!(f, "Вертикаль {}", char::from(b'a' + file)),
        M::Square(square, None) => return write!(f, "{square}: свободно."),
        M::Square(square, Some(Piece { color, role })) => {
            let piece = M::Pieces { color: Some(color), role, are_many: false };
            return write!(f, "{square}: {}.", localizer.say(piece));
        }
        M::Empty => "пусто",

        M::RatedAbout(rating) => return write!(f, "Его рейтинг — около {rating}."),
        M::Shuffled(start) => {
            f.write_str("Шахматы-960")?;
            start.map_or(Ok(()), |number| write!(f, ", позиция {number}"))?;
            ". Рокировка — ход королём на свою ладью, 0-0 или 0-0-0."
        }
        M::Letters(it) => return write!(f, "Фигуры в записи ходов: {}.", legend(it, role)),
        M::Untimed => "Эта партия идёт без часов.",

        M::Played(it, mv, san) if localizer.is_you(it) => {
            return write!(f, "Вы ходите {san} ({}-{}).", mv.from(), mv.to());
        }
        M::Played(it, mv, san) => {
            return write!(f, "{} ходит {san} ({}-{}).", who(it), mv.from(), mv.to());
        }
        M::PlayedInWords(player, spoken) => {
            write!(f, "{}: ", localizer.label(player))?;
            return spoken_move(spoken, f);
        }
        M::Check => "Шах!",
        M::InCheck(color) => color.pick("Белый король под шахом.", "Чёрный король под шахом."),
        M::ForeignLetter(it) => {
            return write!(
                f,
                "Фигуры {it} нет в русской, английской, немецкой и греческой нотации. Введите два поля: e2 e4."
            );
        }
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
        M::MayClaimDraw(_) => {
            "50 ходов без взятий и ходов пешками: можно потребовать ничью командой «ничья»."
        }
        M::NoDrawToClaim => {
            "Этот ход не даёт ни троекратного повторения, ни ничьей по правилу 50 ходов. Он не сделан."
        }
        M::TakenBack => "Ход взят назад.",
        M::BackToPresent => "На доске была одна из прошлых позиций. Вот текущая.",
        M::OfferReview { has_key: true } => "Пробел — разбор партии.",
        M::OfferReview { has_key: false } => "Введите «разбор», чтобы увидеть ошибки.",
        M::StartingPosition => "Это начальная позиция.",
        M::NoGameInText => "В этом тексте нет шахматной партии.",
        M::Ended(outcome) => ending(outcome),
    };
    f.write_str(text)
}

fn spoken_move(spoken: SpokenMove, f: &mut Formatter<'_>) -> fmt::Result {
    let step = |it, mv: Move| {
        fmt::from_fn(move |f| write!(f, "{} с {} на {}", role(it), mv.from(), mv.to()))
    };
    match spoken {
        SpokenMove::Castling(castle) => {
            castlers(castle).try_for_each(|(it, mv)| write!(f, "{}, ", step(it, mv)))?;
            f.write_str("рокировка.")
        }
        SpokenMove::Plain { role: it, mv, is_en_passant: true, .. } => {
            write!(f, "{}, берёт пешку {} на проходе.", step(it, mv), passed_square(mv))
        }
        SpokenMove::Plain { role: it, mv, taken, .. } => {
            write!(f, "{}", step(it, mv))?;
            taken.map_or(Ok(()), |it| write!(f, ", берёт {}", accusative(it)))?;
            mv.promotion().map_or(Ok(()), |it| write!(f, ", превращается в {}", accusative(it)))?;
            f.write_str(".")
        }
    }
}

const fn role(role: Role) -> &'static str {
    ["пешка", "конь", "слон", "ладья", "ферзь", "король"][role as usize]
}

const fn plural(role: Role) -> &'static str {
    ["пешки", "кони", "слоны", "ладьи", "ферзи", "короли"][role as usize]
}

const fn accusative(role: Role) -> &'static str {
    ["пешку", "коня", "слона", "ладью", "ферзя", "короля"][role as usize]
}

const fn ending(outcome: Outcome) -> &'static str {
    match (outcome.ending, outcome.winner) {
        (Ending::Checkmate, _) => "Мат.",
        (Ending::KingTaken, _) => "Король взят.",
        (Ending::Resignation, None) => "Игрок сдаётся, но его соперник не может поставить мат.",
        (Ending::Resignation, Some(Color::White)) => "Чёрные сдаются.",
        (Ending::Resignation, _) => "Белые сдаются.",
        (Ending::Timeout, Some(_)) => "Время вышло.",
        (Ending::Timeout, None) => "Время вышло, но соперник не может поставить мат.",
        (Ending::Stalemate, _) => "Пат: ходов нет.",
        (Ending::DeadPosition, _) => "Ни одна из сторон не может поставить мат.",
        (Ending::Threefold, _) => "Троекратное повторение позиции.",
        (Ending::Fivefold, _) => "Пятикратное повторение позиции.",
        (Ending::FiftyMoves, _) => "50 ходов без взятий и ходов пешками.",
        (Ending::SeventyFiveMoves, _) => "75 ходов без взятий и ходов пешками.",
        (Ending::Agreement, _) => "По соглашению сторон.",
        (Ending::Declared, _) => "На этом запись партии заканчивается.",
    }
}
