//! Lessons in the menu, and their commands.

use super::course::Practice;
use super::student::Student;
use super::text::{self, Message};
use super::{Desk, Lesson, Lessons, Stage, chess, path};
use crate::apps::chess::board::describe;
use crate::apps::chess::commands::MOVES;
use crate::apps::common::{FILE, HINT, PIECES, RANK, SQUARE, UNDO};
use crate::battleship;
use crate::chess::puzzle::Topic;
use crate::chess::{Color, Position, Rules};
use crate::console::Difficulty;
use crate::console::app::{
    Argument, Command, CommandSpec, Context, Entry, GameKind, Glance, Group, Launch, Poster,
    Service, Words,
};
use crate::console::table::Tier;
use crate::start::{Source, Start, Training, Waters};

pub(super) const ENTRY: Entry = Entry {
    notation: &crate::apps::chess::text::Message::Notation,
    poster: Poster {
        badge: Some(BADGE),
        preview: Some(crate::apps::chess::board::preview::START),
        ..Poster::new(
            Group::GetBetter,
            Words::new(
                "From how the pieces move to tactics and endings, on the board.",
                "От ходов фигур до тактики и окончаний, прямо на доске.",
                "Από τις κινήσεις ως την τακτική και τα φινάλε, στη σκακιέρα.",
            ),
        )
    },
    read_option: |plan, word| Some(plan.with_options(&Some(word.parse::<&Lesson>().ok()?.number))),
    ..Entry::new(
        GameKind::Lessons,
        Words::new("lessons", "уроки", "μαθήματα"),
        Words::new("Lessons", "Уроки", "Μαθήματα"),
        &text::RULES,
        |plan| Start::Lessons(plan.options()),
    )
};

/// How many lessons are done.
const BADGE: Glance = Glance {
    read: |cx| {
        let done = Student::glance(cx).done;
        let count = Lesson::all().filter(|it| done.has(it)).count();
        (count > 0).then(|| [count, Lesson::all().count()].map(|it| it as u32))
    },
    write: |[done, all], _, f| write!(f, "{done}/{all}"),
};

/// Offers `lessons` wherever a port is.
#[derive(Debug)]
pub struct LessonsCommand;

impl LessonsCommand {
    /// It has no state.
    pub const IDLE: Self = Self;
}

impl Service for LessonsCommand {
    fn commands() -> &'static [Command<Self>] {
        const { &[Command { spec: LESSONS, run: |_, name, cx| open_lesson(name, cx) }] }
    }
}

fn open_lesson(name: &str, cx: &mut Context) {
    match name.parse::<&Lesson>().ok() {
        None if !name.is_empty() => cx.say(Message::NoSuchLesson),
        lesson => open(Launch::new(Start::Lessons(lesson.map(|it| it.number))), cx),
    }
}

fn open(launch: Launch, cx: &mut Context) {
    if cx.open(launch).is_err() {
        cx.say(Message::CannotOpen);
    }
}

/// Those beside a task.
pub(super) const BUTTONS: &[&str] = &["hint", "next", "lessons"];

const NEXT: CommandSpec = CommandSpec::new(
    Words::new("next", "дальше", "επόμενη"),
    Words::new("goes on to the next task", "следующее задание", "περνά στην επόμενη άσκηση"),
)
.aliases(&["skip", "пропустить"]);

const RETRY: CommandSpec = CommandSpec::new(
    Words::new("retry", "заново", "ξανά"),
    Words::new("starts this one again", "начать эту же сначала", "αρχίζει την ίδια από την αρχή"),
);

const LESSONS: CommandSpec = CommandSpec::new(
    ENTRY.words,
    Words::new(
        "lists the lessons, or opens lesson N",
        "список уроков или урок N",
        "δείχνει τα μαθήματα ή ανοίγει το μάθημα N",
    ),
)
.aliases(&["lesson", "learn", "урок", "μάθημα"])
.takes(Argument::Text);

const PRACTISE: CommandSpec = CommandSpec::new(
    Words::new("practise", "практика", "εξάσκηση"),
    Words::new(
        "opens puzzles, a drill or a game for this lesson",
        "задачи, упражнение или партия к этому уроку",
        "ασκήσεις, προπόνηση ή παρτίδα για αυτό το μάθημα",
    ),
)
.aliases(&["practice"]);

pub(super) const COMMANDS: &[Command<Lessons>] = &[
    Command { spec: HINT, run: |it, _, cx| it.hint(cx) },
    Command { spec: NEXT, run: |it, _, cx| it.next(cx) },
    Command { spec: RETRY, run: |it, _, cx| it.set_up(cx) },
    Command { spec: UNDO.unlisted(), run: |it, _, cx| it.set_up(cx) },
    Command {
        spec: LESSONS,
        run: |it, name, cx| {
            if name.is_empty() { it.show_contents(cx) } else { it.choose(name, cx) }
        },
    },
    Command { spec: PRACTISE, run: |it, _, cx| it.practise(cx) },
    Command {
        spec: RANK,
        run: |it, at, cx| it.describe(cx, &|it, cx| describe::rank(&it.shown, at, cx)),
    },
    Command {
        spec: FILE,
        run: |it, at, cx| it.describe(cx, &|it, cx| describe::file(&it.shown, at, cx)),
    },
    Command {
        spec: SQUARE,
        run: |it, at, cx| it.describe(cx, &|it, cx| describe::square(&it.shown, at, cx)),
    },
    Command {
        spec: PIECES,
        run: |it, side, cx| {
            it.describe(cx, &|it, cx| describe::side(&it.shown, side, Color::White, cx))
        },
    },
    Command {
        spec: MOVES,
        run: |it, from, cx| {
            it.describe(cx, &|it, cx| {
                it.marks = describe::moves(&it.shown, from, cx).map_or(it.marks, Into::into)
            })
        },
    },
];

impl Lessons {
    fn hint(&mut self, cx: &mut Context) {
        if self.stage == Stage::Wrong {
            self.take_back(cx);
        }
        match (&mut self.desk, self.stage) {
            (Desk::Chess(desk), Stage::Asked) => desk.hint(cx),
            (Desk::Sea(desk), Stage::Asked) => desk.hint(cx),
            _ => cx.say(Message::PressEnter),
        }
    }

    fn describe(&mut self, cx: &mut Context, describe: &dyn Fn(&mut chess::Desk, &mut Context)) {
        match &mut self.desk {
            Desk::Chess(desk) => describe(desk, cx),
            _ => cx.say(Message::NoChessBoard),
        }
    }

    fn practise(&self, cx: &mut Context) {
        let rating = path::puzzle_rating(cx);
        let puzzles = |topic| Launch::new(Start::Puzzles(Training { topic, rating }));
        let launch = match self.lesson.practice.unwrap_or(Practice::Chess) {
            Practice::Theme(theme) => puzzles(Topic::Theme(theme)),
            Practice::Drill(drill) => puzzles(Topic::Drill(drill)),
            Practice::Chess => {
                let start = Start::Chess(Source::Position(Position::new(Rules::Fide)));
                Launch::new(start).against(path::opponent(cx))
            }
            Practice::Battleship => {
                let start = Start::Battleship(Waters::Duel(battleship::Rules::Classic));
                Launch::new(start).against(Difficulty::named(Tier::Easy))
            }
        };
        open(launch, cx);
    }
}
