//! Going through a game with the engine, and writing what it finds into the tree.

use core::cmp::Reverse;
use core::fmt::Display;
use core::iter::successors;

use super::stretch::Look;
use super::{Evaluation, Fault, Stretch, Summary, Verdict, WinChance};
use crate::chess::engine::{Report, Search};
use crate::chess::opening::Opening;
use crate::chess::pgn::nag_sign;
use crate::chess::tactics::PLIES;
use crate::chess::tree::{Node, Tree, TreeError};
use crate::chess::{Color, Move};

/// The plies of a better line, unless it takes more to show what it wins.
const BETTER_PLIES: usize = 3;
/// The room that an evaluation takes in a small tree, and a better line with its reason.
const EVALUATION_BYTES: usize = 19;
const BETTER_BYTES: usize = 300;

/// A review of a game's main line. It asks for one search at a time, and borrows nothing between.
///
/// The tree gains an [`Evaluation`] after each move, a glyph and a better line for each bad one, a
/// glyph for each that was hard to find, and tags for the opening and each side's accuracy. Its main line must not change meanwhile.
///
/// It goes from the last [`Stretch`] of the game to the first.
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
///     review.record(tree.view(), &report);
///     while review.annotate(&mut tree.view_mut()).is_some() {}
/// }
/// assert!(tree.pgn().to_string().contains("Ke7 $4 {[%eval #1]} (2... "));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review {
    /// `None` once the review is over.
    stretch: Option<Stretch>,
    /// The later stretch's look at the position that it shares with this one.
    shared: Option<Look>,
    /// The position that was annotated last.
    later: Option<(Look, Evaluation)>,
    /// The positions that are still to be annotated, and all of them.
    left: u32,
    positions: u32,
    is_whole: bool,
}

impl Review {
    /// The nodes of a first search with which a game takes under a second on a desktop.
    pub const NODES: u64 = 8_000;

    /// A review that searches a position to `nodes`, and a doubtful one several times as far.
    pub fn new(tree: Tree<&[u8]>, nodes: u64) -> Self {
        let stretch = Some(Stretch::ending_at(tree, tree.line_end(Node::ROOT), nodes));
        let positions = tree.main_line().count() as u32 + 1;
        Self { stretch, shared: None, later: None, left: positions, positions, is_whole: true }
    }

    /// What to search next. It is `None` once the review is over, and while there is more to
    /// [`annotate`](Self::annotate).
    pub fn search(&self, tree: Tree<&[u8]>) -> Option<Search> {
        self.stretch.as_ref()?.search(tree)
    }

    /// Takes the answer to [`search`](Self::search).
    pub fn record(&mut self, tree: Tree<&[u8]>, report: &Report) {
        self.stretch.iter_mut().for_each(|stretch| stretch.record(tree, report));
    }

    /// All the stretches of a new review, for a caller with threads to search them on.
    pub fn stretches<'a>(&self, tree: Tree<&'a [u8]>) -> impl Iterator<Item = Stretch> + use<'a> {
        successors(self.stretch.clone(), move |stretch| stretch.earlier(tree))
    }

    /// Takes back the next of the [`stretches`](Self::stretches), with its searches done.
    pub fn record_stretch(&mut self, searched: Stretch) {
        self.stretch = self.stretch.take().and(Some(searched));
    }

    /// Writes what has been found into the tree, as far as the next bad move, which it returns.
    /// Call it after each record, until it returns `None`.
    #[inline(never)] // Keeps the looks out of the callers' stack frames.
    pub fn annotate(&mut self, tree: &mut Tree<&mut [u8]>) -> Option<Fault> {
        loop {
            let stretch = self.stretch.as_mut().filter(|it| it.is_searched())?;
            if let [first] = &stretch.looks[..]
                && let Some(earlier) = stretch.earlier(tree.view())
            {
                (self.shared, self.stretch) = (Some(first.clone()), Some(earlier));
                return None;
            }
            let Some(look) = stretch.looks.pop() else {
                self.is_whole &= write_tags(tree).is_ok();
                self.stretch = None;
                return None;
            };
            let find = self.shared.as_ref().unwrap_or(&look).find;
            let mut look =
                self.shared.take().filter(|it| it.searches > look.searches).unwrap_or(look);
            let later = self.later.take();
            let evaluation = look.evaluation(later.as_ref().map(|it| it.1));
            if evaluation != look.evaluation(None) {
                look.line.clear(); // The game has refuted it.
            }
            if evaluation.write(tree, look.node).is_err() {
                (self.stretch, self.is_whole) = (None, false);
                return None;
            }
            self.left -= 1;
            look.find = find;
            let fault = later.and_then(|(later, _)| self.judge(tree, &look, &later));
            self.later = Some((look, evaluation));
            if fault.is_some() {
                return fault;
            }
        }
    }

    /// Writes the `reason` for a fault before its better line, unless a comment stands there, and
    /// with it the answer that shows that reason.
    pub fn comment(&mut self, tree: &mut Tree<&mut [u8]>, fault: &Fault, reason: impl Display) {
        if let Some(node) = fault.better.filter(|&node| tree.starting_comment(node).is_empty()) {
            self.is_whole &= tree.set_starting_comment(node, reason).is_ok()
                && super::refutation::write(tree, node, &fault.refutation).is_ok();
        }
    }

    /// Writes the [`Story`](super::Story) of the game before its first move, unless words stand there.
    pub fn sum_up(&mut self, tree: &mut Tree<&mut [u8]>, story: impl Display) {
        if tree.prose(Node::ROOT).is_none() {
            self.is_whole &= tree.set_prose(Node::ROOT, story).is_ok();
        }
    }

    /// Whether there is nothing more to search.
    pub const fn is_over(&self) -> bool {
        self.stretch.is_none()
    }

    /// Whether the tree has had room for everything so far.
    pub const fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// About how much is done, from 0 to 100.
    pub fn percent(&self) -> u8 {
        (100 * u64::from(self.positions - self.left) / u64::from(self.positions)) as u8
    }

    /// Marks the move between two looks, if it is bad or was hard to find.
    fn judge(&mut self, tree: &mut Tree<&mut [u8]>, best: &Look, later: &Look) -> Option<Fault> {
        let evaluations = self.left as usize * EVALUATION_BYTES;
        let Some(verdict) = verdict(tree.view(), later.node, best.turn) else {
            if best.line.first() == best.played.as_ref()
                && tree.has_room(evaluations + BETTER_BYTES)
            {
                self.is_whole &= best.find.write(tree, later.node).is_ok();
            }
            return None;
        };
        let mut fault = Fault::new(tree.position(best.node), best, later, verdict)?;
        // Without the earlier evaluations there would be no graph, so they come before any line.
        self.is_whole &= mark(tree, fault.node, verdict).is_ok()
            && tree.has_room(evaluations + BETTER_BYTES)
            && write_better(tree, best, &mut fault).is_ok();
        Some(fault)
    }
}

/// A move has one glyph of the six from `!` to `?!`. The author's goes into the comment.
fn mark(tree: &mut Tree<&mut [u8]>, node: Node, verdict: Verdict) -> Result<(), TreeError> {
    for nag in (1..=6).filter(|&nag| nag != verdict.nag()) {
        if let Some(sign) = nag_sign(nag).filter(|_| tree.nags(node).any(|it| it == nag)) {
            tree.extend_comment(node, format_args!("({sign})"))?;
            tree.remove_nag(node, nag);
        }
    }
    tree.add_nag(node, verdict.nag())
}

fn write_better(
    tree: &mut Tree<&mut [u8]>,
    best: &Look,
    fault: &mut Fault,
) -> Result<(), TreeError> {
    let plies = if fault.missed.is_some() { PLIES } else { BETTER_PLIES };
    best.line.iter().take(plies).try_fold(best.node, |parent, &mv| {
        tree.add(parent, mv).inspect(|&added| _ = fault.better.get_or_insert(added))
    })?;
    // Among the game's own variations, an evaluation tells this one from the others.
    let rivalled = fault.better.filter(|_| tree.children(best.node).count() > 2);
    rivalled.map_or(Ok(()), |added| Evaluation::of(best.score, best.turn).write(tree, added))
}

/// The verdict on a node's move, which `mover` made, by the evaluations before and after it.
pub(crate) fn verdict(tree: Tree<&[u8]>, node: Node, mover: Color) -> Option<Verdict> {
    let (before, after) =
        (Evaluation::at(&tree, tree.parent(node)?)?, Evaluation::at(&tree, node)?);
    Verdict::between(before, after, mover).filter(|_| tree.mv(node) != Some(Move::NULL))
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
