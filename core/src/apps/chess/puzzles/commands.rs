//! The table of the puzzles' commands, and those of them that steer the training.

use super::text::Message;
use super::{Exercise, Puzzles, Stage};
use crate::apps::chess::analysis;
use crate::apps::chess::board::{describe, notation};
use crate::apps::chess::commands::{FLIP, LETTERS, MOVES};
use crate::apps::common::{FILE, HINT, LAST, PIECES, RANK, SQUARE, UNDO};
use crate::chess::puzzle::Topic;
use crate::chess::puzzle::progress::Grade;
use crate::console::app::{
    Argument, Command, CommandSpec, Context, Show, Verbatim, Words, split_word,
};
use crate::console::text::joined;
use crate::start::{Source, Study, Training};

type Buttons = &'static [&'static str];

/// The buttons during an exercise, and after it.
pub(super) const fn buttons(exercise: Option<&Exercise>) -> (Buttons, Buttons) {
    match exercise {
        Some(Exercise::Puzzle(_)) => (&["hint", "solution", "next"], &["analyse", "retry"]),
        Some(Exercise::Drill(_)) => (&["hint", "undo", "retry"], &["undo", "analyse", "retry"]),
        None => (&[], &[]),
    }
}

const ANALYSE: CommandSpec = CommandSpec::new(
    Words::new("analyse", "анализ", "ανάλυση"),
    Words::new("opens the analysis board", "открыть доску анализа", "ανοίγει τη σκακιέρα ανάλυσης"),
);

const SOLUTION: CommandSpec = CommandSpec::new(
    Words::new("solution", "решение", "λύση"),
    Words::new("gives up, and shows the moves", "сдаться и увидеть ходы", "δείχνει τις κινήσεις"),
);

const NEXT: CommandSpec = CommandSpec::new(
    Words::new("next", "дальше", "επόμενη"),
    Words::new("goes on to another puzzle", "следующая задача", "περνά στην επόμενη άσκηση"),
)
.aliases(&["skip", "пропустить"]);

const RETRY: CommandSpec = CommandSpec::new(
    Words::new("retry", "заново", "ξανά"),
    Words::new("starts this one again", "начать эту же сначала", "αρχίζει την ίδια από την αρχή"),
);

const THEME: CommandSpec = CommandSpec::new(
    Words::new("theme", "тема", "θέμα"),
    Words::new(
        "trains one THEME, your mistakes or any, or lists them",
        "задачи на одну ТЕМУ, ваши ошибки или список тем",
        "ασκήσεις σε ένα ΘΕΜΑ, τα λάθη σας ή λίστα θεμάτων",
    ),
)
.aliases(&["themes", "темы", "θέματα"])
.takes(Argument::Text);

const DRILL: CommandSpec = CommandSpec::new(
    Words::new("drill", "упражнение", "προπόνηση"),
    Words::new(
        "practises an ENDING against the computer, or lists them",
        "разыграть ОКОНЧАНИЕ с компьютером или их список",
        "εξάσκηση σε ένα ΦΙΝΑΛΕ με τον υπολογιστή ή λίστα τους",
    ),
)
.aliases(&["drills", "упражнения"])
.takes(Argument::Text);

const RATING: CommandSpec = CommandSpec::new(
    Words::new("rating", "рейтинг", "έλο"),
    Words::new(
        "says your rating, or asks for puzzles of rating N",
        "ваш рейтинг или задачи с рейтингом N",
        "λέει το έλο σας ή ζητά ασκήσεις με έλο N",
    ),
)
.takes(Argument::Text);

pub(super) const COMMANDS: &[Command<Puzzles>] = &[
    Command { spec: HINT, run: |it, _, cx| it.give_hint(cx) },
    Command { spec: SOLUTION, run: |it, _, cx| it.give_up(cx) },
    Command { spec: NEXT, run: |it, _, cx| it.next(cx) },
    Command { spec: RETRY, run: |it, _, cx| it.retry(cx) },
    Command { spec: THEME, run: |it, name, cx| it.choose_topic(name, false, cx) },
    Command { spec: DRILL, run: |it, name, cx| it.choose_topic(name, true, cx) },
    Command { spec: RATING, run: Puzzles::rating },
    Command { spec: ANALYSE, run: |it, _, cx| it.analyse(cx) },
    Command { spec: UNDO, run: |it, _, cx| it.undo(cx) },
    Command { spec: LAST, run: |it, _, cx| it.describe_last(cx) },
    Command { spec: RANK, run: |it, rank, cx| describe::rank(it.game.position(), rank, cx) },
    Command { spec: FILE, run: |it, file, cx| describe::file(it.game.position(), file, cx) },
    Command { spec: SQUARE, run: |it, name, cx| describe::square(it.game.position(), name, cx) },
    Command {
        spec: PIECES,
        run: |it, side, cx| describe::side(it.game.position(), side, it.solver, cx),
    },
    Command {
        spec: MOVES,
        run: |it, from, cx| {
            it.marks = describe::moves(it.game.position(), from, cx).map_or(it.marks, Into::into)
        },
    },
    Command { spec: LETTERS, run: |_, name, cx| notation::choose_letters(name, cx) },
    Command {
        spec: FLIP,
        run: |it, _, cx| {
            it.is_flipped ^= true;
            cx.show(Show::Change);
        },
    },
    Command {
        spec: CommandSpec::new(
            Words::same("fen"),
            Words::new("prints the position", "показать позицию в FEN", "δείχνει τη θέση σε FEN"),
        ),
        run: |it, _, cx| cx.say_unbroken(Verbatim(it.game.position().fen())),
    },
];

impl Puzzles {
    fn give_hint(&mut self, cx: &mut Context) {
        self.dialog = None;
        match self.exercise {
            _ if self.stage != Stage::Solve => cx.say(Message::NothingToSolve),
            Some(Exercise::Drill(_)) => self.hint_in_drill(cx),
            _ => self.hint_at_solution(cx),
        }
    }

    pub(super) fn give_up(&mut self, cx: &mut Context) {
        match self.exercise {
            _ if self.stage != Stage::Solve => cx.say(Message::NothingToSolve),
            Some(Exercise::Drill(drill)) => {
                cx.say(Message::DrillTask(drill));
                self.go(Stage::Done, 0, cx);
            }
            _ => self.show_solution(cx),
        }
    }

    fn retry(&mut self, cx: &mut Context) {
        let stage = match self.exercise {
            Some(Exercise::Puzzle(_)) => Stage::Reply,
            Some(Exercise::Drill(_)) => Stage::Solve,
            None => return cx.say(Message::NothingToSolve),
        };
        self.set_up(&{ *self.game.start() }, self.solver, cx);
        self.go(stage, 0, cx);
    }

    /// The engine's help counts as a hint.
    pub(super) fn analyse(&mut self, cx: &mut Context) {
        if self.exercise.is_none() {
            return cx.say(Message::NothingToSolve);
        }
        self.grade(Grade::Helped, cx);
        let study = Study {
            ply: usize::MAX,
            own: Some(self.solver),
            ..Study::of(Source::Moves(&self.game))
        };
        analysis::open(study, cx);
    }

    /// Without a name that it knows, it lists the drills or the rest.
    fn choose_topic(&mut self, name: &str, is_drill: bool, cx: &mut Context) {
        if let Ok(topic) = name.parse() {
            return self.switch(Training { topic, ..self.options }, cx);
        }
        self.has_listed = true;
        let language = cx.scene().localizer.language;
        let topics = Topic::all().filter(|it| it.is_drill() == is_drill);
        // "back rank" would be taken for the command `back`, and "back-rank" is not.
        let names = topics.map(|it| it.name().get(language)).map(|name| {
            let is_ambiguous = cx.is_command(split_word(name).0);
            joined(name.split(' '), if is_ambiguous { "-" } else { " " })
        });
        let list = cx.scene().localizer.render(&Message::Topics(&joined(names, ", ")));
        cx.say(Verbatim(list));
    }

    fn rating(&mut self, argument: &str, cx: &mut Context) {
        if argument.is_empty() {
            self.record.with(cx, |_, _| ());
            return cx.say(Message::Standing(self.record.rating, self.record.cards));
        }
        match argument.parse().ok().filter(|it| Topic::RATINGS.contains(it)) {
            None => cx.say(RATING.usage()),
            rating => self.switch(Training { rating, ..self.options }, cx),
        }
    }

    fn describe_last(&self, cx: &mut Context) {
        let moves = self.game.moves();
        match self.game.position_at(moves.len().saturating_sub(1)).zip(moves.last()) {
            Some((before, &mv)) => describe::say_move(&before, mv, cx),
            None => cx.say(crate::apps::chess::text::Message::StartingPosition),
        }
    }
}
