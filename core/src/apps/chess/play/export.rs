//! The game as FEN and PGN: its record, with the tags that the table gives it now.

use core::fmt::{self, Display, Write};

use super::Chess;
use crate::apps::chess::{analysis, color_of, import};
use crate::chess::opening::Opening;
use crate::chess::pgn::{Overlay, TreeWriter};
use crate::chess::tree::{Tree, TreeError};
use crate::chess::{Ending, Outcome};
use crate::console::Difficulty;
use crate::console::app::{Context, Player, Scene, Verbatim};
use crate::console::table::{Name, Strength};
use crate::console::widgets::Page;
use crate::start::{Source, Study};

/// Room for a start, two names, the longest opening's name and the short tags.
type Tags = Tree<[u8; 640]>;

/// A listing pauses at the first line end after so many bytes, or else at twice as many.
const LISTED_BYTES: usize = 1024;

/// The name of a computer player that has been given none.
pub(crate) const COMPUTER: &str = "Parlour";

impl Chess {
    /// Prints the position, or starts from the one that is given with the same players.
    pub(super) fn fen(&mut self, argument: &str, cx: &mut Context) {
        if argument.is_empty() {
            cx.say_unbroken(Verbatim(self.view(&cx.scene()).position.fen()));
        } else if self.table.remote.peer.is_some() {
            cx.say(crate::console::text::Message::NotInThisGame);
        } else {
            import::start_from(
                argument,
                self.record.game.start().rules(),
                self.table.terms(cx.port()),
                cx,
            );
        }
    }

    pub(super) fn show_pgn(&mut self, cx: &mut Context) {
        self.state(cx).listing = Some(self.with_pgn(&cx.scene(), |tree, _| TreeWriter::new(&tree)));
        cx.begin_listing();
    }

    pub(super) fn list_pgn(&mut self, out: &mut Page) -> bool {
        let scene = out.scene;
        let Some(mut writer) = self.ports[scene.port as usize].listing else { return false };
        let has_more = self.with_pgn(scene, |tree, overlay| {
            let mut out = Meter { out, bytes: 0, is_at_line_end: false };
            while out.bytes < if out.is_at_line_end { LISTED_BYTES } else { 2 * LISTED_BYTES } {
                if writer.write_played(&tree, overlay, &mut out) != Ok(true) {
                    return false;
                }
            }
            true
        });
        self.ports[scene.port as usize].listing = Some(writer);
        has_more
    }

    pub(super) fn pgn(&self, scene: &Scene) -> impl Display {
        fmt::from_fn(move |f| {
            self.with_pgn(scene, |tree, overlay| {
                let mut writer = TreeWriter::new(&tree);
                while writer.write_played(&tree, overlay, f)? {}
                Ok(())
            })
        })
    }

    /// Goes on at the analysis board, from the position that the port is looking at.
    #[inline(never)]
    pub(super) fn analyse(&self, wants_review: bool, cx: &mut Context) {
        if self.table.remote.peer.is_some() && !self.is_over() {
            return cx.say(crate::console::text::Message::GameGoesOn);
        } else if wants_review && self.record.game.moves().is_empty() {
            return cx.say(analysis::text::Message::NothingToReview);
        }
        self.note_help(cx);
        let (tags, ply) = (self.new_tags(&cx.scene()), self.view(&cx.scene()).ply);
        let own = (!self.table.is_shared())
            .then(|| color_of(self.table.seats.player_at(cx.port(), Player::One)));
        let source = Source::Record(&self.record, tags.view());
        analysis::open(Study { ply, own, wants_review, ..Study::of(source) }, cx);
    }

    #[inline(never)] // Keeps the tags out of the callers' stack frames.
    fn with_pgn<R>(&self, scene: &Scene, write: impl FnOnce(Tree<&[u8]>, &Overlay) -> R) -> R {
        let tags = self.new_tags(scene);
        let (tree, overlay) = self.record.to_write(scene.workspace, tags.view());
        write(tree, &overlay)
    }

    fn new_tags(&self, scene: &Scene) -> Tags {
        let mut tags = Tags::reopen([0; _]);
        let recorded = Tree::reopen(if self.record.has_tree() { scene.workspace } else { &[] });
        let fitted = tags.restart(self.record.game.start());
        let fitted = fitted.and_then(|()| self.add_tags(recorded, scene, &mut tags));
        debug_assert!(fitted.is_ok(), "the tags have their room");
        tags
    }

    /// Adds the tags that the record lacks, and those that play has changed.
    fn add_tags(
        &self,
        recorded: Tree<&[u8]>,
        scene: &Scene,
        tags: &mut Tags,
    ) -> Result<(), TreeError> {
        let (game, table) = (&self.record.game, &self.table);
        let known = |name| recorded.tag(name).filter(|value| !matches!(*value, "" | "?"));
        let mut set = |name, value: &dyn Display| tags.set_tag(name, value);

        if let Some((year, month, day)) = scene.cover.date.filter(|_| known("Date").is_none()) {
            set("Date", &format_args!("{year:04}.{month:02}.{day:02}"))?;
        }
        for player in Player::BOTH {
            let [side, kind, level] = color_of(player)
                .pick(["White", "WhiteType", "WhiteLevel"], ["Black", "BlackType", "BlackLevel"]);
            let seat = &table.seats[player];
            match (seat.name.get(), known(side)) {
                // A seat holds only the start of a long name.
                (Some(_), Some(whole)) if Name::new(whole) == seat.name => {}
                (Some(name), _) => set(side, &name)?,
                (None, None) if seat.difficulty().is_some() => set(side, &COMPUTER)?,
                (None, _) => {}
            }
            if let Some(difficulty) = seat.difficulty() {
                set(kind, &"program")?;
                set(level, &level_name(difficulty))?;
            }
        }
        let opening = Opening::reached(game.start(), game.moves().iter().copied());
        let opening = opening.filter(|_| !game.has_arbiter());
        if let Some(opening) = opening.filter(|_| known("ECO").or(known("Opening")).is_none()) {
            set("ECO", &opening.eco())?;
            set("Opening", &opening.name())?;
        }
        if game.outcome().map(Outcome::score) != recorded.result().map(Outcome::score) {
            set("Result", &game.outcome().map_or("*", Outcome::score))?;
            // The record's own tag stays, unless it tells of an end that play has replaced.
            let is_own =
                known("Termination").is_some_and(|it| !it.eq_ignore_ascii_case("unterminated"));
            match game.outcome().map(|outcome| outcome.ending) {
                _ if is_own && recorded.result().is_none() => {}
                Some(Ending::Timeout) => set("Termination", &"time forfeit")?,
                Some(Ending::Declared) => {}
                Some(_) => set("Termination", &"normal")?,
                None if known("Termination").is_some() => set("Termination", &"unterminated")?,
                None => {}
            }
        }
        match table.clock.map(|it| (it.control.base_seconds, it.control.increment_seconds)) {
            Some((time, 0)) => set("TimeControl", &time),
            Some((time, increment)) => set("TimeControl", &format_args!("{time}+{increment}")),
            None => Ok(()),
        }
    }
}

/// A level in the words that `new chess` takes.
fn level_name(difficulty: Difficulty) -> impl Display {
    fmt::from_fn(move |f| match difficulty.0 {
        Strength::Named(tier) => f.write_str(tier.name()),
        Strength::Level(level) => level.fmt(f),
        Strength::Max => f.write_str("max"),
        Strength::Rating(rating) => write!(f, "rating {rating}"),
    })
}

/// Passes text on, and knows how far it has come.
struct Meter<'a> {
    out: &'a mut dyn Write,
    bytes: usize,
    is_at_line_end: bool,
}

impl Write for Meter<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.bytes += text.len();
        self.is_at_line_end = text.bytes().last().map_or(self.is_at_line_end, |it| it == b'\n');
        self.out.write_str(text)
    }
}
