//! A repertoire as PGN: a game or a study's chapter for each start, with variations.

use std::collections::HashSet;

use parlour_core::apps::explain;
use parlour_core::chess::pgn::TreeLoader;
use parlour_core::chess::tree::{Node, Tree, TreeError};
use parlour_core::chess::{Color, Move, Position, Rules};
use parlour_core::console::Language;

use super::book::{Book, Line, after};
use super::text::{self, Message};
use crate::library::key;

/// Several times the largest repertoires that are sold.
pub(crate) const MAX_FILE_BYTES: usize = 8 << 20;
pub(super) const MAX_POSITIONS: usize = 100_000;

/// Room for any chapter of such a file. Only what is used is touched.
const TREE_BYTES: usize = 8 * MAX_FILE_BYTES;

/// `?`, `??` and `?!`. A study marks so the moves that it warns against.
const WARNINGS: [u8; 3] = [2, 4, 6];

/// What a file holds.
#[derive(Debug, Default)]
pub(super) struct Study {
    pub(super) book: Book,
    /// How many variations break the rules, and were left out from there on.
    pub(super) unplayable: u32,
}

/// Reads every game of a text as the repertoire of `side`, or says why one cannot be read.
pub(super) fn read(mut text: &[u8], side: Color, language: Language) -> Result<Study, String> {
    if text.len() > MAX_FILE_BYTES {
        return Err(Message::TooLarge.text(language));
    }
    let (mut loader, mut tree) = (TreeLoader::nth(1), Tree::reopen(vec![0; TREE_BYTES]));
    let mut study = Study::default();
    while let Some(answer) = loader.read(&mut text, &mut tree).or_else(|| loader.finish(&mut tree))
    {
        let game = answer.map_err(|fault| explain(language, &fault).to_string())?;
        let start = tree.start();
        if start.is_chess960() || start.rules() != Rules::Fide {
            return Err(Message::OtherRules(game.number).text(language));
        }
        study.unplayable += loader.unplayable_variations();
        take_chapter(tree.view(), side, &mut study.book);
        if study.book.branches.len() > MAX_POSITIONS {
            return Err(Message::TooLarge.text(language));
        }
    }
    if study.book.branches.is_empty() {
        Err(text::NO_MOVES.get(language).into())
    } else {
        Ok(study)
    }
}

fn take_chapter(tree: Tree<&[u8]>, side: Color, book: &mut Book) {
    let start = tree.start();
    if tree.next(Node::ROOT).is_some() {
        book.add_start(&start);
    }
    let mut open = vec![(Node::ROOT, start)];
    while let Some((node, position)) = open.pop() {
        let first = open.len();
        for child in tree.children(node) {
            let is_warning =
                position.turn() == side && tree.nags(child).any(|it| WARNINGS.contains(&it));
            if let Some(mv) = tree.mv(child).filter(|&mv| mv != Move::NULL && !is_warning) {
                book.add(&position, mv, tree.comment(child));
                open.push((child, after(&position, mv)));
            }
        }
        open[first..].reverse();
    }
}

/// A position that two lines reach goes on in only one of them.
pub(super) fn write(book: &Book) -> Result<String, TreeError> {
    let (mut text, mut seen) = (String::new(), HashSet::new());
    let mut tree = Tree::reopen(vec![0; TREE_BYTES]);
    for start in [Line::default().start].iter().chain(&book.starts) {
        tree.restart(start)?;
        let mut open: Vec<(Node, Position)> = vec![(Node::ROOT, *start)];
        while let Some((node, position)) = open.pop() {
            let first = open.len();
            let choices = if seen.insert(key(&position)) { book.choices(&position) } else { &[] };
            for choice in choices {
                let child = tree.add(node, choice.mv)?;
                tree.set_comment(child, &choice.comment)?;
                open.push((child, after(&position, choice.mv)));
            }
            open[first..].reverse();
        }
        if tree.next(Node::ROOT).is_some() {
            text += &tree.pgn().to_string();
        }
    }
    Ok(text)
}
