//! The top of the search: iterative deepening, the use of time, and a level's slips.

use super::Report;
use super::candidate::{Candidate, worth};
use super::node::Window;
use super::order::Picker;
use super::outlook::root_reduction;
use super::score::{INFINITE, MATE, WON, is_mate};
use super::tree::{Tree, in_danger};
use crate::chess::{Color, Move, Position, Role};

/// Until this move every level has a whim of at least [`OPENING_WHIM`], so that openings vary.
const OPENING_MOVES: u32 = 5;
const OPENING_WHIM: u32 = 30;
/// From this depth on, the score is first sought within [`ASPIRATION`] of the last one.
const ASPIRING_DEPTH: i32 = 3;
const ASPIRATION: i32 = 10;
/// An only move is searched this deep, for the sake of its score.
const SETTLED_DEPTH: i32 = 4;

impl Tree<'_> {
    /// Searches one ply deeper at a time until a limit is reached.
    #[inline(never)]
    pub(super) fn deepen(mut self) -> Report {
        let position = &self.request.line.position;
        let choices = self.choices().count();
        let Some(first) = self.choices().next() else {
            let lost = position.in_check() || position.king(position.turn()).is_none();
            self.report.score = if lost { -MATE } else { 0 };
            return self.report;
        };
        let takes_king = self.choices().find(|mv| position.role_at(mv.to()) == Some(Role::King));
        if let Some(mv) = takes_king {
            self.adopt(mv, MATE - 1);
            self.report.depth = 1;
            return self.report;
        }
        self.adopt(first, 0);
        self.stand(position, in_danger(position));

        let mut steady = 0;
        for depth in 1..=self.request.depth.min(self.request.plies as u8) {
            let favourite = self.report.best();
            self.aspire(depth.into());
            if self.stopped {
                break;
            }
            self.report.depth = depth;
            self.consult();
            steady = if self.report.best() == favourite { steady + 1 } else { 0 };
            if self.stopped || self.has_seen_enough(choices, steady) {
                break;
            }
        }
        self.settle_count();
        if let Some(mv) = self.oversight() {
            self.adopt(mv, self.report.score);
        }
        self.report
    }

    fn may_choose(&self, mv: Move) -> bool {
        self.request.only.is_empty() || self.request.only.contains(&mv)
    }

    fn choices(&self) -> impl Iterator<Item = Move> {
        self.request.line.position.legal_moves().filter(|&mv| self.may_choose(mv))
    }

    fn adopt(&mut self, mv: Move, score: i32) {
        self.report.line.clear();
        self.report.line.extend([mv]);
        self.report.score = score;
    }

    /// Whether a player would move now, after `steady` iterations with the same favourite.
    fn has_seen_enough(&self, choices: usize, steady: u32) -> bool {
        let aim_ms = self.request.clock.and_then(|clock| clock.aim_ms);
        let depth = i32::from(self.report.depth);
        let obvious =
            (choices == 1 && depth >= SETTLED_DEPTH) || MATE - self.report.score.abs() + 4 <= depth;
        let playing = aim_ms.is_some() || self.request.level.is_some();
        (playing && obvious)
            || (!self.request.selective && self.report.score >= MATE - depth)
            || aim_ms.is_some_and(|aim| self.elapsed_ms >= aim / 8 * (12 - steady.min(6)))
    }

    /// One iteration. A narrow window is quicker, and is widened until the score falls inside.
    fn aspire(&mut self, depth: i32) {
        let mut margin = ASPIRATION;
        let mut window = match self.report.best() {
            Some(best) if depth >= ASPIRING_DEPTH && !is_mate(self.report.score) => {
                let expected = self.report.score + self.whim(best);
                Window { alpha: expected - margin, beta: expected + margin }
            }
            _ => Window::FULL,
        };
        loop {
            let score = self.try_choices(window, depth);
            margin *= 2;
            if self.stopped {
                return;
            } else if score <= window.alpha {
                window.alpha = (score - margin).max(-INFINITE);
            } else if score >= window.beta {
                window.beta = (score + margin).min(INFINITE);
            } else {
                return;
            }
        }
    }

    /// Returns the best score, whim included. A move that raises `alpha` goes into the report at
    /// once, so that an unfinished iteration is not wasted.
    fn try_choices(&mut self, mut window: Window, depth: i32) -> i32 {
        let position = &self.request.line.position;
        let mut picker =
            Picker::new(0, self.report.best().unwrap_or(Move::NONE), Move::NONE, self.context());
        let (mut best_score, mut count) = (-INFINITE, 0);
        while let Some(candidate @ Candidate { mv, .. }) =
            picker.next(position, &mut self.engine.moves, &self.engine.history)
        {
            if !self.may_choose(mv) {
                continue;
            }
            count += 1;
            let whim = self.whim(mv);
            let sober =
                Window { alpha: add_whim(window.alpha, -whim), beta: add_whim(window.beta, -whim) };
            let mut after = *position;
            self.enter(position, Some(candidate), &mut after, picker.end());
            let deeper = depth - 1 + i32::from(after.in_check());
            let score = if count == 1 {
                -self.search(&after, sober.flipped(), deeper, false)
            } else {
                let late = if self.request.selective && candidate.is_quiet() {
                    root_reduction(depth, count)
                } else {
                    0
                };
                self.challenge(&after, sober, deeper, late, true)
            };
            self.leave();
            if self.stopped {
                break;
            }
            let liking = add_whim(score, whim);
            best_score = best_score.max(liking);
            if liking > window.alpha {
                window.alpha = liking;
                self.extend_line(mv);
                let line = self.engine.lines[0].into_iter().take_while(|&mv| mv != Move::NONE);
                self.report.line = line.collect();
                // Beyond the window a score shows only which side of it the truth is on.
                self.report.score = if is_mate(score) { score } else { score.min(sober.beta) };
                if liking >= window.beta {
                    break;
                }
            }
        }
        best_score
    }

    /// The centipawns by which the level overrates `mv`.
    fn whim(&self, mv: Move) -> i32 {
        let Some(level) = self.request.level else { return 0 };
        let position = &self.request.line.position;
        let mut range = u32::from(level.habits().whim);
        if position.fullmove_number() <= OPENING_MOVES {
            range = range.max(OPENING_WHIM);
        }
        // Against a lone king a whim would drown the small steps that lead to mate.
        if position.by_color(!position.turn()).len() == 1 {
            range /= 16;
        }
        self.roll(mv.to_bits(), range) as i32
    }

    /// Now and then, the move that looks best to someone who forgets that there is a reply.
    fn oversight(&mut self) -> Option<Move> {
        if self.roll(0, 100) >= self.request.level?.habits().oversights.into()
            || self.report.score == MATE - 1
        {
            return None;
        }
        let position = &self.request.line.position;
        self.choices().max_by_key(|&mv| appeal(position, mv) + self.whim(mv))
    }

    /// A number below `bound`, fixed by the seed, the point in the game, and `salt`.
    fn roll(&self, salt: u16, bound: u32) -> u32 {
        let position = &self.request.line.position;
        let moment = u64::from(position.fullmove_number()) << 16 | u64::from(salt);
        let mut bits = position.key();
        for word in [self.request.seed, moment, 0] {
            bits = (bits ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            bits ^= bits >> 32;
        }
        ((bits >> 48) as u32 * bound) >> 16
    }
}

/// Mates keep their order, and stay apart from every other score.
fn add_whim(score: i32, whim: i32) -> i32 {
    if is_mate(score) { score } else { (score + whim).clamp(1 - WON, WON - 1) }
}

/// What catches a beginner's eye: a capture, a check, and a piece going forward.
fn appeal(position: &Position, mv: Move) -> i32 {
    let mut after = *position;
    after.play_unchecked(mv);
    let loot = position.role_at(mv.to()).map_or(0, worth) + mv.promotion().map_or(0, worth);
    let climb = i32::from(mv.to().rank()) - i32::from(mv.from().rank());
    let advance = match (position.role_at(mv.from()), position.turn()) {
        (Some(Role::King), _) => -2,
        (_, Color::White) => climb,
        (_, Color::Black) => -climb,
    };
    loot + 60 * i32::from(in_danger(&after)) + 15 * advance
}
