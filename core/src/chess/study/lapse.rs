//! The beginner's faults that a finished game shows by itself, with no search: what was really
//! lost, and how.

use super::tactics::{Theme, Themes, best_capture, exchange, lead};
use crate::chess::{Color, Ending, Game, Move, Position, Role};

/// A mate within so many moves of the usual start is an early one.
const EARLY_MOVES: u32 = 15;
/// The least loss that counts, in pawns' worth.
const PIECE: i32 = 2;
/// A tactic, the reply, the capture, and a recapture.
const TACTIC_PLIES: usize = 4;

/// A kind of fault. Its number is its place in a player's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lapse {
    /// A piece was left where it could be taken at a gain, and was.
    HungPiece = 0,
    EarlyMate = 1,
    /// A mate in one was not played.
    MissedMate = 2,
    /// The opponent was stalemated, though behind.
    Stalemate = 3,
    /// A lone king was not mated.
    QueenEnding = 4,
    RookEnding = 5,
    BackRank = 6,
    Fork = 7,
    Pin = 8,
    Skewer = 9,
    Discovery = 10,
}

impl Lapse {
    pub(crate) const ALL: [Self; 11] = [
        Self::HungPiece,
        Self::EarlyMate,
        Self::MissedMate,
        Self::Stalemate,
        Self::QueenEnding,
        Self::RookEnding,
        Self::BackRank,
        Self::Fork,
        Self::Pin,
        Self::Skewer,
        Self::Discovery,
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lapses(u16);

impl Lapses {
    /// Those of `own` in a game that is over.
    pub(crate) fn of(game: &Game, own: Color) -> Self {
        let (mut lapses, mut position, moves) = (Self::default(), *game.start(), game.moves());
        // A piece that a tactic has won was not simply left hanging.
        let mut explained_until = 0;
        for (ply, &mv) in moves.iter().enumerate() {
            let (before, rest) = (position, &moves[ply + 1..]);
            position.play_unchecked(mv);
            if before.turn() != own {
                continue;
            }
            lapses.set(Lapse::MissedMate, !position.is_checkmate() && has_mate(&before));
            if ply >= explained_until
                && let Some(lapse) = loss(&before, &position, rest)
            {
                lapses.set(lapse, true);
                explained_until = ply + TACTIC_PLIES;
            }
        }
        lapses.note_ending(game, own);
        lapses
    }

    pub(crate) const fn contains(self, lapse: Lapse) -> bool {
        self.0 >> lapse as u16 & 1 == 1
    }

    const fn set(&mut self, lapse: Lapse, applies: bool) {
        self.0 |= (applies as u16) << lapse as u16;
    }

    fn note_ending(&mut self, game: &Game, own: Color) {
        let (end, plies) = (game.position(), game.moves().len());
        let Some(outcome) = game.outcome().filter(|it| it.winner != Some(own)) else { return };
        if outcome.ending == Ending::Checkmate {
            let before = game.position_at(plies.saturating_sub(1));
            let themes = before.map(|it| Themes::of(&it, &game.moves()[plies.saturating_sub(1)..]));
            self.set(Lapse::BackRank, themes.is_some_and(|it| it.contains(Theme::BackRank)));
            self.set(Lapse::EarlyMate, end.fullmove_number() <= EARLY_MOVES);
        } else if outcome.ending == Ending::Stalemate {
            self.set(Lapse::Stalemate, end.turn() != own && lead(end, own) >= PIECE);
        } else if end.by_color(!own).len() == 1 {
            let has = |role| !end.pieces(own, role).is_empty();
            self.set(Lapse::QueenEnding, has(Role::Queen));
            self.set(Lapse::RookEnding, has(Role::Rook) && !has(Role::Queen));
        }
    }
}

fn has_mate(position: &Position) -> bool {
    position.legal_moves().any(|mv| {
        let mut after = *position;
        after.play_unchecked(mv);
        after.is_checkmate()
    })
}

/// How the move from `before` to `after` lost a piece, if in the `rest` of the game it did.
fn loss(before: &Position, after: &Position, rest: &[Move]) -> Option<Lapse> {
    let (own, line) = (before.turn(), &rest[..rest.len().min(TACTIC_PLIES)]);
    let mut end = *after;
    line.iter().for_each(|&mv| end.play_unchecked(mv));
    // The game may have ended before a recapture.
    let due =
        || best_capture(&end).filter(|_| end.turn() == own).map_or(0, |it| exchange(&end, it));
    let lost = lead(before, own) - lead(&end, own);
    if lost < PIECE || lost - due() < PIECE {
        return None;
    }
    let (&reply, taken) = (line.first()?, lead(after, own) - lead(before, own));
    if after.captured_by(reply).is_some() && exchange(after, reply) - taken >= PIECE {
        return Some(Lapse::HungPiece);
    }
    let themes = Themes::of(after, &line[..line.len().min(TACTIC_PLIES - 1)]);
    let tactics = [
        (Theme::Fork, Lapse::Fork),
        (Theme::Skewer, Lapse::Skewer),
        (Theme::DiscoveredAttack, Lapse::Discovery),
        (Theme::Pin, Lapse::Pin),
    ];
    tactics.into_iter().find(|it| themes.contains(it.0)).map(|it| it.1)
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";

    #[test]
    fn a_game_shows_what_white_really_lost_and_how() {
        use Lapse::*;
        let games: [(&str, &str, &[Lapse]); 10] = [
            (START, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6", &[]),
            (START, "e4 e5 Nf3 Nc6 Nxe5 Nxe5 d4 Ng6", &[HungPiece]),
            (START, "f3 e5 g4 Qh4", &[EarlyMate]),
            ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 30", "Ra7 h6", &[MissedMate]),
            ("3r2k1/5pp1/7p/8/8/8/R4PPP/6K1 w - - 0 30", "Ra7 Rd1", &[BackRank]),
            ("7k/8/8/8/8/8/8/1K4Q1 w", "Qg6", &[Stalemate]),
            ("8/8/8/3k4/8/8/8/R3K3 w", "Ra4 Kc5", &[RookEnding]),
            ("6k1/pp4pp/8/8/3n4/8/PP3PPP/2R3K1 w", "a3 Ne2 Kf1 Nxc1 g3", &[Fork]),
            ("r5k1/5ppp/8/8/4K3/8/7P/4R3 w", "h3 Re8 Kd4 Rxe1 h4", &[Skewer]),
            // The recapture is due.
            ("3r2k1/5pp1/7p/8/8/7P/4KPP1/3R4 w", "g3 Rxd1", &[]),
        ];
        for (fen, moves, expected) in games {
            let mut game = Game::new(fen.parse().unwrap());
            moves
                .split(' ')
                .for_each(|it| game.play(game.position().read_move(it).unwrap()).unwrap());
            game.agree_draw();
            let lapses = Lapses::of(&game, Color::White);
            let found: Vec<_> = Lapse::ALL.into_iter().filter(|&it| lapses.contains(it)).collect();
            assert_eq!(found, expected, "{moves}");
        }
    }
}
