//! The command `state`: a hunt's map in the eight lines of [`Battleship8x8::state`].

use super::Battleship;
use super::game::Battle;
use crate::battleship::Battleship8x8;
use crate::console::app::{CommandSpec, Context, Words};
use crate::console::widgets::Page;

pub(super) const STATE: CommandSpec = CommandSpec::new(
    Words::new("state", "состояние", "κατάσταση"),
    Words::new(
        "prints the map of a hunt on 8x8, with its ships if you gave it",
        "напечатать карту охоты 8×8; заданную вами — с кораблями",
        "τυπώνει τον χάρτη του σόλο 8×8, με τα πλοία αν τον δώσατε εσείς",
    ),
);

impl Battleship {
    /// A random map keeps the ships that have not been hit to itself, until the hunt is over.
    fn map(&self) -> Option<Battleship8x8> {
        let Battle::Hunt { hunt, is_given, .. } = &self.game else { return None };
        let map = hunt.as_map();
        let known = if *is_given || self.game.is_over() { u64::MAX } else { map.shots };
        Some(Battleship8x8 { ships: map.ships & known, ..map })
    }

    pub(super) fn show_map(&self, cx: &mut Context) {
        if self.map().is_some() { cx.begin_listing() } else { cx.say(STATE.usage()) }
    }

    pub(super) fn print_map(&self, page: &mut Page) {
        if let Some(map) = self.map() {
            page.put(format_args!("{}\n", map.state()));
        }
    }
}
