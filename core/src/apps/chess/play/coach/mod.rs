//! The coach: a warning before a blunder stands, the opponent's threat, and hints in steps.

mod hint;
mod text;
mod warning;

use core::fmt::{self, Display};
use core::iter::once;

pub(crate) use hint::{Hint, Idea};
pub(super) use warning::{Doubt, Warning};

use super::Chess;
use super::computer::Request;
use crate::apps::chess::board::{Marks, notation};
use crate::apps::chess::demo::Demo;
use crate::chess::engine::{GameLine, Report, Search};
use crate::chess::tactics::{Motif, Witness, best_capture};
use crate::chess::{ArrowColor, Move, Position, Rules};
use crate::console::app::Setting;
use crate::console::app::{
    Argument, CommandSpec, Context, Game as _, Preference, Scene, Words, read_yes_or_no,
};
use crate::console::table::{Strength, Tier};
use text::Message;

/// 0 until the player has chosen, then [`OFF`] or [`ON`].
const CHOICE: Preference = Preference::Coach;
const OFF: u8 = 1;
const ON: u8 = 2;

pub(super) const SETTING: Setting = Setting {
    label: Words::new("Coach", "Тренер", "Προπονητής"),
    summary: Words::new(
        "Warns you before a blunder, and gives hints step by step.",
        "Предупреждает о зевках и подсказывает по шагам.",
        "Προειδοποιεί πριν από σοβαρό λάθος, και βοηθά βήμα βήμα.",
    ),
    values: Setting::OFF_ON,
    chosen: |scene| usize::from(scene.preference(CHOICE) == ON),
    choose: |index, cx| cx.prefer(CHOICE, [OFF, ON][index]),
};

/// The coach is offered against a computer no stronger than these.
const EASY_LEVEL: u8 = 3;
const EASY_RATING: u16 = 1200;

/// The nodes of a first search and of the one that confirms it: a third of a second on a Pico, and a
/// second. They see the tactics that a beginner can be shown.
const GLANCE: u64 = 8_000;
const NODES: u64 = 24_000;

pub(super) const COACH: CommandSpec = CommandSpec::new(
    Words::new("coach", "тренер", "προπονητής"),
    Words::new(
        "turns warnings of blunders, and hints in steps, on or off",
        "предупреждения о зевках и подсказки по шагам: вкл или выкл",
        "προειδοποιήσεις για γκάφες και υποδείξεις σε βήματα: ναι ή όχι",
    ),
)
.takes(Argument::OneOf(&["on", "off"]));

pub(super) const THREAT: CommandSpec = CommandSpec::new(
    Words::new("threat", "угроза", "απειλή"),
    Words::new(
        "says what your opponent threatens",
        "чем грозит соперник",
        "λέει τι απειλεί ο αντίπαλος",
    ),
)
.aliases(&["threats", "угрозы"])
.until_over()
.needs_leave();

impl Chess {
    /// Its words and its idea of a blunder are those of the FIDE laws.
    fn can_be_coached(&self) -> bool {
        self.record.game.position().rules() == Rules::Fide
    }

    fn has_coach(&self, cx: &Context) -> bool {
        self.can_be_coached() && cx.scene().preference(CHOICE) == ON
    }

    /// To a player who has never chosen, and has picked an easy opponent.
    pub(super) fn offer_coach(&self, cx: &mut Context) {
        let is_easy =
            self.table.seats.computer().is_some_and(|(_, difficulty)| match difficulty.0 {
                Strength::Named(tier) => tier == Tier::Easy,
                Strength::Level(level) => level <= EASY_LEVEL,
                Strength::Rating(rating) => rating <= EASY_RATING,
                Strength::Max => false,
            });
        let is_undecided = cx.scene().preference(CHOICE) == 0 && !cx.scene().is_script();
        if is_easy && is_undecided && self.can_be_coached() && !self.is_over() {
            cx.say(Message::Offer);
        }
    }

    /// With no argument, it switches over.
    pub(super) fn switch_coach(&mut self, argument: &str, cx: &mut Context) {
        match argument.is_empty().then(|| !self.has_coach(cx)).or(read_yes_or_no(argument)) {
            _ if !self.can_be_coached() => cx.say(crate::console::text::Message::NotInThisGame),
            Some(is_on) => {
                cx.prefer(CHOICE, if is_on { ON } else { OFF });
                cx.say(Message::Switched(is_on));
            }
            None => cx.say(COACH.usage()),
        }
    }

    /// Takes the search for a hint. Without the coach, the move is said at once.
    pub(super) fn found_hint(&mut self, report: &Report, cx: &mut Context) {
        let Some(mut hint) = Hint::of(self.record.game.position(), report) else { return };
        if !self.can_be_coached() {
            hint = hint.without_idea();
        }
        if self.has_coach(cx) {
            self.state(cx).hint = Some(hint);
            self.continue_hint(cx);
        } else {
            self.state(cx).marks = hint.give_move(self.record.game.position(), cx);
        }
    }

    /// Gives the next step, if a hint has been begun in this position.
    pub(super) fn continue_hint(&mut self, cx: &mut Context) -> bool {
        let state = &mut self.ports[cx.port() as usize];
        let marks = state.hint.as_mut().map(|hint| hint.give(self.record.game.position(), cx));
        marks.map(|marks| state.marks = marks).is_some()
    }

    pub(super) fn request_threat(&mut self, cx: &mut Context) {
        self.return_to_present(cx);
        if !self.can_be_coached() {
            cx.say(crate::console::text::Message::NotInThisGame);
        } else if !self.table.seats.holds(cx.port(), self.turn()) {
            cx.say(crate::console::text::Message::HintOnYourTurn);
        } else if self.record.game.position().in_check() {
            self.state(cx).marks = self.record.game.position().checkers().into();
            cx.say(Message::Idea(Idea::Check));
        } else {
            self.request(Request::Threat(None), cx);
        }
    }

    /// The position if the player could pass.
    fn passed(&self) -> Position {
        let mut position = *self.record.game.position();
        let passed = position.replay(Move::NULL);
        debug_assert!(passed.is_ok(), "a king in check has no other threat to look for");
        position
    }

    pub(super) fn threat_search(&self, seen: Option<Witness>) -> Search {
        Search::of_line(GameLine::new(self.passed())).pico().nodes(if seen.is_some() {
            NODES
        } else {
            GLANCE
        })
    }

    pub(super) fn say_threat(&mut self, seen: Option<Witness>, report: &Report, cx: &mut Context) {
        let (position, pv) = (self.passed(), report.pv());
        let motif = Motif::of(&position, pv, report.score());
        let Some(seen) = seen else {
            return self.request(Request::Threat(Some(Motif::witness(motif))), cx);
        };
        // What a move comes to may be unclear, but then it is wrong to deny the threat.
        let is_threat = |&mv: &Move| motif.is_some() || best_capture(&position) == Some(mv);
        let (threat, motif) =
            (report.best().filter(is_threat), motif.and_then(|it| it.confirmed_by(seen)));
        let Some(mv) = threat else { return cx.say(Message::NoThreat) };
        self.state(cx).marks = Marks::arrow(mv, ArrowColor::Red);
        cx.say(Message::Threat(motif, &line(&cx.scene(), &position, &[mv])));
        if let Some((Motif::Wins { trade, .. }, role)) = motif.zip(position.captured_by(mv))
            && trade.won.iter().all(|(won, _)| won < role)
        {
            cx.say(Message::TakesFirst(role));
        }
        let moves = Motif::proof(motif, pv).iter().copied();
        self.state(cx).demo = Demo::new(self.record.game.position(), once(Move::NULL).chain(moves));
    }

    /// Whether Enter plays out a warning or a threat, rather than picking what the arrows are on.
    pub(super) fn has_reason_to_show(&self, cx: &Context) -> bool {
        let (scene, state) = (cx.scene(), &self.ports[cx.port() as usize]);
        let is_asked = state.warning.is_some() || state.demo.is_running();
        let is_picking = if is_asked { scene.is_on_buttons() } else { scene.has_focus() };
        !is_picking && !state.demo.is_empty()
    }

    /// The next move of the line behind the last warning or threat.
    pub(super) fn show_reason(&mut self, cx: &mut Context) {
        let state = &mut self.ports[cx.port() as usize];
        state.dialog = None;
        if state.demo.step(self.record.game.position(), cx) {
            self.note_help(cx);
        }
    }
}

/// Legal moves from `start`, in the port's letters and with no numbers.
pub(crate) fn line<'a>(
    scene: &Scene,
    start: &'a Position,
    moves: &'a [Move],
) -> impl Display + use<'a> {
    let letters = notation::shown_letters(scene);
    fmt::from_fn(move |f| {
        let (mut position, mut gap) = (*start, "");
        moves.iter().try_for_each(|&mv| {
            write!(f, "{}{}", core::mem::replace(&mut gap, " "), position.san_in(mv, letters))?;
            position.play_unchecked(mv);
            Ok(())
        })
    })
}
