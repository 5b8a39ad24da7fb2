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

use core::fmt::{self, Formatter};

pub use deal::{PuzzleFile, PuzzleSource};
pub(super) use menu::Options;
pub(super) use record::keep_mistake;
pub use topic::Topic;

use super::chess::coach::Hint;
use super::chess::entry::{self, CURSOR, Dialog};
use super::chess::screen::Facing;
use super::chess::{describe, player_of};
use crate::chess::engine::{Report, Search};
use crate::chess::puzzle::drill::Drill;
use crate::chess::{Bitboard, Color, Game, Move, Position, Rules};
use crate::mode::{
    Command, Context, Draft, Expects, GameKind, GameSpec, Input, Job, Localize, Mode, Page, Plan,
    Player, Prompt, Reset, SaveFull, SaveReader, SaveWriter, Scene, Searching, Surface,
};
use crate::session::{Port, Session};
use crate::terminal::input::Key;
use record::Record;
use solve::Attempt;
use text::Message;

#[derive(Debug)]
pub struct Puzzles {
    options: Options,
    record: Record,
    exercise: Option<Exercise>,
    stage: Stage,
    game: Game,
    solver: Color,
    is_flipped: bool,
    /// Whether topics have just been listed, so that a name alone chooses one.
    has_listed: bool,
    dialog: Option<Dialog>,
    hint: Option<Hint>,
    /// The squares that were pointed out.
    marks: Bitboard,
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
            options: Options::default(),
            record: Record::NEW,
            exercise: None,
            stage: Stage::Deal,
            game: Game::new(Position::new(Rules::Fide)),
            solver: Color::White,
            is_flipped: false,
            has_listed: false,
            dialog: None,
            hint: None,
            marks: Bitboard::EMPTY,
        }
    }
}

impl Puzzles {
    /// The moves so far and the player's side, for the analysis board.
    pub(super) const fn game(&self) -> (&Game, Color) {
        (&self.game, self.solver)
    }

    fn facing(&self, scene: &Scene) -> Facing {
        Facing::new(scene.style, self.solver == Color::Black, self.is_flipped)
    }

    /// Makes a legal move, and says it.
    fn play(&mut self, mv: Move, cx: &mut Context) {
        let before = *self.game.position();
        if self.game.replay(mv).is_ok() {
            self.hint = None;
            cx.changed();
            describe::say_move(&before, mv, cx);
        }
    }

    /// Goes on to `stage`. If that is the computer's, the eye has so long to follow first.
    fn go(&mut self, stage: Stage, pause_ms: u64, cx: &mut Context) {
        (self.stage, self.dialog, self.has_listed) = (stage, None, false);
        cx.pause_computer(pause_ms);
        cx.drop_question();
    }
}

impl Mode for Puzzles {
    fn games() -> &'static [GameSpec] {
        menu::GAMES
    }

    fn commands() -> &'static [Command<Self>] {
        commands::COMMANDS
    }

    fn summarize(_: SaveReader) -> Option<(GameKind, u32)> {
        None
    }

    fn start(&mut self, plan: &Plan, draft: &mut Draft) {
        self.options = plan.options();
        draft.session.clock = None;
        draft.session.play_solo();
    }

    fn load(&mut self, _: SaveReader, _: &mut Draft) -> Option<()> {
        None
    }

    fn save(&self, _: &Scene, _: &mut SaveWriter) -> Result<(), SaveFull> {
        Err(SaveFull)
    }

    fn has_saves(&self) -> bool {
        false
    }

    fn turn(&self) -> Player {
        player_of(self.solver)
    }

    fn is_over(&self) -> bool {
        false
    }

    fn winner(&self) -> Option<Player> {
        None
    }

    fn has_acted(&self, _: Player) -> bool {
        true
    }

    fn has_begun(&self, _: &Session) -> bool {
        false
    }

    fn prompt(&self, _: &Scene) -> Prompt {
        let (during, after) = commands::buttons(self.exercise.as_ref());
        match self.dialog {
            Some(dialog) => dialog.prompt(),
            None if self.stage == Stage::Done => Prompt::new(Expects::Enter, after),
            None => Prompt::new(Expects::Move, during).on(CURSOR),
        }
    }

    fn question(&self, scene: &Scene, f: &mut Formatter<'_>) -> fmt::Result {
        let message = match (self.dialog, &self.exercise) {
            (Some(dialog), _) => return dialog.ask(scene, f),
            (_, None) => Message::AskAnyTopic,
            _ if self.stage == Stage::Done => Message::AskNext,
            (_, Some(Exercise::Puzzle(_))) => Message::AskBestMove(self.solver),
            (_, Some(Exercise::Drill(_))) => {
                Message::AskMove(self.game.position().fullmove_number())
            }
        };
        message.write(scene.localizer, f)
    }

    fn answer(&self, index: usize, scene: &Scene, f: &mut Formatter<'_>) -> fmt::Result {
        self.dialog.map_or(Ok(()), |dialog| dialog.label(index, scene, f))
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if let (Input::Line(name), true, None) = (input, self.has_listed, self.dialog)
            && let Ok(topic) = name.parse()
        {
            return self.switch(Options { topic, ..self.options }, cx);
        }
        let facing = self.facing(&cx.scene());
        match (self.stage, input) {
            (Stage::Done, Input::Enter) => self.next(cx),
            (Stage::Done, Input::Line(text)) => cx.complain(text, Message::NothingToSolve),
            (Stage::Solve, _) => {
                match (
                    entry::take(input, self.game.position(), facing, &mut self.dialog, cx),
                    &self.exercise,
                ) {
                    (Some(mv), Some(Exercise::Puzzle(_))) => self.try_move(mv, cx),
                    (Some(mv), &Some(Exercise::Drill(drill))) => self.drill_move(drill, mv, cx),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    /// The space bar opens the analysis board.
    fn press(&mut self, key: Key, cx: &mut Context) -> bool {
        let is_used = key == Key::Char(' ') && self.stage == Stage::Done;
        if is_used {
            self.analyse(cx);
        }
        is_used
    }

    fn reset(&mut self, _: Port, reset: Reset) {
        self.dialog = None;
        if reset != Reset::Dialog {
            self.marks = Bitboard::EMPTY;
        }
    }

    fn resign(&mut self, _: Player, cx: &mut Context) {
        self.give_up(cx);
    }

    fn print(&self, page: &mut Page) {
        if self.exercise.is_some() {
            self.board(page.scene).print(page);
        }
    }

    fn draw(&self, surface: &mut Surface) {
        if self.exercise.is_some() {
            let panel = self.board(surface.scene).draw(surface);
            self.draw_panel(surface, panel);
        }
    }

    fn job(&self, _: &Scene) -> Option<Job> {
        match self.stage {
            Stage::Solve | Stage::Done => None,
            Stage::Refute | Stage::Search => Some(Job::Search),
            Stage::Deal | Stage::Reply | Stage::Retract(_) | Stage::Show => Some(Job::Quick),
        }
    }

    fn play_computer(&mut self, cx: &mut Context) {
        match self.stage {
            Stage::Deal => self.deal(cx),
            Stage::Retract(plies) => self.retract(plies.into(), cx),
            _ => self.follow_solution(cx),
        }
    }

    fn searching(&mut self) -> Option<&mut dyn Searching> {
        Some(self)
    }
}

impl Searching for Puzzles {
    fn begin(&mut self, _: &mut Context) -> Option<Search> {
        let nodes = if self.stage == Stage::Refute { solve::NODES } else { drill::NODES };
        Some(Search::new(&self.game).pico().nodes(nodes))
    }

    fn finish(&mut self, report: &Report, _: u32, cx: &mut Context) {
        match self.exercise {
            Some(Exercise::Drill(drill)) => self.drill_found(drill, report, cx),
            _ => self.refute(report, cx),
        }
    }
}
