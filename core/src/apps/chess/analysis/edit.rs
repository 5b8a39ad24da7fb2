//! Changing the tree: moves, variations, comments, glyphs and tags.

use core::fmt::Display;
use core::ops::Range;

use heapless::String;

use super::commands::NAG;
use super::listing::Listing;
use super::navigate::{named, say_with};
use super::text::{Message, clipped};
use super::{Analysis, tree, tree_mut};
use crate::chess::pgn::read_nag;
use crate::chess::tree::{Edit, EditKind, Node, TreeError};
use crate::chess::{Arrow, Move};
use crate::console::app::{Context, Input, Line, split_word};

/// In place of a text, it removes the one that is there.
const REMOVE: &str = "-";

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "*", "0-0"];

/// An edit that waits for the player's leave to forget what `undo` could take back.
#[derive(Debug)]
pub(super) struct Pending {
    edit: Edit<Range<usize>>,
    texts: Line,
}

impl Pending {
    fn new(edit: Edit<&str>) -> Self {
        let mut texts = String::new();
        let edit = edit.map(|text| {
            let start = texts.len();
            // They are parts of one line.
            _ = texts.push_str(text);
            start..texts.len()
        });
        Self { edit, texts }
    }
}

impl Analysis {
    /// Follows a move that is in the tree, or adds it.
    pub(super) fn play(&mut self, mv: Move, cx: &mut Context) {
        let tree = tree(&cx.scene());
        let known = tree.children(self.node).find(|&it| tree.mv(it) == Some(mv));
        match known {
            Some(node) => self.go(node, cx),
            None => self.edit(Edit::Add(mv), false, cx),
        }
    }

    pub(super) fn promote(&mut self, cx: &mut Context) {
        if tree_mut(cx).is_main_line(self.node) {
            return cx.say(Message::IsMainLine);
        }
        self.edit(Edit::Promote, false, cx);
    }

    pub(super) fn delete(&mut self, cx: &mut Context) {
        if self.node == Node::ROOT {
            return cx.say(Message::NoMoveHere);
        }
        self.edit(Edit::Delete, false, cx);
    }

    pub(super) fn comment(&mut self, text: &str, cx: &mut Context) {
        match text {
            "" => match Listing::comment(&cx.scene(), self.node) {
                Some(it) if tree_mut(cx).prose(self.node).is_some() => self.begin_listing(it, cx),
                _ => cx.say(Message::NoComment),
            },
            _ => self.edit(Edit::Comment(if text == REMOVE { "" } else { text }), false, cx),
        }
    }

    /// What is drawn while a mistake is tried again is only a thought, and is not kept.
    pub(super) fn toggle_arrow(&mut self, arrow: Arrow, cx: &mut Context) {
        match self.attempt {
            Some(_) => self.marks.toggle(arrow),
            None => self.edit(Edit::Arrow(arrow), false, cx),
        }
    }

    pub(super) fn toggle_nag(&mut self, text: &str, cx: &mut Context) {
        match read_nag(text).or_else(|| text.parse().ok()) {
            None => cx.say(NAG.usage()),
            Some(_) if self.node == Node::ROOT => cx.say(Message::NoMoveHere),
            Some(nag) => self.edit(Edit::Nag(nag), false, cx),
        }
    }

    pub(super) fn tag(&mut self, argument: &str, cx: &mut Context) {
        let (name, value) =
            (split_word(argument).0, argument.split_once(' ').map_or("", |it| it.1.trim()));
        let value = value.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(value);
        let name =
            STANDARD_TAGS.into_iter().find(|it| it.eq_ignore_ascii_case(name)).unwrap_or(name);
        match value {
            "" if !name.is_empty() => say_tag(name, cx),
            "" if tree_mut(cx).tags().next().is_none() => cx.say(Message::NoTags),
            "" => self.begin_listing(Listing::Tags(0), cx),
            REMOVE => self.edit(Edit::Tag(name, None), false, cx),
            _ if name == "Result" && !RESULTS.contains(&value) => cx.say(Message::BadResult),
            _ => self.edit(Edit::Tag(name, Some(value)), false, cx),
        }
    }

    /// Makes the edit that was asked about, if the player agrees. False if `input` is no answer.
    pub(super) fn take_answer(&mut self, input: Input, cx: &mut Context) -> bool {
        let Some(Pending { edit, texts }) = self.pending.take() else { return false };
        let answer = input.yes_or_no();
        if answer == Some(true) {
            self.edit(edit.map(|range| &texts[range]), true, cx);
        }
        answer.is_some()
    }

    /// Undoes the last edit, or redoes the last that was undone.
    pub(super) fn retrace(&mut self, is_undo: bool, cx: &mut Context) {
        let mut tree = tree_mut(cx);
        let end = tree.line_end(Node::ROOT);
        let Some((kind, node)) = (if is_undo { tree.undo() } else { tree.redo() }) else {
            return cx.say(if is_undo { Message::NothingToUndo } else { Message::NothingToRedo });
        };
        self.visit(if kind == EditKind::Tag { self.node } else { node }, cx);
        self.changed(end, cx);
        cx.say(if is_undo { Message::Undone(kind) } else { Message::Redone(kind) });
        if kind != EditKind::Tag {
            self.describe(cx);
        }
    }

    /// Puts it away, and goes to the menu. If it could not be archived, its save stays.
    pub(super) fn close(&mut self, cx: &mut Context) {
        self.is_closed = true;
        cx.next.save();
        cx.next.leave();
    }

    pub(super) const fn edited(&mut self, cx: &mut Context) {
        (self.is_edited, self.listing) = (true, None);
        cx.next.save();
    }

    /// Unless it `may_forget` the history, an edit with no room to be undone is asked about.
    fn edit(&mut self, edit: Edit<&str>, may_forget: bool, cx: &mut Context) {
        let name: Option<String<64>> = heapless::format!("{}", named(&cx.scene(), self.node)).ok();
        let (node, mut tree) = (self.node, tree_mut(cx));
        let end = tree.line_end(Node::ROOT);
        let made = if may_forget { tree.edit_for_good(node, edit) } else { tree.edit(node, edit) };
        let reached = match made {
            Ok(reached) => reached,
            Err(TreeError::Full) if !may_forget && tree.may_fit(node, edit) => {
                (self.pending, self.dialog) = (Some(Pending::new(edit)), None);
                return cx.drop_question();
            }
            Err(error) => return cx.say(Message::NotChanged(error)),
        };
        if reached != node {
            self.visit(reached, cx);
        }
        self.changed(end, cx);
        match edit {
            Edit::Delete => cx.say(Message::Deleted(&name.unwrap_or_default())),
            Edit::Promote if tree_mut(cx).is_main_line(node) => cx.say(Message::IsMainLine),
            Edit::Promote => cx.say(Message::Promoted),
            Edit::Arrow(_) => {}
            Edit::Tag(name, _) => say_tag(name, cx),
            _ => self.describe(cx),
        }
    }

    /// If the main line has a new end, the summaries and a review that is under way follow.
    fn changed(&mut self, old_end: Node, cx: &mut Context) {
        let tree = tree(&cx.scene());
        if tree.line_end(Node::ROOT) != old_end {
            self.summarize_players(tree);
            if self.review.is_some() {
                self.begin_review(&cx.scene());
            }
        }
        self.pending = None;
        self.edited(cx);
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

pub(super) fn say_tag(name: &str, cx: &mut Context) {
    say_with(cx, |scene, f| match tree(scene).tag(name) {
        Some(value) => clipped(&format_args!("{name}: {value}"), scene).fmt(f),
        None => scene.localizer.say(Message::NoSuchTag).fmt(f),
    });
}
