//! What a list shows of a saved game, and which games a search finds.

use core::fmt::Write;

use heapless::String;

use crate::apps::chess::play::COMPUTER;
use crate::apps::{AllApps, battleship, chess};
use crate::console::Heading;
use crate::console::app::{AppList, Player, contains_word};
use crate::console::store::save::Envelope;

/// The longest name of an opening, with its code.
const OPENING_BYTES: usize = 160;

/// In the place of the second player of a game for one.
pub(super) const NOBODY: &str = "—";

impl Heading<'_> {
    /// Whether each of the words is somewhere in it, whatever their case.
    pub fn matches(&self, words: &str) -> bool {
        let is_found = |word| self.fields().iter().any(|field| contains_word(field, word));
        words.split_whitespace().all(is_found)
    }

    /// Shows `visit` the heading of a save. False if it is damaged.
    #[inline(never)] // Keeps the texts out of the callers' stack frames.
    pub fn of_save(bytes: &[u8], is_finished: bool, visit: &mut dyn FnMut(&Heading<'_>)) -> bool {
        let opened = Envelope::open(bytes).ok().and_then(|envelope| {
            let (kind, _) = AllApps::CATALOG.summarize(envelope.body)?;
            Some((kind, envelope.seating()?.1, envelope.body))
        });
        let Some((kind, cover, body)) = opened else { return false };
        let (mut date, mut opening) = (String::<12>::new(), String::<OPENING_BYTES>::new());
        if let Some((year, month, day)) = cover.date {
            _ = write!(date, "{year:04}.{month:02}.{day:02}");
        }
        let (named, outcome) = chess::play::save::outline(body).unwrap_or_default();
        named.into_iter().for_each(|named| _ = write!(opening, "{named}"));
        // The ends that take more than the last position to see are all draws.
        let is_drawn = is_finished && chess::is_chess(kind);
        let battle = battleship::save::outline(body);
        let result = match battle {
            Some((_, Some(Player::One))) => "1-0",
            Some((_, Some(Player::Two))) => "0-1",
            Some((_, None)) if is_finished => "",
            _ => outcome.map_or(if is_drawn { "1/2-1/2" } else { "*" }, |it| it.score()),
        };
        let [white, black] = Player::BOTH.map(|player| {
            let seat = &cover.players[player];
            seat.name.get().or(seat.difficulty().map(|_| COMPUTER)).unwrap_or_default()
        });
        let black = if battle.is_some_and(|(is_hunt, _)| is_hunt) { NOBODY } else { black };
        let game = kind.name();
        visit(&Heading { date: &date, game, white, black, result, opening: &opening });
        true
    }
}
