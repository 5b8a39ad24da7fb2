//! One search's state, and what every kind of node does with it: step, judge, and keep count.

use super::candidate::{Candidate, is_attacked};
use super::history::{Context, Gesture};
use super::network::Network;
use super::report::LINE_PLIES;
use super::score::{INFINITE, MATE};
use super::stack::MoveStack;
use super::sums::Sums;
use super::table::Table;
use super::{Engine, Entry, Report, Search, Signal, endgame};
use crate::chess::{Color, Move, Position, Rules};

/// Nodes between calls of the watcher: about 4 ms on a Pico. It has no bearing on the move chosen.
const WATCH_NODES: u32 = if cfg!(target_os = "none") { 64 } else { 1024 };

/// No evaluation is taken for a mate.
const LARGEST: i32 = 20_000;

/// What is known about one position on the current line.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Frame {
    /// The move that led here.
    pub(super) arrival: Gesture,
    /// Whether `sums` and `standing` are this position's. Some nodes end before they are needed.
    is_judged: bool,
    /// The last quiet move that refuted a position at this ply.
    pub(super) killer: Move,
    /// The evaluation, or `-INFINITE` in check.
    pub(super) standing: i16,
    /// Where this node's moves go on the move stack.
    pub(super) base: u16,
    /// How many plies back the same position could have stood.
    pub(super) reversible: u16,
    candidate: Candidate,
    sums: Sums,
}

impl Frame {
    pub(super) const ZERO: Self = Self {
        arrival: Gesture::NONE,
        killer: Move::NONE,
        standing: 0,
        base: 0,
        reversible: 0,
        is_judged: false,
        candidate: Candidate::NONE,
        sums: Sums::ZERO,
    };
}

/// The fields that every node touches come first, where a Cortex-M0+ reaches them in one load.
#[repr(C)]
pub(super) struct Tree<'a> {
    /// Once set, scores mean nothing and every node returns at once.
    pub(super) stopped: bool,
    pub(super) engine: &'a mut Engine,
    /// The distance of the current node from the root.
    pub(super) ply: usize,
    /// Nodes left before the watcher is called. `report.nodes` runs ahead by this many.
    allowance: u32,
    network: &'a Network,
    pub(super) table: Table<'a>,
    /// Where the root's key is in `engine.keys`.
    root_key: usize,
    pub(super) request: &'a Search,
    watch: &'a mut dyn FnMut(&Report) -> Signal,
    pub(super) elapsed_ms: u32,
    pub(super) report: Report,
}

impl<'a> Tree<'a> {
    pub(super) fn new(
        engine: &'a mut Engine,
        network: &'a Network,
        request: &'a Search,
        entries: &'a mut [Entry],
        watch: &'a mut dyn FnMut(&Report) -> Signal,
    ) -> Self {
        let afresh =
            request.afresh || (request.within_game && !request.line.follows(engine.last_root));
        engine.last_root = request.line.mark().filter(|_| request.within_game);
        engine.searches = if afresh { 1 } else { engine.searches.wrapping_add(1) };
        let mut table = Table::new(entries, request.table_entries, engine.searches);
        if afresh {
            table.clear();
            engine.history.clear();
            engine.corrections.clear();
        }
        let (position, past) = (&request.line.position, &request.line.past);
        engine.keys[..past.len()].copy_from_slice(past);
        engine.keys[past.len()] = position.key() as u32;
        for frame in &mut engine.frames {
            frame.killer = Move::NONE;
        }
        engine.frames[0].reversible = past.len() as u16;
        engine.frames[0].is_judged = false;
        engine.frames[0].sums.count(network, position);
        let report = Report {
            line: heapless::Vec::new(),
            score: 0,
            depth: 0,
            nodes: 0,
            budget: request.nodes,
            turn: position.turn(),
        };
        let root_key = past.len();
        Self {
            stopped: false,
            engine,
            ply: 0,
            allowance: 0,
            network,
            table,
            root_key,
            request,
            watch,
            elapsed_ms: 0,
            report,
        }
    }

    pub(super) fn frame(&mut self) -> &mut Frame {
        &mut self.engine.frames[self.ply]
    }

    /// Calls the watcher, applies the limits, and grants the next run of nodes.
    #[inline(never)]
    pub(super) fn consult(&mut self) {
        self.settle_count();
        match (self.watch)(&self.report) {
            Signal::Continue { elapsed_ms } => self.elapsed_ms = elapsed_ms,
            Signal::Stop => self.stopped = true,
        }
        let late = self.request.clock.is_some_and(|clock| self.elapsed_ms >= clock.limit_ms);
        let left = self.request.nodes - self.report.nodes;
        self.stopped |= left == 0
            || (late && (self.report.depth > 0 || self.report.nodes > Search::GLANCE_NODES));
        self.allowance = left.min(WATCH_NODES.into()) as u32;
        self.report.nodes += u64::from(self.allowance);
    }

    /// Makes `report.nodes` exact.
    pub(super) fn settle_count(&mut self) {
        self.report.nodes -= u64::from(core::mem::take(&mut self.allowance));
    }

    /// Steps down by `mv`, or by a pass if there is none, turning `position`, a copy of `before`,
    /// into the result. `base` is the end of the caller's moves on the move stack.
    ///
    /// The caller's [`verdict`](Self::verdict) has made sure that there is a frame to step to.
    #[inline(never)]
    pub(super) fn enter(
        &mut self,
        before: &Position,
        mv: Option<Candidate>,
        position: &mut Position,
        base: usize,
    ) {
        if self.allowance == 0 {
            self.consult();
        }
        self.allowance = self.allowance.saturating_sub(1);
        self.ply += 1;
        let Some([from, to, ..]) = self.engine.frames.get_mut(self.ply - 1..) else { return };
        (to.base, to.is_judged) = (base as u16, false);
        if let Some(candidate @ Candidate { mv, role, .. }) = mv {
            position.play_role(role, mv);
            to.arrival = Gesture::new(before.turn(), role, mv.to());
            to.reversible = if position.halfmove_clock() == 0 { 0 } else { from.reversible + 1 };
            to.candidate = candidate;
        } else {
            position.pass();
            (to.arrival, to.reversible) = (Gesture::NONE, 0);
        }
        self.engine.keys[self.root_key + self.ply] = position.key() as u32;
        if let Some(line) = self.engine.lines.get_mut(self.ply) {
            line[0] = Move::NONE;
        }
    }

    pub(super) fn leave(&mut self) {
        self.ply -= 1;
    }

    /// Judges the current position, unless it is in check, and keeps the score for the nodes below.
    #[inline(never)]
    pub(super) fn stand(&mut self, position: &Position, in_check: bool) -> i32 {
        if core::mem::replace(&mut self.frame().is_judged, true) {
            return self.frame().standing.into();
        }
        self.catch_up(position);
        let standing = if in_check { -INFINITE } else { self.judge(position) };
        self.frame().standing = standing as i16;
        standing
    }

    /// Carries the sums down to the current position.
    #[inline(always)]
    fn catch_up(&mut self, position: &Position) {
        if let [.., before, now] = &mut self.engine.frames[..=self.ply] {
            now.sums.copy(&before.sums);
            if !now.arrival.is_none() {
                now.sums.follow(self.network, now.candidate, position);
            }
        }
    }

    /// The evaluation of the current position for the side to move.
    #[inline(never)]
    fn judge(&self, position: &Position) -> i32 {
        if let Some(score) = endgame::hunt(position) {
            return score;
        }
        let Frame { sums, arrival, .. } = &self.engine.frames[self.ply];
        let raw = self.network.score(sums, position.turn());
        let score = endgame::temper(position, raw) + self.engine.corrections.of(position, *arrival);
        // A lead fades as the fifty-move rule draws near, which urges the leader to make progress.
        let idle = position.halfmove_clock().min(100) as i32;
        score.clamp(-LARGEST, LARGEST) * (256 - idle) / 256
    }

    /// The score of the current position, if the rules settle it or the search can go no deeper.
    #[inline(never)]
    pub(super) fn verdict(&mut self, position: &Position) -> Option<i32> {
        let frame = &self.engine.frames[self.ply];
        let simple = position.rules() == Rules::Simple;
        if simple && is_exposed(position, !position.turn()) {
            return Some(MATE - self.ply as i32 - 1);
        }
        if position.halfmove_clock() >= if simple { 150 } else { 100 } {
            let mated = position.in_check() && !position.has_moves();
            return Some(if mated { self.ply as i32 - MATE } else { 0 });
        }
        // What could be repeated once can be repeated again, so the first repetition is a draw.
        let now = self.root_key + self.ply;
        let mut back = 4;
        while back <= usize::from(frame.reversible) {
            if self.engine.keys[now - back] == self.engine.keys[now] {
                return Some(0);
            }
            back += 2;
        }
        (self.ply == self.request.plies
            || !MoveStack::has_room(frame.base.into(), self.request.plies))
        .then(|| {
            self.catch_up(position);
            self.judge(position)
        })
    }

    pub(super) fn context(&self) -> Context {
        let frames = &self.engine.frames;
        Context::new(frames[self.ply].arrival, frames[self.ply.saturating_sub(1)].arrival)
    }

    /// Makes `mv`, followed by the best line after it, the best line from the current position.
    #[inline(never)]
    pub(super) fn extend_line(&mut self, mv: Move) {
        if let Some([line, deeper @ ..]) = self.engine.lines.get_mut(self.ply..) {
            line[0] = mv;
            line[1..].copy_from_slice(
                &deeper.first().unwrap_or(&[Move::NONE; LINE_PLIES])[..LINE_PLIES - 1],
            );
        }
    }
}

/// Whether the mover must see to the king: check, or its like under the simple rules.
#[inline]
pub(super) fn in_danger(position: &Position) -> bool {
    position.in_check()
        || (position.rules() == Rules::Simple && is_exposed(position, position.turn()))
}

#[inline(never)]
fn is_exposed(position: &Position, color: Color) -> bool {
    position.king(color).is_some_and(|king| is_attacked(position, king, !color))
}
