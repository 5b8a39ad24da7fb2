//! What a game against the computer does for the player's [`path`].

use super::Chess;
use super::computer::rating_of;
use crate::apps::chess::{color_of, is_untouched};
use crate::apps::lessons::path;
use crate::chess::lapse::Lapses;
use crate::console::app::{App as _, Context, Game as _, GameKind, Player};
use crate::console::table::Strength;

/// How much of the game the path has heard of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Course {
    /// It has been opened, and nobody has sat down yet.
    New,
    /// It was saved, and nobody has sat down yet.
    #[default]
    Resumed,
    UnderWay,
    /// Its end is noted, or is no news.
    Settled,
}

impl Chess {
    /// The computer's seat and rating, where a person plays against one that has a rating.
    fn rated_opponent(&self, cx: &Context) -> Option<(Player, u16)> {
        let (player, difficulty) =
            self.table.seats.computer().filter(|_| !cx.scene().is_script())?;
        let kind = self.entry().kind;
        match difficulty.0 {
            Strength::Rating(rating) => (kind == GameKind::Chess).then_some(rating),
            _ => rating_of(difficulty, kind),
        }
        .map(|rating| (player, rating))
    }

    /// Only a game from the usual start is rated.
    pub(super) fn begin_course(&mut self, cx: &mut Context) {
        if let (Course::New, Some((_, rating))) = (self.course, self.rated_opponent(cx)) {
            path::begin_game(rating, is_untouched(&self.record.game), cx);
        }
        if self.course != Course::Settled {
            self.course = if self.is_over() { Course::Settled } else { Course::UnderWay };
        }
    }

    /// The player has had a hint, opened the analysis board, or taken a move back.
    pub(super) fn note_help(&self, cx: &mut Context) {
        if self.course == Course::UnderWay && self.rated_opponent(cx).is_some() {
            path::unrate_game(cx);
        }
    }

    pub(super) fn end_course(&mut self, cx: &mut Context) {
        let (game, course) =
            (&self.record.game, core::mem::replace(&mut self.course, Course::Settled));
        // A game that is given up before both have moved says nothing of anybody.
        if let (Course::UnderWay, Some((computer, rating)), 2..) =
            (course, self.rated_opponent(cx), game.moves().len())
        {
            let score = self.winner().map_or(50, |it| if it == computer { 0 } else { 100 });
            path::end_game(rating, score, Lapses::of(game, color_of(!computer)), cx);
        }
    }
}
