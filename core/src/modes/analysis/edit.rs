//! Changing the tree: moves, variations, comments, glyphs and tags.

use core::fmt::Display;

use super::commands::NAG;
use super::listing::Listing;
use super::navigate::{named, say_with};
use super::text::{LAST_SUFFIX, Message, clipped};
use super::{Analysis, tree, tree_mut};
use crate::chess::Move;
use crate::chess::pgn::read_nag;
use crate::chess::tree::{Node, TreeError};
use crate::mode::Context;
use crate::terminal::input::split_word;

/// In place of a text, it removes the one that is there.
const REMOVE: &str = "-";

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "*", "0-0"];

impl Analysis {
    /// Follows a move that is in the tree, or adds it.
    pub(super) fn play(&mut self, mv: Move, cx: &mut Context) {
        let tree = tree(&cx.scene());
        let known = tree.children(self.node).find(|&it| tree.mv(it) == Some(mv));
        if let Some(node) = known {
            return self.go(node, cx);
        }
        match tree_mut(cx).add(self.node, mv) {
            Ok(node) => {
                if tree_mut(cx).is_main_line(node) {
                    self.main_line_changed(cx);
                }
                self.edited(cx);
                self.go(node, cx);
            }
            Err(error) => cx.say(Message::NotChanged(error)),
        }
    }

    pub(super) fn promote(&mut self, cx: &mut Context) {
        let mut tree = tree_mut(cx);
        let Some(start) = tree.variation_start(self.node) else {
            return cx.say(Message::IsMainLine);
        };
        while tree.variation_start(self.node) == Some(start) {
            tree.promote(self.node);
        }
        let is_main = tree.is_main_line(self.node);
        if is_main {
            self.main_line_changed(cx);
        }
        self.edited(cx);
        cx.say(if is_main { Message::IsMainLine } else { Message::Promoted });
    }

    pub(super) fn delete(&mut self, cx: &mut Context) {
        let (node, tree) = (self.node, tree(&cx.scene()));
        let Some(parent) = tree.parent(node) else { return cx.say(Message::NoMoveHere) };
        let was_main = tree.is_main_line(node);
        self.visit(parent, cx);
        say_with(cx, |scene, f| scene.localizer.say(Message::Deleted(&named(scene, node))).fmt(f));
        tree_mut(cx).delete(node);
        if was_main {
            self.main_line_changed(cx);
        }
        self.edited(cx);
    }

    /// Takes back the last move of a line. Within a line it only steps back.
    pub(super) fn undo(&mut self, cx: &mut Context) {
        if tree_mut(cx).next(self.node).is_some() { self.step_back(cx) } else { self.delete(cx) }
    }

    pub(super) fn comment(&mut self, text: &str, cx: &mut Context) {
        let written = match text {
            "" if tree_mut(cx).prose(self.node).is_none() => return cx.say(Message::NoComment),
            "" => return self.begin_listing(Listing::Comment(self.node, 0), cx),
            REMOVE => tree_mut(cx).set_prose(self.node, ""),
            _ => tree_mut(cx).set_prose(self.node, text),
        };
        self.annotated(written, cx);
    }

    /// A move has only one of `!`, `?` and their like.
    pub(super) fn toggle_nag(&mut self, text: &str, cx: &mut Context) {
        let Some(nag) = read_nag(text).or_else(|| text.parse().ok()) else {
            return cx.say(NAG.usage());
        };
        let (node, mut tree) = (self.node, tree_mut(cx));
        if node == Node::ROOT {
            return cx.say(Message::NoMoveHere);
        } else if tree.nags(node).any(|it| it == nag) {
            tree.remove_nag(node, nag);
            return self.annotated(Ok(()), cx);
        }
        let (written, suffixes) = (tree.add_nag(node, nag), 1..=LAST_SUFFIX);
        if written.is_ok() && suffixes.contains(&nag) {
            suffixes.filter(|&it| it != nag).for_each(|other| tree.remove_nag(node, other));
        }
        self.annotated(written, cx);
    }

    pub(super) fn tag(&mut self, argument: &str, cx: &mut Context) {
        let (name, value) =
            (split_word(argument).0, argument.split_once(' ').map_or("", |it| it.1.trim()));
        let value = value.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(value);
        let name =
            STANDARD_TAGS.into_iter().find(|it| it.eq_ignore_ascii_case(name)).unwrap_or(name);
        let written = match value {
            "" if name.is_empty() && tree_mut(cx).tags().next().is_none() => {
                return cx.say(Message::NoTags);
            }
            "" if name.is_empty() => return self.begin_listing(Listing::Tags(0), cx),
            "" => return say_tag(name, cx),
            REMOVE => tree_mut(cx).remove_tag(name),
            _ if name == "Result" && !RESULTS.contains(&value) => {
                return cx.say(Message::BadResult);
            }
            _ => tree_mut(cx).set_tag(name, value),
        };
        match written {
            Ok(()) => {
                self.edited(cx);
                say_tag(name, cx);
            }
            Err(error) => cx.say(Message::NotChanged(error)),
        }
    }

    /// Puts it away, and goes to the menu. If it could not be archived, its save stays.
    pub(super) fn close(&mut self, cx: &mut Context) {
        self.is_closed = true;
        cx.save();
        cx.leave();
    }

    pub(super) const fn edited(&mut self, cx: &mut Context) {
        (self.is_edited, self.listing) = (true, None);
        cx.save();
    }

    fn annotated(&mut self, written: Result<(), TreeError>, cx: &mut Context) {
        match written {
            Ok(()) => {
                self.edited(cx);
                self.describe(cx);
            }
            Err(error) => cx.say(Message::NotChanged(error)),
        }
    }

    /// Brings the result, the summaries and a review that is under way into line with the moves.
    fn main_line_changed(&mut self, cx: &mut Context) {
        let mut tree = tree_mut(cx);
        let outcome = tree.position(tree.line_end(Node::ROOT)).final_outcome();
        let written = outcome.map_or(Ok(()), |it| tree.set_tag("Result", it.score()));
        self.summarize_players(tree.view());
        if self.review.is_some() {
            self.begin_review(&cx.scene());
        }
        if let Err(error) = written {
            cx.say(Message::NotChanged(error));
        }
    }
}

/// The tags that other programs know only with their capitals.
const STANDARD_TAGS: [&str; 12] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "Result",
    "WhiteElo",
    "BlackElo",
    "Annotator",
    "ECO",
    "Opening",
];

fn say_tag(name: &str, cx: &mut Context) {
    say_with(cx, |scene, f| match tree(scene).tag(name) {
        Some(value) => clipped(&format_args!("{name}: {value}"), scene).fmt(f),
        None => scene.localizer.say(Message::NoSuchTag).fmt(f),
    });
}
