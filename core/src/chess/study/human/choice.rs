//! Choosing a move: list the candidates, look into each, and draw one.

use core::mem;

use heapless::Vec;

use super::features::Glance;
use super::manners::{self, Gesture};
use super::policy::Policy;
use super::temperament::Temperament;
use super::time::Clock;
use super::{Rating, book};
use crate::chess::engine::{Report, Score, Search, Searcher, Signal};
use crate::chess::review::WinChance;
use crate::chess::study::exponential;
use crate::chess::{Move, Position, Rules};

/// The moves that are considered at first sight. The search may add one.
const CANDIDATES: usize = 7;
/// Enough to look one ply ahead in all but the wildest positions.
const FIRST_ITERATION: u64 = 1_000;
/// Enough to find how a lone king is driven to the edge.
const MATING_NODES: u32 = 1_500;
/// In so many first moves, even the most scattered beginner plays what catches the eye.
const OPENING_MOVES: u32 = 8;
const OPENING_FOCUS: u32 = 150;

/// A player of some rating, about to make one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Human {
    rating: Rating,
    temperament: Temperament,
    seed: u64,
    recent: [Option<Move>; 2],
    clock: Option<Clock>,
}

/// A [`Human`]'s move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The search of the chosen move, which is its [`best`](Report::best).
    pub report: Report,
    /// How long a person would have taken, the search included. Without a clock it is 0.
    pub think_ms: u32,
}

/// A move, with its logit in 256ths.
type Candidates = Vec<(Move, i32), { CANDIDATES + 1 }>;

impl Human {
    /// Unless it is short of time, its move depends on the game and `seed` alone.
    pub fn new(rating: Rating, seed: u64) -> Self {
        Self { rating, temperament: Temperament::of(rating), seed, recent: [None; 2], clock: None }
    }

    /// Tells it the game's moves so far. The last two draw its eye.
    pub fn after(self, moves: &[Move]) -> Self {
        let mut latest = moves.iter().rev().copied();
        let reply = latest.next();
        Self { recent: [latest.next(), reply], ..self }
    }

    /// Tells it the time on its clock.
    pub fn clock(self, remaining_ms: u32, increment_ms: u32) -> Self {
        Self { clock: Some(Clock { remaining_ms, increment_ms }), ..self }
    }

    /// Plays with another temperament than the rating's.
    #[cfg(feature = "tuning")]
    pub fn temperament(self, temperament: Temperament) -> Self {
        Self { temperament, ..self }
    }

    /// Chooses a move in the position of `search`, by several short searches.
    ///
    /// The arguments are those of [`Searcher::search`]. It searches as a Pico does.
    pub fn search(
        &self,
        searcher: &mut dyn Searcher,
        search: &Search,
        watch: &mut dyn FnMut(&Report) -> Signal,
    ) -> Choice {
        let limit_ms = self.clock.map_or(u32::MAX, Clock::search_ms);
        let mut thinker = Thinker { searcher, search, watch, limit_ms, is_stopped: false };
        let position = search.position();
        let nodes = self.temperament.nodes;

        let (report, doubt) = if let Some(mv) = self.book_move(search) {
            (thinker.look(Some(mv), nodes), 0)
        } else if position.by_color(!position.turn()).len() == 1
            && self.roll(position, 4, 100) < self.temperament.technique
        {
            (thinker.look(None, MATING_NODES + 2 * nodes), 10)
        } else {
            let best = thinker.look(None, 2 * nodes);
            self.deliberate(&mut thinker, best)
        };
        let (number, mood) = (position.fullmove_number(), self.roll(position, 1, 101));
        Choice { report, think_ms: self.clock.map_or(0, |it| it.think_ms(number, doubt, mood)) }
    }

    /// Whether it resigns, or offers a draw, now that `report` has chosen its move in `position`.
    pub fn gesture(&self, position: &Position, report: &Report) -> Option<Gesture> {
        if manners::is_hopeless(position, report.score()) {
            (self.roll(position, 5, 100) < self.temperament.resigns).then_some(Gesture::Resign)
        } else {
            manners::is_dead(position, report.score()).then_some(Gesture::OfferDraw)
        }
    }

    /// Follows the book as often as people do. The rest of the time the policy has its say.
    fn book_move(&self, search: &Search) -> Option<Move> {
        let position = Some(search.position()).filter(|it| it.rules() == Rules::Fide)?;
        let shares = choices(search).map(|mv| (mv, book::share(position, mv, self.rating)));
        draw(shares, self.roll(position, 2, 255))
    }

    /// Draws a candidate. Returns its search, and the percentage of draws that would have differed.
    fn deliberate(&self, thinker: &mut Thinker<'_>, best: Report) -> (Report, u32) {
        let (Temperament { nodes, caution, focus, .. }, position) =
            (self.temperament, thinker.search.position());
        let is_opening =
            position.fullmove_number() <= OPENING_MOVES && position.occupied().len() > 24;
        let focus = if is_opening { focus.max(OPENING_FOCUS) } else { focus };
        let mut candidates = self.candidates(thinker.search, best.best());
        for (mv, logit) in &mut candidates {
            let score = thinker.look(Some(*mv), nodes).score();
            if thinker.is_stopped {
                return (best, 0);
            }
            *logit = (*logit * focus as i32 + worth(score) * caution as i32) / 100;
        }
        let most = candidates.iter().map(|&(_, logit)| logit).max().unwrap_or(0);
        let odds = |logit: i32| exponential::decay(most.abs_diff(logit).saturating_mul(256));
        let total = candidates.iter().map(|&(_, logit)| odds(logit)).sum();
        let lots = candidates.iter().map(|&(mv, logit)| ((mv, odds(logit)), odds(logit)));
        match draw(lots, self.roll(position, 3, total)) {
            Some((mv, odds)) => (thinker.look(Some(mv), nodes), 100 - 100 * odds / total),
            None => (best, 0),
        }
    }

    /// The moves that the policy likes most, and the one that the search `found`.
    #[inline(never)]
    fn candidates(&self, search: &Search, found: Option<Move>) -> Candidates {
        let glance = Glance::new(search.position(), self.recent);
        let policy = Policy::new(&glance, self.rating);
        let mut candidates = Candidates::new();
        for mv in choices(search).filter(|&mv| Some(mv) != found) {
            let logit = policy.logit(mv);
            let place = candidates.partition_point(|&(_, other)| other >= logit);
            let inserted = candidates.insert(place, (mv, logit));
            debug_assert!(inserted.is_ok(), "there is one place to spare");
            candidates.truncate(CANDIDATES);
        }
        candidates.extend(found.map(|mv| (mv, policy.logit(mv))));
        candidates
    }

    /// A number below `bound`, fixed by the seed, the point in the game, and `salt`.
    fn roll(&self, position: &Position, salt: u64, bound: u32) -> u32 {
        let words = [self.seed, position.zobrist_hash(), position.fullmove_number().into(), salt];
        let hash = book::hash(words);
        ((u64::from(hash) * u64::from(bound)) >> 32) as u32
    }
}

/// Runs the searches of one move, and remembers when time is up.
struct Thinker<'a> {
    searcher: &'a mut dyn Searcher,
    search: &'a Search,
    watch: &'a mut dyn FnMut(&Report) -> Signal,
    limit_ms: u32,
    is_stopped: bool,
}

impl Thinker<'_> {
    /// Searches one move, or all, to the end of the iteration that reaches `nodes`.
    #[inline(never)]
    fn look(&mut self, only: Option<Move>, nodes: u32) -> Report {
        let nodes = u64::from(nodes);
        let mut search =
            self.search.clone().multi_pv(1).pico().afresh().nodes(2 * nodes + FIRST_ITERATION);
        if let Some(mv) = only {
            search = search.only(&[mv]);
        }
        let mut depth = 0;
        self.searcher.search(&search, &mut |report| {
            let signal = (self.watch)(report);
            self.is_stopped |=
                !matches!(signal, Signal::Continue { elapsed_ms } if elapsed_ms <= self.limit_ms);
            let is_deeper = mem::replace(&mut depth, report.depth()) < report.depth();
            let is_enough =
                if self.is_stopped { depth > 0 } else { is_deeper && report.nodes() >= nodes };
            if is_enough { Signal::Stop } else { Signal::Continue { elapsed_ms: 0 } }
        })
    }
}

fn choices(search: &Search) -> impl Iterator<Item = Move> {
    search.position().legal_moves().filter(|&mv| search.allows(mv))
}

/// The item whose share `lot` falls in, when the shares are laid end to end.
fn draw<T>(mut shares: impl Iterator<Item = (T, u32)>, mut lot: u32) -> Option<T> {
    let found = shares.find(|&(_, share)| lot.checked_sub(share).map(|left| lot = left).is_none());
    found.map(|(item, _)| item)
}

/// What a score is worth to the mover, in hundredths of a point of win chance. Material and a quick
/// mate count on top, so that a game that is won is also finished.
fn worth(score: Score) -> i32 {
    let extra = match score {
        Score::Centipawns(lead) => lead.clamp(-2_000, 2_000),
        Score::Mate(moves) if moves > 0 => 2_000 + 2_000 / moves,
        Score::Mate(_) => -3_000,
    };
    i32::from(WinChance::of(score).basis_points()) + extra
}
