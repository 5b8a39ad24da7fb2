//! The analysis board in Russian, translated by a model.

use core::fmt::{self, Formatter};

use super::Message;
use crate::apps::chess::motifs::{Allows, Does};
use crate::chess::review::Summary;
use crate::chess::tree::TreeError;
use crate::console::app::Localizer;
use crate::console::text::inert;

const EDITS: [&str; 6] = [
    "добавление хода",
    "удаление",
    "повышение варианта",
    "изменение комментария",
    "изменение знака",
    "изменение тега",
];

pub(super) fn write(localizer: Localizer, message: Message, f: &mut Formatter<'_>) -> fmt::Result {
    match message {
        Message::Help => f.write_str(
            "Ходите за обе стороны. Новый ход в середине партии начинает вариант: его можно \
             поднять или удалить. «разбор» находит ошибки, «расставить» задаёт позицию, \
             «доиграть» продолжает игру с компьютером. Работа сохраняется, пока вы её не \
             закроете.",
        ),
        Message::Keys => f.write_str(
            "Стрелки влево и вправо, Home, End и колесо листают ходы, пробел ведёт к следующей \
             ошибке. Ход, график и строку анализа можно щёлкнуть. «--» пропускает ход.",
        ),
        Message::RunOn(text) => f.write_str(text),
        Message::AskMove(side) | Message::ToMove(side) => {
            write!(f, "Ход {}.", side.pick("белых", "чёрных"))
        }
        Message::AskBetter(side) => {
            write!(f, "Найдите ход получше за {}.", side.pick("белых", "чёрных"))
        }
        Message::AskPieces(side) => {
            write!(f, "Ставьте {} фигуры, затем «готово».", side.pick("белые", "чёрные"))
        }
        Message::Or => f.write_str("или"),
        Message::Alternatives(moves) => write!(f, "Вместо него: {moves}."),
        Message::NoAlternative => {
            f.write_str("У этого хода нет вариантов. Вернитесь назад и сделайте другой ход.")
        }
        Message::NoSuchMove(number) => write!(f, "В этом варианте нет такого хода {number}."),
        Message::NoMoveHere => f.write_str("Это начальная позиция. Сначала перейдите к ходу."),
        Message::IsMainLine => f.write_str("Это главный вариант."),
        Message::Promoted => f.write_str("Вариант поднят на уровень выше."),
        Message::Deleted(name) => write!(f, "Удалён ход {name} и всё после него."),
        Message::Undone(kind) => write!(f, "Отменено: {}.", EDITS[kind as usize]),
        Message::Redone(kind) => write!(f, "Повторено: {}.", EDITS[kind as usize]),
        Message::NothingToUndo => f.write_str("Отменять нечего."),
        Message::NothingToRedo => f.write_str("Повторять нечего."),
        Message::AskToForget => f.write_str("Память заполнена. Стереть историю отмен, чтобы освободить место? Это изменение тоже может стать окончательным."),
        Message::OnlyADiagram => f.write_str("Это только диаграмма, играть из неё нельзя."),
        Message::NoComment => f.write_str("Здесь нет комментария."),
        Message::NoTags => f.write_str("У партии нет тегов."),
        Message::NoSuchTag => f.write_str("Такого тега у партии нет."),
        Message::BadResult => f.write_str("Результат бывает 1-0, 0-1, 1/2-1/2 или *."),
        Message::NotChanged(TreeError::TagName) => {
            f.write_str("Имя тега состоит из латинских букв, цифр, _ и -.")
        }
        Message::NotChanged(TreeError::FixedTag) => {
            f.write_str("Этот тег определяется начальной позицией.")
        }
        Message::NotChanged(TreeError::Illegal(_)) => {
            f.write_str("Под шахом пропустить ход нельзя.")
        }
        Message::NotChanged(_) => {
            f.write_str("Для этого нет места. Сначала удалите вариант или комментарий.")
        }
        Message::NothingToPlay => {
            f.write_str("В этой позиции партия окончена. Сначала вернитесь на ход назад.")
        }
        Message::TooLong => f.write_str("Партия не помещается в память доски для анализа."),
        Message::Engine(true) => f.write_str("Движок включён."),
        Message::Engine(false) => f.write_str("Движок выключен."),
        Message::Chances(chance, depth) => write!(f, "Шансы белых: {chance}, глубина {depth}."),
        Message::Reviewing(percent) => write!(f, "Идёт разбор партии: {percent}%"),
        Message::NothingToReview => f.write_str("Разбирать нечего: ходов нет."),
        Message::ReviewFirst => f.write_str("Сначала введите «разбор»."),
        Message::ReviewCut => f.write_str("Разбор неполный: память для этой партии кончилась."),
        Message::Summary(side, Summary { accuracy, counts: [slips, mistakes, blunders] }) => {
            write!(
                f,
                "{}: точность {accuracy}%, неточностей {slips}, ошибок {mistakes}, зевков {blunders}.",
                side.pick("Белые", "Чёрные")
            )
        }
        Message::SpaceFindsMistakes => {
            f.write_str("Пробел ведёт к следующей ошибке, «заново» даёт её исправить.")
        }
        Message::Graph(chances) => write!(f, "Шансы белых: {chances}."),
        Message::ChanceAt(number, chance) => write!(f, "{chance} на ходу {number}"),
        Message::NoMistakes => f.write_str("Таких ошибок разбор не нашёл."),
        Message::Verdict(verdict, side, [before, after]) => write!(
            f,
            "{}: шансы {} падают с {before} до {after}.",
            ["Неточность", "Ошибка", "Зевок"][verdict as usize],
            side.pick("белых", "чёрных")
        ),
        Message::Allows(san, motif) => write!(f, "Ход {san} {}.", localizer.say(Allows(motif))),
        Message::Misses(san, motif) => {
            write!(f, "Упущен ход {san}: он {}.", localizer.say(Does(motif)))
        }
        Message::Better(line) => write!(f, "Лучше {line}."),
        Message::NoBetterLine => f.write_str("Для этого хода лучший вариант неизвестен."),
        Message::WhichSide => f.write_str("Ваша сторона: «белые» или «чёрные»? Упущенная тактика станет задачами."),
        Message::MistakesKept(count) => write!(f, "Задач из этой партии в теме «ошибки»: {count}."),
        Message::WasPlayed(name) => write!(f, "В партии было {name}"),
        Message::SameMove => f.write_str("Так и было сыграно. Поищите другой ход."),
        Message::BestMove => f.write_str("Да, это лучший ход. «заново» ведёт к следующей ошибке."),
        Message::GoodMove(chance) => {
            write!(f, "Хорошо: шансы остаются {chance}. «заново» ведёт к следующей ошибке.")
        }
        Message::TryAgain => f.write_str("Попробуйте ещё раз."),
        Message::HowToSetUp => {
            f.write_str("Вводите фигуры: «белые Крe1 Фd1 e2 чёрные Крe8»; «-e2» убирает фигуру.")
        }
        Message::ClickPlaces(true) => f.write_str("Щелчок ставит эту фигуру."),
        Message::ClickPlaces(false) => f.write_str("Выберите или тяните фигуру."),
        Message::RightClickRemoves => f.write_str("Правая кнопка убирает."),
        Message::NotAPiece(word) => {
            write!(f, "«{}» не цвет, не фигура вроде Крe1 и не поле вроде -e2.", inert(word))
        }
        Message::Castling(rights) => write!(f, "Рокировки: {rights}"),
        Message::FinishSetupFirst => {
            f.write_str("Идёт расстановка. Сначала введите «готово» или «отмена».")
        }
    }
}
