//! Going through a game with the engine, and writing what it finds into the tree.

use core::cmp::Reverse;
use core::fmt::Display;
use core::iter::successors;

use heapless::Vec;

use super::fault::{Fault, Outlook};
use super::{Evaluation, Summary, Verdict, WinChance};
use crate::chess::engine::{Line, Report, Search};
use crate::chess::opening::Opening;
use crate::chess::tactics::Motif;
use crate::chess::tree::{Node, Tree, TreeError};
use crate::chess::{Color, Move};

/// A second look takes so many times the nodes of the first.
const CLOSER: u64 = 5;
/// The plies of a better line, unless it takes more to show what it wins.
const BETTER_PLIES: usize = 3;
/// 8 MB, which a whole game does not fill.
const TABLE_ENTRIES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pass {
    /// Every position is evaluated.
    Survey,
    /// The positions before and after a move that seemed bad are searched again, and it is judged.
    Scrutiny,
}

/// A review of a game's main line. It asks for one search at a time, and borrows nothing between.
///
/// The tree gains an [`Evaluation`] after each move, a glyph and a better line for each bad one, and
/// tags for the opening and each side's accuracy. Its main line must not change meanwhile.
///
/// Both passes go from the last move to the first, so that the hash table knows what came of a move.
///
/// # Examples
///
/// ```
/// use parlour_core::chess::engine::{Engine, Entry, Signal};
/// use parlour_core::chess::review::Review;
/// use parlour_core::chess::tree::{Node, Tree};
///
/// let (mut tree, mut node) = (Tree::reopen([0; 1024]), Node::ROOT);
/// for mv in ["e2e4", "e7e5", "d1h5", "e8e7", "h5e5"] {
///     node = tree.add(node, mv.parse()?)?;
/// }
/// let (mut engine, mut table) = (Engine::new(), [Entry::EMPTY; 1000]);
/// let mut review = Review::new(tree.view(), 1000);
/// while let Some(search) = review.search(tree.view()) {
///     let report = engine.search(&search, &mut table, &mut |_| Signal::Continue { elapsed_ms: 0 });
///     review.record(&mut tree.view_mut(), &report);
/// }
/// assert!(tree.pgn().to_string().contains("Ke7 $4 {[%eval #1]} (2... "));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review {
    nodes: u64,
    pass: Pass,
    /// The position to search next, and the plies that lead to it.
    at: Option<Node>,
    ply: u32,
    plies: u32,
    /// What the second look found one ply later, if it was taken there.
    later: Option<Outlook>,
    is_whole: bool,
}

impl Review {
    /// The nodes of a first look with which a game takes a few seconds on a desktop.
    pub const NODES: u64 = 40_000;

    /// A review that searches every position to `nodes`, and the doubtful ones five times as far.
    pub fn new(tree: Tree<&[u8]>, nodes: u64) -> Self {
        let (at, plies) = (Some(tree.line_end(Node::ROOT)), tree.main_line().count() as u32);
        Self { nodes, pass: Pass::Survey, at, ply: plies, plies, later: None, is_whole: true }
    }

    /// What to search next, or `None` once the review is over.
    pub fn search(&self, tree: Tree<&[u8]>) -> Option<Search> {
        let search = search_at(tree, self.at?);
        Some(match self.pass {
            Pass::Survey if self.ply == self.plies => search.nodes(self.nodes).afresh(),
            Pass::Survey => search.nodes(self.nodes),
            Pass::Scrutiny => search.nodes(self.nodes.saturating_mul(CLOSER)),
        })
    }

    /// Takes the answer to [`search`](Self::search), and returns the move that it shows to be bad.
    pub fn record(&mut self, tree: &mut Tree<&mut [u8]>, report: &Report) -> Option<Fault> {
        let node = self.at?;
        let turn = tree.position(node).turn();
        let mut evaluation = Evaluation::of(report.score(), turn);
        // If the best move was played, the search after it has seen further, and the fault lies earlier.
        if let Some(next) = tree.next(node).filter(|&next| tree.mv(next) == report.best())
            && let Some(after) = Evaluation::at(tree, next)
            && Verdict::of(evaluation.chance(turn), after.chance(turn)).is_some()
        {
            evaluation = after;
        }
        if evaluation.write(tree, node).is_err() {
            (self.at, self.is_whole) = (None, false);
            return None;
        }
        let mut fault = None;
        if self.pass == Pass::Scrutiny {
            let outlook = Outlook::new(report.pv(), report.score());
            fault = self.judge(tree, node, &outlook);
            self.later = Some(outlook);
        }
        self.advance(tree.view(), turn);
        if self.at.is_none() {
            self.is_whole &= write_tags(tree).is_ok();
        }
        fault
    }

    /// Writes the `reason` for a fault before its better line, unless a comment stands there.
    pub fn comment(&mut self, tree: &mut Tree<&mut [u8]>, fault: &Fault, reason: impl Display) {
        if let Some(node) = fault.better.filter(|&node| tree.starting_comment(node).is_empty()) {
            self.is_whole &= tree.set_starting_comment(node, reason).is_ok();
        }
    }

    /// Whether there is nothing more to search.
    pub const fn is_over(&self) -> bool {
        self.at.is_none()
    }

    /// Whether the tree has had room for everything so far.
    pub const fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// About how much is done, from 0 to 100.
    pub fn percent(&self) -> u8 {
        let of_pass = 50 * u64::from(self.plies - self.ply) / (u64::from(self.plies) + 1);
        if self.is_over() { 100 } else { 50 * self.pass as u8 + of_pass as u8 }
    }

    /// Goes back to the next position that wants a search, from one where it is the `turn` of a side.
    fn advance(&mut self, tree: Tree<&[u8]>, mut turn: Color) {
        while let Some(node) = self.at {
            if self.ply == 0 && self.pass == Pass::Survey {
                (self.pass, self.at) = (Pass::Scrutiny, Some(tree.line_end(node)));
                (self.ply, turn) = (self.plies, tree.position(tree.line_end(node)).turn());
            } else {
                (self.at, self.ply, turn) = (tree.parent(node), self.ply.saturating_sub(1), !turn);
            }
            let is_wanted = |node| {
                verdict(tree, node, !turn).is_some()
                    || tree.next(node).is_some_and(|next| verdict(tree, next, turn).is_some())
            };
            if self.pass == Pass::Survey || self.at.is_some_and(is_wanted) {
                return;
            }
            self.later = None;
        }
    }

    /// Marks the move that was played at `node`, if it is bad.
    fn judge(&mut self, tree: &mut Tree<&mut [u8]>, node: Node, best: &Outlook) -> Option<Fault> {
        let (before, next) = (tree.position(node), tree.next(node)?);
        let (verdict, played) = (verdict(tree.view(), next, before.turn())?, tree.mv(next)?);
        let later = self.later.as_ref();
        let allowed = later.and_then(|it| Motif::after(&before, played, &it.line, it.score));
        let best = best.clone();
        let mut fault = Fault { node: next, verdict, better: None, before, played, best, allowed };
        let plies = if fault.missed().is_some() { usize::MAX } else { BETTER_PLIES };
        let written = tree.add_nag(next, verdict.nag()).and_then(|()| {
            fault.best.line.iter().take(plies).try_fold(node, |parent, &mv| {
                tree.add(parent, mv).inspect(|&added| _ = fault.better.get_or_insert(added))
            })
        });
        self.is_whole &= written.is_ok();
        // Among the game's own variations, an evaluation tells this one from the others.
        if let Some(added) = fault.better.filter(|_| tree.children(node).count() > 2) {
            self.is_whole &=
                Evaluation::of(fault.best.score, before.turn()).write(tree, added).is_ok();
        }
        Some(fault)
    }
}

/// The verdict on a node's move, which `mover` made, by the evaluations before and after it.
pub(crate) fn verdict(tree: Tree<&[u8]>, node: Node, mover: Color) -> Option<Verdict> {
    let [before, after] = chances(tree, node, mover)?;
    Verdict::of(before, after).filter(|_| tree.mv(node) != Some(Move::NULL))
}

/// The first move of the best variation that stands in for a node's move.
pub(crate) fn better(tree: Tree<&[u8]>, node: Node) -> Option<Node> {
    let parent = tree.parent(node)?;
    let (mover, others) =
        (tree.position(parent).turn(), tree.children(parent).filter(|&it| it != node));
    others.min_by_key(|&it| Reverse(Evaluation::at(&tree, it).map(|it| it.chance(mover))))
}

/// The chances of `mover` before and after a node's move.
pub(crate) fn chances(tree: Tree<&[u8]>, node: Node, mover: Color) -> Option<[WinChance; 2]> {
    let chance = |node| Some(Evaluation::at(&tree, node)?.chance(mover));
    Some([chance(tree.parent(node)?)?, chance(node)?])
}

/// A search of a node's position, with no limit.
///
/// In play the engine takes any repetition for a draw. Here only a third occurrence is one: to
/// repeat a won position once throws nothing away.
#[inline(never)] // Keeps the moves out of the search's stack frame.
pub(crate) fn search_at(tree: Tree<&[u8]>, node: Node) -> Search {
    let reversible = (tree.position(node).halfmove_clock() as usize).min(Line::PLIES);
    let earlier = successors(Some(node), |&node| tree.parent(node));
    let moves = earlier.clone().map_while(|node| tree.mv(node).filter(|&mv| mv != Move::NULL));
    let moves: Vec<Move, { Line::PLIES }> = moves.take(reversible).collect();
    let mut line = Line::new(tree.position(earlier.clone().nth(moves.len()).unwrap_or(node)));
    let played = moves.iter().rev().try_for_each(|&mv| line.play(mv));
    debug_assert!(played.is_ok(), "a tree's moves are legal");
    for index in (0..line.past.len()).rev() {
        if !line.past[..index].contains(&line.past[index]) {
            line.past[index] ^= u32::MAX;
        }
    }
    Search::of_line(line).table(TABLE_ENTRIES)
}

/// Adds each side's accuracy, and the opening unless the game names one.
fn write_tags(tree: &mut Tree<&mut [u8]>) -> Result<(), TreeError> {
    let moves = tree.main_line().filter_map(|node| tree.mv(node));
    if let Some(opening) = Opening::reached(&tree.start(), moves) {
        let lacks = |name| matches!(tree.tag(name), None | Some("" | "?"));
        let (lacks_eco, lacks_name) = (lacks("ECO"), lacks("Opening"));
        if lacks_eco {
            tree.set_tag("ECO", opening.eco())?;
        }
        if lacks_name {
            tree.set_tag("Opening", opening.name())?;
        }
    }
    for (side, name) in Color::ALL.into_iter().zip(["WhiteAccuracy", "BlackAccuracy"]) {
        if let Some(summary) = Summary::of(tree.view(), side) {
            tree.set_tag(name, summary.accuracy)?;
        }
    }
    Ok(())
}
