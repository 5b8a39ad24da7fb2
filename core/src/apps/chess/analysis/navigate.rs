//! Moving about in the tree, and saying where that has led.

use core::fmt::{self, Display};

use super::commands::GOTO;
use super::screen::Link;
use super::text::{self, Message};
use super::{Analysis, tree};
use crate::apps::chess;
use crate::apps::chess::board::{describe, notation};
use crate::apps::chess::options::read_side;
use crate::chess::opening::Opening;
use crate::chess::pgn::nag_sign;
use crate::chess::tree::{Node, Tree};
use crate::chess::{Color, Ending, Move, Outcome, Position};
use crate::console::Style;
use crate::console::app::{App, Context, Reset, Scene, Show, Verbatim};
use crate::console::text::joined;

/// So many alternatives to a move are named.
const ALTERNATIVES: usize = 8;

impl Analysis {
    /// Puts a node's position on the board, and says nothing.
    pub(super) fn visit(&mut self, node: Node, cx: &mut Context) {
        self.reset(cx.port(), Reset::Position);
        if core::mem::replace(&mut self.node, node) != node {
            self.lines.forget();
        }
        cx.drop_question();
        cx.clear_notes();
        cx.show(Show::Change);
        self.look_up(cx);
    }

    pub(super) fn go(&mut self, node: Node, cx: &mut Context) {
        self.visit(node, cx);
        self.describe(cx);
    }

    pub(super) fn step_back(&mut self, cx: &mut Context) {
        self.go(tree(&cx.scene()).parent(self.node).unwrap_or(self.node), cx);
    }

    pub(super) fn step_on(&mut self, cx: &mut Context) {
        self.go(tree(&cx.scene()).next(self.node).unwrap_or(self.node), cx);
    }

    pub(super) fn go_to_start(&mut self, cx: &mut Context) {
        match &mut self.editor {
            Some(editor) => editor.restart(cx),
            None => self.go(Node::ROOT, cx),
        }
    }

    pub(super) fn go_to_end(&mut self, cx: &mut Context) {
        self.go(tree(&cx.scene()).line_end(self.node), cx);
    }

    /// Takes `23`, `23.` or `23 white`, and `23...` or `23 black`. Move 0 is the start.
    pub(super) fn go_to_move(&mut self, argument: &str, cx: &mut Context) {
        let digits = argument.find(|c: char| !c.is_ascii_digit()).unwrap_or(argument.len());
        let side = match argument[digits..].trim() {
            "" | "." | "w" | "W" => Some(Color::White),
            ".." | "..." | "…" | "b" | "B" => Some(Color::Black),
            word => read_side(word).flatten(),
        };
        let Some((number, side)) = argument[..digits].parse::<u32>().ok().zip(side) else {
            return cx.say(GOTO.usage());
        };
        let (tree, half_moves) =
            (tree(&cx.scene()), |number, side| 2 * u64::from(number) + side as u64);
        let start = tree.start();
        // Where Black began, White's move of that number is the start.
        let ply = (half_moves(number, side) + 1)
            .checked_sub(half_moves(start.fullmove_number(), start.turn()));
        let ply = if number == 0 { Some(0) } else { ply.and_then(|ply| ply.try_into().ok()) };
        match ply.and_then(|ply| self.at_ply(tree, ply)) {
            Some(node) => self.go(node, cx),
            None => cx.say(Message::NoSuchMove(number)),
        }
    }

    pub(super) fn go_to_alternative(&mut self, cx: &mut Context) {
        let tree = tree(&cx.scene());
        let later = siblings(&tree, self.node).skip_while(|&it| it != self.node).nth(1);
        let other = later.or_else(|| alternatives(&tree, self.node).next());
        match other {
            Some(node) => self.go(node, cx),
            None => cx.say(Message::NoAlternative),
        }
    }

    pub(super) fn go_to_main_line(&mut self, cx: &mut Context) {
        self.go(self.on_main_line(tree(&cx.scene())), cx);
    }

    pub(super) fn follow_link(&mut self, link: Link, cx: &mut Context) {
        let tree = tree(&cx.scene());
        let node = match link {
            Link::Ply(ply) => self.at_ply(tree, ply),
            Link::Graph(ply) => {
                ply.checked_sub(1).map_or(Some(Node::ROOT), |it| tree.main_line().nth(it))
            }
            Link::Alternative(index) => alternatives(&tree, self.node).nth(index),
            Link::Explorer(link) => return self.follow_explorer(link, cx),
            Link::Line(rank) => {
                return self.lines.first_move(rank).into_iter().for_each(|mv| self.play(mv, cx));
            }
        };
        node.into_iter().for_each(|node| self.go(node, cx));
    }

    /// The present move, or the move of the main line that its variation stands in for.
    pub(super) fn on_main_line(&self, tree: Tree<&[u8]>) -> Node {
        let mut node = self.node;
        while let Some(main) = tree.variation_start(node).and_then(|it| tree.next(tree.parent(it)?))
        {
            node = main;
        }
        node
    }

    /// The node so many plies into the line that the board is on.
    fn at_ply(&self, tree: Tree<&[u8]>, ply: usize) -> Option<Node> {
        ply.checked_sub(1)
            .map_or(Some(Node::ROOT), |it| tree.path(tree.line_end(self.node)).nth(it))
    }

    /// Says the present move and all that is known of it. A full screen shows some of that itself.
    pub(super) fn describe(&self, cx: &mut Context) {
        let (node, position) = (self.node, self.shown(&cx.scene()));
        self.name_move(cx);
        self.say_fault(cx);
        say_with(cx, |scene, f| {
            let words = fmt::from_fn(|f| {
                let mut gaps = [""].into_iter().chain(core::iter::repeat(" "));
                tree(scene)
                    .remarks(node)
                    .zip(&mut gaps)
                    .try_for_each(|(it, gap)| write!(f, "{gap}{it}"))
            });
            text::clipped(&words, scene).fmt(f)
        });
        if self.is_diagram {
            return;
        }
        if let Some(outcome) = position.final_outcome() {
            cx.say(chess::text::Message::Ended(outcome));
        }
        if cx.scene().is_full_screen() {
            return;
        }
        if !cx.scene().is_script() {
            say_with(cx, |scene, f| self.write_clocks(scene, f));
        }
        if tree(&cx.scene()).arrows(node).next().is_some() {
            self.say_arrows(cx);
        }
        if let Some(opening) = Opening::of(&position) {
            cx.say(Verbatim(opening));
        }
        say_with(cx, |scene, f| {
            let tree = tree(scene);
            let mut others = alternatives(&tree, node).take(ALTERNATIVES).peekable();
            others.peek().copied().map_or(Ok(()), |_| {
                let names = joined(others.map(|other| named(scene, other)), ", ");
                scene.localizer.say(Message::Alternatives(&names)).fmt(f)
            })
        });
    }

    fn name_move(&self, cx: &mut Context) {
        let Some((before, mv)) = played(tree(&cx.scene()), self.node) else {
            return cx.say(chess::text::Message::StartingPosition);
        };
        say_with(cx, |scene, f| named(scene, self.node).fmt(f));
        if cx.scene().style == Style::Text {
            describe::say_move(&before, mv, cx);
        }
    }

    pub(super) fn say_arrows(&self, cx: &mut Context) {
        say_with(cx, |scene, f| {
            self.board(&self.shown(scene), scene).arrows_in_words(scene).fmt(f)
        });
    }
}

/// Says what is read from the scene, unless that is nothing.
#[inline(never)] // Keeps the text out of the callers' stack frames.
pub(super) fn say_with(
    cx: &mut Context,
    write: impl Fn(&Scene, &mut fmt::Formatter<'_>) -> fmt::Result,
) {
    let text = cx.scene().localizer.render(&Verbatim(fmt::from_fn(|f| write(&cx.scene(), f))));
    if !text.is_empty() {
        cx.say(Message::RunOn(&text));
    }
}

/// A node's move, and the position that it was made in.
pub(super) fn played(tree: Tree<&[u8]>, node: Node) -> Option<(Position, Move)> {
    Some((tree.position(tree.parent(node)?), tree.mv(node)?))
}

/// A node's move with its number and its glyphs, such as `12... Nf6?!`.
pub(super) fn named<'a>(scene: &'a Scene, node: Node) -> impl Display + 'a {
    fmt::from_fn(move |f| {
        let tree = tree(scene);
        let Some((before, mv)) = played(tree, node) else { return Ok(()) };
        text::numbered(notation::shown_letters(scene), before, [mv].into_iter()).fmt(f)?;
        tree.nags(node).take(4).try_for_each(|nag| match nag_sign(nag) {
            Some(sign) if nag <= text::LAST_SUFFIX => f.write_str(sign),
            Some(sign) if sign.is_ascii() || scene.style != Style::Ascii => write!(f, " {sign}"),
            _ => write!(f, " ${nag}"),
        })
    })
}

/// The other moves from the position that a node's move was made in.
pub(super) fn alternatives<'a>(
    tree: &'a Tree<&[u8]>,
    node: Node,
) -> impl Iterator<Item = Node> + 'a {
    siblings(tree, node).filter(move |&it| it != node)
}

fn siblings<'a>(tree: &'a Tree<&[u8]>, node: Node) -> impl Iterator<Item = Node> + 'a {
    tree.parent(node).into_iter().flat_map(|parent| tree.children(parent))
}

/// How the game has ended at a node, if the rules end it there without a claim.
pub(super) fn outcome(tree: Tree<&[u8]>, node: Node) -> Option<Outcome> {
    let (position, start) = (tree.position(node), tree.start());
    let keys = tree.path(node).filter_map(|it| tree.mv(it)).scan(start, |it, mv| {
        it.play_unchecked(mv);
        Some(it.key())
    });
    let occurrences = || keys.chain([start.key()]).filter(|&it| it == position.key()).count();
    let ending = match position.halfmove_clock() {
        150.. => Some(Ending::SeventyFiveMoves),
        // A position takes sixteen plies to come back four times.
        16.. if occurrences() >= 5 => Some(Ending::Fivefold),
        _ => None,
    };
    position.outcome().or(ending.map(|ending| Outcome { winner: None, ending }))
}
