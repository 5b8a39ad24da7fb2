//! A tree's saved form: its walk in the order of PGN, which loading replays through the rules.
//!
//! `docs/saves.md` gives the layout.

use core::iter::successors;

use super::arena::{Arena, ArenaMut};
use super::lines::read_checkpoint;
use super::notes::{self, Kind, Note};
use super::tags::is_tag_name;
use super::{Node, Step, Tree, TreeError};
use crate::chess::{Move, Position, Rules};
use crate::typing::{inert, inert_in_lines};

// The codes that are not moves.
const OPEN: u16 = 0x8000;
const CLOSE: u16 = 0x8001;
/// Notes of the last move follow, up to [`END_OF_NOTES`].
const NOTES: u16 = 0x8002;
const END_OF_NOTES: u8 = 0xff;

impl<B: AsRef<[u8]>> Tree<B> {
    /// Writes the tree to the start of `out`, and returns the length. A move takes two bytes, and
    /// the whole is shorter than the tree's buffer.
    ///
    /// # Errors
    ///
    /// [`TreeError::Full`] if `out` is too short.
    pub fn save(&self, out: &mut [u8]) -> Result<usize, TreeError> {
        let mut len = 0;
        self.arena().save(&mut |bytes| {
            if let Some(room) = out.get_mut(len..len + bytes.len()) {
                room.copy_from_slice(bytes);
            }
            len += bytes.len();
        });
        if len <= out.len() { Ok(len) } else { Err(TreeError::Full) }
    }

    /// The length that [`save`](Self::save) gives.
    pub fn saved_len(&self) -> usize {
        let mut len = 0;
        self.arena().save(&mut |bytes| len += bytes.len());
        len
    }
}

impl<B: AsRef<[u8]> + AsMut<[u8]>> Tree<B> {
    /// Rebuilds a saved tree in `buffer`, which may be of another size than the one it came from.
    /// Its [`Node`]s are new ones.
    ///
    /// # Errors
    ///
    /// Bytes that are not a legal game are [`TreeError::Damaged`]. After any error the buffer holds
    /// a tree, but only the part before the fault.
    pub fn load(buffer: B, saved: &[u8]) -> Result<Self, TreeError> {
        let mut tree = Self { buffer };
        tree.arena_mut().load(saved)?;
        Ok(tree)
    }
}

impl Arena<'_> {
    fn save(self, put: &mut dyn FnMut(&[u8])) {
        for step in successors(Some(Step::Move(Node::ROOT)), |&step| self.step_after(step)) {
            let node = match step {
                Step::Move(node) => node,
                Step::Open(_) | Step::Close(_) => {
                    put(&if matches!(step, Step::Open(_)) { OPEN } else { CLOSE }.to_le_bytes());
                    continue;
                }
            };
            let mut notes = self.notes(node);
            if let Some(mv) = self.mv(node) {
                put(&mv.to_saved().to_le_bytes());
                notes = &notes[self.note(node, Kind::Checkpoint).map_or(0, |it| it.range.end)..];
            }
            if !notes.is_empty() {
                [&NOTES.to_le_bytes(), notes, &[END_OF_NOTES]].into_iter().for_each(&mut *put);
            }
        }
    }
}

impl ArenaMut<'_> {
    fn load(&mut self, mut saved: &[u8]) -> Result<(), TreeError> {
        self.clear()?;
        let (mut node, mut position) = (Node::ROOT, Position::new(Rules::Fide));
        let (mut previous, mut depth) = (None, 0_usize);
        while let Some((&code, rest)) = saved.split_first_chunk() {
            let (code, arena) = (u16::from_le_bytes(code), self.read());
            saved = rest;
            match (previous.replace(code), code) {
                (Some(OPEN), OPEN | CLOSE) | (Some(OPEN | CLOSE | NOTES), NOTES) => {
                    return Err(TreeError::Damaged);
                }
                (_, OPEN) => {
                    let is_main = |&parent: &Node| arena.next(parent) == Some(node);
                    node = arena.parent(node).filter(is_main).ok_or(TreeError::Damaged)?;
                    depth += 1;
                }
                (_, CLOSE) => {
                    let fork = arena.variation_start(node).and_then(|start| arena.parent(start));
                    node = fork.and_then(|fork| arena.next(fork)).ok_or(TreeError::Damaged)?;
                    depth = depth.checked_sub(1).ok_or(TreeError::Damaged)?;
                }
                (_, NOTES) => saved = self.load_notes(node, saved)?,
                _ => {
                    let mv = Move::from_saved(code).ok_or(TreeError::Damaged)?;
                    position.replay(mv).map_err(|_| TreeError::Damaged)?;
                    let child = self.allocate()?;
                    self.attach(node, child, mv, &position)?;
                    node = child;
                }
            }
            if matches!(code, OPEN | CLOSE) || node == Node::ROOT {
                position = self.read().position(node);
            }
        }
        if saved.is_empty() && depth == 0 { Ok(()) } else { Err(TreeError::Damaged) }
    }

    /// Checks and copies the notes at the start of `saved`, and returns the rest.
    fn load_notes<'s>(&mut self, node: Node, saved: &'s [u8]) -> Result<&'s [u8], TreeError> {
        let len = saved.iter().position(|&byte| byte == END_OF_NOTES).ok_or(TreeError::Damaged)?;
        let block = &saved[..len];
        if !notes::split(block, 0).all(|note| is_sound(&note, node == Node::ROOT)) {
            return Err(TreeError::Damaged);
        }
        self.splice(node, self.read().end(node), len)?.copy_from_slice(block);
        Ok(&saved[len + 1..])
    }
}

/// Whether the tree's own methods could have written this note.
fn is_sound(note: &Note, is_root: bool) -> bool {
    let (text, is) = (note.text(), |kind| note.is(kind));
    let is_clean = |map: fn(char) -> char| text.chars().all(|c| map(c) == c);
    if text.is_empty() {
        false
    } else if is(Kind::Checkpoint) {
        is_root && note.range.start == 0 && read_checkpoint(text).is_some()
    } else if is(Kind::Tag) {
        is_root && is_clean(inert) && text.split_once(' ').is_some_and(|it| is_tag_name(it.0))
    } else if is(Kind::Nags) {
        text.chars().all(|nag| u8::try_from(nag).is_ok())
    } else {
        [Kind::Comment, Kind::StartingComment, Kind::ClosingComment].into_iter().any(is)
            && is_clean(inert_in_lines)
    }
}
