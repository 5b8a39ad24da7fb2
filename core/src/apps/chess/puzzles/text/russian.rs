//! Puzzles in Russian.

use core::fmt::{self, Formatter};

use super::{Message, changed, title};
use crate::apps::chess::motifs::Allows;
use crate::chess::elo::Elo;
use crate::chess::puzzle::drill::Drill;
use crate::console::app::Localizer;
use crate::console::text;

pub(super) fn write(localizer: Localizer, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    use Message as M;
    let text = match message {
        M::Rules => {
            "Соперник только что ошибся: найдите единственный выигрывающий ход, затем \
             следующий. Годится любой мат. Неверный ход получает ответ и берётся назад. \
             Первая попытка меняет ваш рейтинг, а по нему выбирается следующая задача. \
             Нерешённая задача вернётся через 3 других, потом через 9, 27 и 81. Разбор партии \
             добавляет упущенные вами удары."
        }

        M::AskTopic => "Что будем тренировать?",
        M::AskBestMove(side) => {
            side.pick("Найдите лучший ход белых:", "Найдите лучший ход чёрных:")
        }
        M::AskMove(number) => return write!(f, "Белые, ваш ход {number}:"),
        M::AskNext => "Нажмите Enter, чтобы продолжить.",
        M::AskAnyTopic => "Enter: задачи на любую тему. Выход: «меню».",

        M::ForMyRating => "Задачи по моему рейтингу",
        M::OneTheme => "Одна тема",
        M::MyMistakes => "Ошибки из моих партий",
        M::Drills => "Простые окончания",
        M::DrillTitle(drill) => drill_texts(drill).0,
        M::Rating(rating, change) => return write!(f, "Ваш рейтинг: {}", changed(rating, change)),
        M::Tally(it) => return write!(f, "Решено: {} из {}", it.solved, it.tried),
        M::Cards(count) => return write!(f, "Повторить: {count}"),
        M::YouPlay(side) => side.pick("У вас белые", "У вас чёрные"),
        M::SpaceAnalyses => "Пробел: доска анализа",

        M::Puzzle { id, rating, is_repeat } => {
            return title(["Задача", "рейтинг", "повтор"], (id, rating, is_repeat), f);
        }
        M::FromYourGame => "Позиция из вашей партии.",
        M::Right => "Верно!",
        M::Refuted(san, Some(it), answer) => {
            return write!(f, "Неверно: {san} {}. Ответ: {answer}.", localizer.say(Allows(it)));
        }
        M::Refuted(san, None, answer) => return write!(f, "Неверно: на {san} последует {answer}."),
        M::GoodButNotBest(san, answer) => {
            return write!(f, "{san} сохраняет перевес ({answer}), но есть ход сильнее.");
        }
        M::Stalemates(san) => return write!(f, "Неверно: после {san} пат."),
        M::TryAgain => "Попробуйте ещё раз.",
        M::Solved => "Решено!",
        M::ThatIsTheSolution => "Это и есть решение.",
        M::NewRating(rating, change) => {
            return write!(f, "Ваш рейтинг: {}.", changed(rating, change));
        }
        M::Unrated => "С подсказкой она не идёт в рейтинг и ещё вернётся.",
        M::Themes(names) => return write!(f, "Темы: {names}."),
        M::Topics(names) => return write!(f, "Введите одно из названий: {names}."),
        M::Standing(Elo { points, tried, solved }, cards) => {
            return write!(
                f,
                "Ваш рейтинг: {points}. Решено: {solved} из {tried}. Повторить: {cards}."
            );
        }
        M::NothingToSolve => "Сейчас решать нечего.",
        M::NoMorePuzzles => "Таких задач больше нет.",
        M::NoMistakes => {
            "Ошибок для повторения нет. Их собирает разбор, если знает, за кого вы играли."
        }

        M::DrillTask(drill) => {
            let (title, method) = drill_texts(drill);
            return write!(f, "{title}. {method}");
        }
        M::DrillDone(moves, Some(par)) => {
            return write!(f, "Отлично! Ходов: {moves}. При точной игре всегда хватает {par}.");
        }
        M::DrillDone(_, None) => "Отлично!",
        M::DrillFailed => "Не получилось. Можно «вернуть» ход или начать «заново».",

        M::RecordDamaged => "Запись о ваших задачах повреждена. Она отложена, и начата новая.",
        M::RecordNewer => {
            "Запись о ваших задачах сделана более новой версией Parlour. Она не изменится, а \
             это занятие не сохранится."
        }
        M::RecordNotKept(error) => {
            return write!(
                f,
                "Ваши результаты в задачах не сохраняются: {}.",
                localizer.say(text::Message::StorageFault(error))
            );
        }
    };
    f.write_str(text)
}

/// The task, and the method.
const fn drill_texts(drill: Drill) -> (&'static str, &'static str) {
    match drill {
        Drill::TwoRooks => (
            "Мат двумя ладьями",
            "Одна ладья держит горизонталь, другая шахует по следующей, и так до края.",
        ),
        Drill::Queen => (
            "Мат ферзём",
            "Держите ферзя на ход коня от короля, пока тот не окажется на краю, оставьте ему \
             поле и подведите своего короля.",
        ),
        Drill::Rook => (
            "Мат ладьёй",
            "Отрежьте короля, подведите своего и шахуйте, когда они стоят друг против друга.",
        ),
        Drill::TwoBishops => (
            "Мат двумя слонами",
            "Стоя рядом, они строят стену. Вместе с королём гоните чужого в угол.",
        ),
        Drill::BishopAndKnight => {
            ("Мат слоном и конём", "Оттесните короля на край, а затем в угол цвета вашего слона.")
        }
        Drill::Pawn => (
            "Проведите пешку",
            "Король идёт первым: на две горизонтали впереди пешки или против чужого короля \
             при ходе соперника.",
        ),
        Drill::Opposition => (
            "Ничья против пешки",
            "Стойте перед ней, отступайте прямо назад и вставайте против чужого короля, когда \
             он идёт вперёд.",
        ),
    }
}
