//! The review of one game of the library, a search at a time.

use std::iter::successors;

use parlour_core::apps::explain;
use parlour_core::chess::engine::{Report, Search};
use parlour_core::chess::pgn::TreeLoader;
use parlour_core::chess::review::{self, Review, Summary, Verdict};
use parlour_core::chess::tactics::Theme;
use parlour_core::chess::tree::{Node, Tree};
use parlour_core::chess::{Color, Rules};
use parlour_core::console::Language;

use super::labels;
use crate::library::facts::{self, Speed};
use crate::library::findings::{Findings, Mistake};
use crate::library::key;

/// A tree has this room for each byte of its game's text, and this much more.
const BYTES_A_BYTE: usize = 128;
const SPARE_BYTES: usize = 64 << 10;
const MAX_BYTES: usize = 32 << 20;

/// No puzzle is made of a longer line.
const BETTER_PLIES: usize = 16;

#[derive(Debug)]
pub(super) struct Reviewing {
    /// The game's text, as it was.
    pub(super) original: String,
    tree: Tree<Vec<u8>>,
    review: Review,
    /// For each fault, the first move of its better line, and its theme.
    faults: Vec<(Node, Option<Node>, Option<Theme>)>,
}

impl Reviewing {
    /// `None` unless it is a game of real chess with some moves.
    pub(super) fn begin(original: String) -> Option<Self> {
        let mut tree =
            Tree::reopen(vec![0; (BYTES_A_BYTE * original.len() + SPARE_BYTES).min(MAX_BYTES)]);
        let mut loader = TreeLoader::nth(1);
        let game =
            loader.read(&mut original.as_bytes(), &mut tree).or_else(|| loader.finish(&mut tree));
        game?.ok().filter(|it| it.plies > 0 && it.position.rules() == Rules::Fide)?;
        let review = Review::new(tree.view(), Review::NODES);
        Some(Self { original, tree, review, faults: Vec::new() })
    }

    /// `None` once it is over.
    pub(super) fn search(&self) -> Option<Search> {
        self.review.search(self.tree.view())
    }

    pub(super) fn record(&mut self, report: &Report, language: Language) {
        self.review.record(self.tree.view(), report);
        while let Some(fault) = self.review.annotate(&mut self.tree.view_mut()) {
            self.review.comment(&mut self.tree.view_mut(), &fault, explain(language, &fault));
            self.faults.push((fault.node, fault.better, fault.theme()));
        }
    }

    pub(super) fn pgn(&self) -> String {
        self.tree.pgn().to_string()
    }

    pub(super) fn findings(&self) -> Findings {
        let (tree, mut findings) = (self.tree.view(), Findings::default());
        let control = tree.tag("TimeControl").filter(|&it| Speed::of(it) != Some(Speed::Daily));
        let whole = control.and_then(facts::seconds).map(|it| it.0).filter(|&it| it > 0);
        let (mut position, mut clocks) = (tree.start(), [None; 2]);
        for (ply, moment) in (0..).zip(review::moments(tree).skip(1)) {
            let (play, clock) =
                (&mut findings.0[moment.mover as usize], &mut clocks[moment.mover as usize]);
            // What counts is the time that the player had before the move.
            let after = tree.command(moment.node, "clk").and_then(facts::clock);
            let left = std::mem::replace(clock, after).or(after);
            let time = left.zip(whole).map(|(left, whole)| labels::time(left, whole));
            let kinds = [Some(labels::phase(&position)), time].into_iter().flatten();
            for kind in kinds.clone() {
                match play.moves.iter_mut().find(|it| it.0 == kind) {
                    Some((_, count)) => *count += 1,
                    None => play.moves.push((kind.into(), 1)),
                }
            }
            if moment.verdict > Some(Verdict::Inaccuracy) {
                let fault = self.faults.iter().find(|it| it.0 == moment.node);
                let (better, theme) = fault.map_or((None, None), |it| (it.1, it.2));
                // The theme `endgame` would be counted as the phase.
                let theme = theme.filter(|&it| it != Theme::Endgame).map(Theme::key);
                let line = successors(better, |&it| tree.next(it)).filter_map(|it| tree.mv(it));
                play.mistakes.push(Mistake {
                    ply,
                    position: key(&position),
                    labels: kinds.chain(theme).map(String::from).collect(),
                    better: line.take(BETTER_PLIES).map(|it| it.to_saved()).collect(),
                    is_dealt: false,
                });
            }
            if tree.mv(moment.node).is_none_or(|mv| position.replay(mv).is_err()) {
                break;
            }
        }
        for side in Color::ALL {
            findings.0[side as usize].accuracy =
                Summary::of(tree, side).map(|it| it.accuracy.basis_points());
        }
        findings
    }
}
