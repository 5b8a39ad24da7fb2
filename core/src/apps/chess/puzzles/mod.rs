//! Puzzles and endgame drills, for one player. No game is saved: the player's progress is.

mod commands;
mod deal;
mod drill;
mod menu;
mod record;
mod screen;
mod solve;
mod text;
mod topic;

pub use record::{keep_mistake, unsolved_mistakes};

use super::board::entry::{self, CURSOR, Dialog};
use super::board::facing::Facing;
use super::board::{Marks, arrows, describe};
use super::play::coach::Hint;
use crate::chess::engine::Search;
use crate::chess::puzzle::drill::Drill;
use crate::chess::{Color, Game, Move, Position, Rules};
use crate::console::Port;
use crate::console::app::{
    App, Command, Context, Entry, Event, Expects, Input, Job, Key, Listed, Prompt, Refusal, Reset,
    Scene, Supplies,
};
use crate::console::widgets::{Form, Page, Surface};
use crate::job::{Finding, Work};
use crate::start::Training;
use record::PuzzleRecord;
use solve::Attempt;
use text::Message;

#[derive(Debug)]
pub struct Puzzles {
    options: Training,
    record: PuzzleRecord,
    exercise: Option<Exercise>,
    stage: Stage,
    game: Game,
    solver: Color,
    is_flipped: bool,
    /// Whether topics have just been listed, so that a name alone chooses one.
    has_listed: bool,
    dialog: Option<Dialog>,
    hint: Option<Hint>,
    marks: Marks,
}

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to move a puzzle to")]
enum Exercise {
    Puzzle(Attempt),
    Drill(Drill),
}

/// What happens next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// An exercise is chosen.
    Deal,
    /// The player moves.
    Solve,
    /// The puzzle's opponent moves.
    Reply,
    /// The engine looks for the answer to a wrong move.
    Refute,
    /// The wrong move is taken back, with its answer: to so many plies.
    Retract(u8),
    /// The solution plays itself.
    Show,
    /// The engine looks for a move in a drill: its own, or a hint.
    Search,
    /// The player asks for another.
    Done,
}

impl Default for Puzzles {
    fn default() -> Self {
        Self {
            options: Training::default(),
            record: PuzzleRecord::NEW,
            exercise: None,
            stage: Stage::Deal,
            game: Game::new(Position::new(Rules::Fide)),
            solver: Color::White,
            is_flipped: false,
            has_listed: false,
            dialog: None,
            hint: None,
            marks: Marks::NONE,
        }
    }
}

impl Puzzles {
    fn facing(&self, scene: &Scene) -> Facing {
        Facing::new(scene.style, self.solver == Color::Black, self.is_flipped)
    }

    /// Makes a legal move, and says it.
    fn play(&mut self, mv: Move, cx: &mut Context) {
        let before = *self.game.position();
        if self.game.replay(mv).is_ok() {
            self.hint = None;
            cx.next.changed();
            describe::say_move(&before, mv, cx);
        }
    }

    /// Goes on to `stage`. If that is the computer's, the eye has so long to follow first.
    fn go(&mut self, stage: Stage, pause_ms: u64, cx: &mut Context) {
        (self.stage, self.dialog, self.has_listed) = (stage, None, false);
        cx.hold_job(cx.scene().pause(pause_ms));
        cx.drop_question();
    }

    fn take(&mut self, input: Input, cx: &mut Context) {
        if let (Input::Line(name), true, None) = (input, self.has_listed, self.dialog)
            && let Ok(topic) = name.parse()
        {
            return self.switch(Training { topic, ..self.options }, cx);
        }
        let facing = self.facing(&cx.scene());
        match (self.stage, input) {
            (Stage::Done, Input::Enter) => self.next(cx),
            (Stage::Done, Input::Line(text)) => cx.complain(text, Message::NothingToSolve),
            (Stage::Solve, _) => {
                let mv = entry::take(input, self.game.position(), facing, &mut self.dialog, cx);
                match (mv, &self.exercise) {
                    (Some(mv), Some(Exercise::Puzzle(_))) => self.try_move(mv, cx),
                    (Some(mv), &Some(Exercise::Drill(drill))) => self.drill_move(drill, mv, cx),
                    _ => {}
                }
            }
            _ => {}
        }
    }
}

impl Listed for Puzzles {
    type Start<'a> = Training;

    const ENTRIES: &[Entry] = &[menu::ENTRY];
    const COMMANDS: &[Command<Self>] = commands::COMMANDS;

    fn open(&mut self, training: Training, _: &mut Supplies) -> Result<(), Refusal> {
        self.options = training;
        Ok(())
    }
}

impl App for Puzzles {
    fn entry(&self) -> &'static Entry {
        &Self::ENTRIES[0]
    }

    fn prompt(&self, scene: &Scene, form: &mut Form) -> Prompt {
        form.ask(match (self.dialog, &self.exercise) {
            (Some(dialog), _) => return dialog.ask(scene, form),
            (_, None) => Message::AskAnyTopic,
            _ if self.stage == Stage::Done => Message::AskNext,
            (_, Some(Exercise::Puzzle(_))) => Message::AskBestMove(self.solver),
            (_, Some(Exercise::Drill(_))) => {
                Message::AskMove(self.game.position().fullmove_number())
            }
        });
        let (during, after) = commands::buttons(self.exercise.as_ref());
        match self.stage {
            Stage::Done => Prompt::new(Expects::Enter, after),
            _ => Prompt::new(Expects::Move, during).on(CURSOR),
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match (event, self.stage) {
            (Event::Input(input), _) => self.take(input, cx),
            (Event::Key(Key::Char(' ')), Stage::Done) => self.analyse(cx),
            (Event::Pointer(it), _)
                if let Some(arrow) = arrows::drawn(it, self.facing(&cx.scene())) =>
            {
                self.marks.toggle(arrow)
            }
            (Event::Step, Stage::Deal) => self.deal(cx),
            (Event::Step, Stage::Retract(plies)) => self.retract(plies.into(), cx),
            (Event::Step, _) => self.follow_solution(cx),
            (Event::Work(Work::Ask(request)), stage) => {
                let nodes = if stage == Stage::Refute { solve::NODES } else { drill::NODES };
                *request = Some(Search::new(&self.game).pico().nodes(nodes).into());
            }
            (Event::Work(Work::Found(Finding { report, .. }, _)), _) => match self.exercise {
                Some(Exercise::Drill(drill)) => self.drill_found(drill, report, cx),
                _ => self.refute(report, cx),
            },
            _ => return false,
        }
        true
    }

    fn reset(&mut self, _: Port, reset: Reset) {
        self.dialog = None;
        if reset != Reset::Dialog {
            self.marks = Marks::NONE;
        }
    }

    fn draw(&self, surface: &mut Surface) {
        if self.exercise.is_some() {
            let panel = self.board(surface.scene).draw(surface);
            self.draw_panel(surface, panel);
        }
    }

    fn print(&self, page: &mut Page) {
        if self.exercise.is_some() {
            self.board(page.scene).print(page);
        }
    }

    fn job(&self, _: &Scene) -> Option<Job> {
        match self.stage {
            Stage::Solve | Stage::Done => None,
            Stage::Refute | Stage::Search => Some(Job::Search),
            Stage::Deal | Stage::Reply | Stage::Retract(_) | Stage::Show => Some(Job::Step),
        }
    }
}
