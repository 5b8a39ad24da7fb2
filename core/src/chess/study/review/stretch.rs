//! The searches of a review: which positions get how many nodes.

use core::iter::successors;
use core::ops::Range;

use heapless::Vec;

use super::find::Find;
use super::{Evaluation, Verdict};
use crate::chess::engine::{GameLine, Report, Score, Search};
use crate::chess::opening::Opening;
use crate::chess::tactics::{Motif, PLIES, Witness};
use crate::chess::tree::{Node, Tree};
use crate::chess::{Color, Move, Rules};

/// Longer stretches gain more from the hash table, and shorter ones share out better.
const POSITIONS: usize = 9;
/// Drops in the mover's chance, in hundredths of a point, that earn a second search and a third.
const SUSPECT: u16 = 400;
const CLOSE: Range<u16> = 800..2000;
/// 2 MB, which a stretch does not fill.
const TABLE_ENTRIES: usize = 1 << 18;

/// What the engine has made of a position of the main line.
#[derive(Clone, Debug)]
pub(super) struct Look {
    pub(super) node: Node,
    pub(super) turn: Color,
    pub(super) played: Option<Move>,
    /// How often it has been searched.
    pub(super) searches: u8,
    pub(super) line: Vec<Move, PLIES>,
    pub(super) score: Score,
    /// Whether a draw can be claimed in it.
    pub(super) is_drawn: bool,
    pub(super) find: Find,
    /// What the search before the last saw its line win, and win in answer to the move that led here.
    pub(super) wins: Witness,
    pub(super) punishes: Witness,
}

impl Look {
    fn record(&mut self, tree: Tree<&[u8]>, report: &Report) {
        let position = tree.position(self.node);
        if self.searches > 0 {
            let last = tree.parent(self.node).zip(tree.mv(self.node));
            let answer =
                |(parent, mv)| Motif::after(&tree.position(parent), mv, &self.line, self.score);
            self.punishes = Motif::witness(last.and_then(answer));
            self.wins = Motif::witness(Motif::of(&position, &self.line, self.score));
        }
        self.is_drawn = is_drawn_at(tree, self.node);
        self.score = if self.is_drawn { Score::Centipawns(0) } else { report.score() };
        self.line =
            report.pv().iter().copied().take(if self.is_drawn { 0 } else { PLIES }).collect();
        self.find = Find::of(&position, self.played, &self.line, self.score);
        self.searches += 1;
    }

    /// Its worth, given that of the position `after` the move that was played.
    pub(super) fn evaluation(&self, after: Option<Evaluation>) -> Evaluation {
        let own = Evaluation::of(self.score, self.turn);
        let Some(after) = after else { return own };
        // If the best move was played, the search after it has seen further, and the fault lies earlier.
        let is_best = self.played == self.line.first().copied();
        if is_best && Verdict::between(own, after, self.turn).is_some() { after } else { own }
    }

    /// How many searches it takes to judge the move from here, by what is known so far.
    fn doubt(&self, before: Evaluation, after: Evaluation) -> u8 {
        let drop = before.chance(self.turn).drop_to(after.chance(self.turn));
        match drop {
            _ if CLOSE.contains(&drop) => 3,
            _ if drop >= SUSPECT || Verdict::between(before, after, self.turn).is_some() => 2,
            _ => 1,
        }
    }
}

/// A few moves of a [`Review`](super::Review). Its searches begin afresh and depend on no other
/// stretch, so a game's stretches may be searched in any order, or all at once.
///
/// Each position gets a short search, the last one first, so that the hash table knows what came of
/// a move. Those round a move that seems bad get a longer one, and a third if the verdict is close.
/// Last, a best move that may have been hard to find is weighed against all the others.
#[derive(Clone, Debug)]
pub struct Stretch {
    nodes: u64,
    /// The last position comes last, and is also the first of the next stretch.
    pub(super) looks: Vec<Look, POSITIONS>,
    /// The one to search next.
    due: Option<usize>,
    /// Whether the verdicts stand, so that only rivals of the moves played are left to search.
    is_judged: bool,
}

impl Stretch {
    pub(super) fn ending_at(tree: Tree<&[u8]>, last: Node, nodes: u64) -> Self {
        let earlier = successors(Some(last), |&node| tree.parent(node)).take(POSITIONS);
        let look = |node| Look {
            node,
            turn: tree.position(node).turn(),
            played: tree.next(node).and_then(|next| tree.mv(next)),
            searches: 0,
            line: Vec::new(),
            score: Score::Centipawns(0),
            is_drawn: false,
            find: Find::Plain,
            wins: Witness::default(),
            punishes: Witness::default(),
        };
        let mut looks: Vec<Look, _> = earlier.map(look).collect();
        looks.reverse();
        Self { nodes, due: looks.len().checked_sub(1), is_judged: false, looks }
    }

    pub(super) fn earlier(&self, tree: Tree<&[u8]>) -> Option<Self> {
        let first = self.looks.first().filter(|it| it.node != Node::ROOT)?;
        Some(Self::ending_at(tree, first.node, self.nodes))
    }

    /// What to search next, or `None` once all is known.
    pub fn search(&self, tree: Tree<&[u8]>) -> Option<Search> {
        let look = &self.looks[self.due?];
        let mut search = search_at(tree, look.node).table(TABLE_ENTRIES);
        if self.is_judged {
            let rivals = search.line.position.legal_moves().filter(|&it| Some(it) != look.played);
            search.only.extend(rivals.take(Search::ONLY));
            return Some(search.nodes(self.nodes.saturating_mul(look.find.effort()?)));
        }
        let position = search.position();
        let is_plain = Opening::of(position).is_some() || position.legal_moves().nth(1).is_none();
        let nodes = match look.searches {
            0 if is_plain => self.nodes.div_ceil(4),
            0 => self.nodes,
            1 => self.nodes.saturating_mul(4),
            _ => self.nodes.saturating_mul(16),
        };
        let is_first = self.looks.iter().all(|it| it.searches == 0);
        Some(if is_first { search.afresh() } else { search }.nodes(nodes))
    }

    /// Takes the answer to [`search`](Self::search).
    pub fn record(&mut self, tree: Tree<&[u8]>, report: &Report) {
        let Some(look) = self.due.map(|at| &mut self.looks[at]) else { return };
        if self.is_judged {
            look.find = look.find.against(look.score, report.score());
        } else {
            look.record(tree, report);
        }
        let wanting = self.most_wanting();
        self.is_judged = wanting.is_none();
        // The move from the last position belongs to the next stretch.
        let own = &self.looks[..self.looks.len() - 1];
        self.due = wanting.or_else(|| own.iter().position(|it| it.find.effort().is_some()));
    }

    pub(super) const fn is_searched(&self) -> bool {
        self.due.is_none()
    }

    /// Of the positions that want another search, the last of those that have had the fewest.
    fn most_wanting(&self) -> Option<usize> {
        let (mut wanted, mut after) = ([1; POSITIONS + 1], None);
        for (at, look) in self.looks.iter().enumerate().rev() {
            let before = look.evaluation(after);
            wanted[at] = after.map_or(1, |after| look.doubt(before, after));
            (wanted[at + 1], after) = (wanted[at + 1].max(wanted[at]), Some(before));
        }
        let wanting =
            (0..self.looks.len()).rev().filter(|&at| self.looks[at].searches < wanted[at]);
        wanting.min_by_key(|&at| self.looks[at].searches)
    }
}

#[inline(never)] // Keeps the search out of the caller's stack frame.
fn is_drawn_at(tree: Tree<&[u8]>, node: Node) -> bool {
    is_drawn(&search_at(tree, node).line)
}

/// Whether a draw can be claimed at the end of a line from [`search_at`]. The engine looks for
/// draws only beyond its root.
pub(crate) fn is_drawn(line: &GameLine) -> bool {
    let position = &line.position;
    let is_third = line.past.contains(&(position.key() as u32));
    position.rules() == Rules::Fide
        && (is_third || position.halfmove_clock() >= 100)
        && position.has_moves()
}

/// A search of a node's position, with no limit.
///
/// In play the engine takes any repetition for a draw. Here only a third occurrence is one: to
/// repeat a won position once throws nothing away.
#[inline(never)] // Keeps the moves out of the search's stack frame.
pub(crate) fn search_at(tree: Tree<&[u8]>, node: Node) -> Search {
    let reversible = (tree.position(node).halfmove_clock() as usize).min(GameLine::PLIES);
    let earlier = successors(Some(node), |&node| tree.parent(node));
    let moves = earlier.clone().map_while(|node| tree.mv(node).filter(|&mv| mv != Move::NULL));
    let moves: Vec<Move, { GameLine::PLIES }> = moves.take(reversible).collect();
    let mut line = GameLine::new(tree.position(earlier.clone().nth(moves.len()).unwrap_or(node)));
    let played = moves.iter().rev().try_for_each(|&mv| line.play(mv));
    debug_assert!(played.is_ok(), "a tree's moves are legal");
    for index in (0..line.past.len()).rev() {
        if !line.past[..index].contains(&line.past[index]) {
            line.past[index] ^= u32::MAX;
        }
    }
    Search::of_line(line).table(1 << 20)
}
