//! One player's games, with what their reviews have found.

use std::collections::HashMap;

use parlour_core::apps::{keep_mistake, unsolved_mistakes};
use parlour_core::chess::{Color, Move, Position};
use parlour_core::console::GameKind;
use parlour_core::console::app::Context;

use crate::library::facts::Facts;
use crate::library::findings::{Findings, Mistake, Play};
use crate::library::{GameId, Library, Query, Result, View, family};

/// The puzzles' record is small, so no more of these mistakes wait there at a time.
const WAITING_PUZZLES: usize = 8;
/// So many mistakes are tried at once. Most are no tactics.
const TRIED_PUZZLES: usize = 100;

#[derive(Debug)]
pub(super) struct Played {
    pub(super) game: GameId,
    pub(super) identity: u64,
    pub(super) side: Color,
    pub(super) facts: Facts,
    /// Its [`family`].
    pub(super) opening: String,
    /// Stands for the site whose ratings it has. 0 is for anywhere else.
    pub(super) site: usize,
}

#[derive(Debug, Default)]
pub(super) struct Career {
    /// The oldest first.
    pub(super) games: Vec<Played>,
    pub(super) findings: HashMap<u64, Findings>,
}

impl Career {
    pub(super) fn read(view: &View, query: &Query) -> Result<Self> {
        let hits = view.find(query)?;
        let identities = view.identities(&hits.iter().map(|it| it.game).collect::<Vec<_>>())?;
        let mut games = Vec::new();
        for (hit, identity) in hits.into_iter().zip(identities) {
            let (game, captions, row) = (hit.game, view.captions(hit.game)?, hit.game.index.into());
            let heading = captions.heading(row);
            if let Some(side) =
                hit.side.filter(|_| heading.game == GameKind::Chess.name() && heading.result != "?")
            {
                let source = view.source(game);
                let site = ["lichess:", "chess.com:"]
                    .iter()
                    .position(|it| source.starts_with(it))
                    .map_or(0, |it| it + 1);
                let opening = family(heading.opening).into();
                games.push(Played {
                    game,
                    identity,
                    side,
                    facts: captions.facts(row),
                    opening,
                    site,
                });
            }
        }
        // The folder has its newest game first, and an import its oldest.
        games.sort_by_key(|it| {
            let index = if it.game.is_imported() { it.game.index } else { !it.game.index };
            (it.facts.when(), it.game.segment, index)
        });
        Ok(Self { games, findings: view.findings()? })
    }

    /// The reviewed games, the oldest first, each with the player's part in it.
    pub(super) fn reviewed(&self) -> impl DoubleEndedIterator<Item = (&Played, &Play)> {
        self.games
            .iter()
            .filter_map(|it| Some((it, &self.findings.get(&it.identity)?.0[it.side as usize])))
    }

    /// For each position, the latest mistake that was made there, and the number of games with one.
    pub(super) fn slips(&self) -> HashMap<u64, (&Played, &Mistake, usize)> {
        let mut slips = HashMap::<_, (&Played, &Mistake, usize)>::new();
        for (game, play) in self.reviewed().rev() {
            let mut seen = Vec::new();
            for mistake in &play.mistakes {
                if !seen.contains(&mistake.position) {
                    seen.push(mistake.position);
                    slips.entry(mistake.position).or_insert((game, mistake, 0)).2 += 1;
                }
            }
        }
        slips
    }

    /// Makes puzzles of some mistakes, the repeated and then the latest, and returns how many.
    pub(super) fn deal(&mut self, library: &mut Library, cx: &mut Context) -> Result<usize> {
        let room = WAITING_PUZZLES.saturating_sub(unsolved_mistakes(cx));
        let slips = self.slips();
        let mut mistakes: Vec<_> = (self.reviewed().rev())
            .flat_map(|(game, play)| play.mistakes.iter().map(move |it| (game, it)))
            .filter(|(_, it)| room > 0 && !it.is_dealt)
            .collect();
        mistakes.sort_by_key(|(_, it)| slips.get(&it.position).is_none_or(|it| it.2 < 2));
        let (view, mut tried, mut dealt) = (library.view()?, Vec::new(), 0);
        for (played, mistake) in mistakes.into_iter().take(TRIED_PUZZLES) {
            // A puzzle begins with the opponent's move, so a game's first move makes none.
            if let Some(ply) = mistake.ply.checked_sub(1)
                && let Some((before, provocation)) = move_at(&view, played.game, ply)?
            {
                let better: Vec<_> =
                    mistake.better.iter().filter_map(|&it| Move::from_saved(it)).collect();
                dealt += usize::from(keep_mistake(&before, provocation, &better, cx));
            }
            tried.push((played.identity, played.side, mistake.ply));
            if dealt == room {
                break;
            }
        }
        drop(view);
        for &(identity, side, ply) in &tried {
            let play = self
                .findings
                .get_mut(&identity)
                .into_iter()
                .flat_map(|it| &mut it.0[side as usize].mistakes);
            play.filter(|it| it.ply == ply).for_each(|it| it.is_dealt = true);
        }
        if !tried.is_empty() {
            library.keep_findings(
                tried.iter().filter_map(|it| Some((it.0, self.findings.get(&it.0)?))),
            )?;
        }
        Ok(dealt)
    }
}

/// The move that a game has after so many plies, and the position before it.
pub(super) fn move_at(view: &View, game: GameId, ply: u32) -> Result<Option<(Position, Move)>> {
    let (mut position, moves) = view.main_line(game)?;
    let played = moves.iter().take(ply as usize).try_for_each(|&mv| position.replay(mv));
    Ok(played.ok().and(moves.get(ply as usize)).map(|&mv| (position, mv)))
}
