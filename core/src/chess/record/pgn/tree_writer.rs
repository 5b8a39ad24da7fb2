//! A game tree as PGN, with nothing lost.

use core::fmt::{self, Write};

use heapless::String;

use super::SIMPLE_VARIANT;
use super::lexer::{SURE_LOOKAHEAD, next_game};
use crate::chess::tree::{Node, Step, Tag, Tree};
use crate::chess::{Color, Move, Outcome, Position, Rules};

/// The export format keeps movetext under 80 columns.
const MAX_COLUMNS: usize = 79;

/// The most that one call writes of a comment or a tag. A tag's escapes may double it.
const PIECE_BYTES: usize = 100;

/// The seven tags that every game has, in their set order, and what they say when nothing is known.
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// The longest word is `(65535... Qa1xb2#`.
type Word = String<20>;

type View<'a> = Tree<&'a [u8]>;

/// What has happened to a tree's game since, and is written with it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Overlay<'a> {
    /// They replace the tree's own, or follow them.
    pub(crate) tags: View<'a>,
    /// The last move of the main line that stands. Any later ones become a variation of it.
    pub(crate) end: Option<Node>,
    /// The moves after it, if the tree has none there.
    pub(crate) moves: &'a [Move],
}

impl Overlay<'_> {
    const NONE: Self = Self { tags: Tree::reopen(&[]), end: None, moves: &[] };
}

impl<B: AsRef<[u8]>> Tree<B> {
    /// The game as PGN, ending in a blank line; see [`TreeWriter`].
    pub fn pgn(&self) -> impl fmt::Display + use<'_, B> {
        let tree = self.view();
        fmt::from_fn(move |f| {
            // Each piece has to find its text again, so a long one is better written whole.
            let mut writer = TreeWriter { piece_bytes: usize::MAX, ..TreeWriter::new(&tree) };
            while writer.write_piece(&tree, f)? {}
            Ok(())
        })
    }
}

/// Writes a [`Tree`] as PGN, a few bytes at a time. It borrows nothing in between.
///
/// The seven usual tags come first, and then the others in their order. Lines are under 80 columns,
/// except that a comment is never broken or joined. One that braces cannot hold is written after
/// `;`, on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeWriter {
    part: Part,
    /// How much of the present tag's value or comment is out. `None` before its opening.
    written: Option<usize>,
    piece_bytes: usize,
    /// The position after `at`.
    position: Position,
    at: Node,
    column: usize,
    /// Whether Black's move needs its number, and whether a bracket waits for the next word.
    is_interrupted: bool,
    is_opening: bool,
    is_line_comment: bool,
    /// Whether the rest of the main line is being written as a variation.
    is_taken_back: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Roster(usize),
    /// The other tags, from this place on.
    Tags(usize),
    NewTags(usize),
    Start,
    StartingComment(Node),
    Move(Node),
    Nags(Node, usize),
    Comment(Node),
    Close(Node),
    /// The comment after a variation, and the step that is then complete.
    ClosingComment(Node, Step),
    /// The last move again, which opens the variation of those that were taken back.
    Again(Node),
    NewMove(usize),
    Result,
    Done,
}

impl TreeWriter {
    /// A writer at the start of `tree`.
    pub fn new(tree: &Tree<impl AsRef<[u8]>>) -> Self {
        Self {
            part: Part::Roster(0),
            written: None,
            piece_bytes: PIECE_BYTES,
            position: tree.start(),
            at: Node::ROOT,
            column: 0,
            is_interrupted: true,
            is_opening: false,
            is_line_comment: false,
            is_taken_back: false,
        }
    }

    /// Writes the next piece, which may be empty, and tells whether more follow. It is under 256
    /// bytes, unless a tag's name is very long.
    ///
    /// Pass the same tree each time. If it was edited meanwhile, the text may not be a game.
    ///
    /// # Errors
    ///
    /// Only those of `out`.
    pub fn write_piece(
        &mut self,
        tree: &Tree<impl AsRef<[u8]>>,
        out: &mut dyn Write,
    ) -> Result<bool, fmt::Error> {
        self.write_played(&tree.view(), &Overlay::NONE, out)
    }

    /// As [`write_piece`](Self::write_piece), for a game that was played on.
    pub(crate) fn write_played(
        &mut self,
        tree: &View,
        overlay: &Overlay,
        out: &mut dyn Write,
    ) -> Result<bool, fmt::Error> {
        self.part = self.write(tree, overlay, out)?;
        Ok(self.part != Part::Done)
    }

    /// Writes some of the present part, and returns the part that is due next.
    fn write(
        &mut self,
        tree: &View,
        overlay: &Overlay,
        out: &mut dyn Write,
    ) -> Result<Part, fmt::Error> {
        let part = self.part;
        let (is_whole, next) = match part {
            Part::Roster(index) => {
                let (name, unknown) = ROSTER[index];
                let is_last = index + 1 == ROSTER.len();
                let next = if is_last { Part::Tags(0) } else { Part::Roster(index + 1) };
                let value = overlay.tags.tag(name).or_else(|| tree.tag(name));
                (self.write_tag(name, value.unwrap_or(unknown), out)?, next)
            }
            Part::Tags(place) => match tree.tag_from(place) {
                Some(tag) => {
                    let value = overlay.tags.tag(tag.name).unwrap_or(tag.value);
                    let next = Part::Tags(tag.place.end);
                    (self.write_other_tag(tree, &Tag { value, ..tag }, out)?, next)
                }
                None => return Ok(Part::NewTags(0)),
            },
            Part::NewTags(place) => match overlay.tags.tag_from(place) {
                Some(tag) => (
                    tree.tag(tag.name).is_some() || self.write_other_tag(tree, &tag, out)?,
                    Part::NewTags(tag.place.end),
                ),
                None => return Ok(Part::Start),
            },
            Part::Start => {
                self.write_start(tree, out)?;
                return Ok(Part::StartingComment(Node::ROOT));
            }
            Part::StartingComment(node) => {
                (self.write_comment(tree.starting_comment(node), out)?, Part::Move(node))
            }
            Part::Move(node) => {
                self.write_move(tree, node, out)?;
                return Ok(Part::Nags(node, 0));
            }
            Part::Nags(node, index) => {
                let Some(nag) = tree.nags(node).nth(index) else { return Ok(Part::Comment(node)) };
                self.write_word(format_args!("${nag}"), out)?;
                return Ok(Part::Nags(node, index + 1));
            }
            Part::Comment(node) if self.write_comment(tree.comment(node), out)? => {
                // A variation that was promoted has no bracket for its closing comment to follow.
                let is_promoted = tree.parent(node).and_then(|it| tree.next(it)) == Some(node);
                return Ok(match is_promoted && !tree.closing_comment(node).is_empty() {
                    true => Part::ClosingComment(node, Step::Move(node)),
                    false => self.part_after(tree, overlay, Step::Move(node)),
                });
            }
            Part::ClosingComment(node, step)
                if self.write_comment(tree.closing_comment(node), out)? =>
            {
                return Ok(self.part_after(tree, overlay, step));
            }
            Part::Comment(_) | Part::ClosingComment(..) => return Ok(self.part),
            Part::Close(node) => {
                self.write_close(out)?;
                return Ok(Part::ClosingComment(node, Step::Close(node)));
            }
            Part::Again(node) => {
                (self.is_opening, self.is_interrupted, self.is_taken_back) = (true, true, true);
                self.write_move(tree, node, out)?;
                return Ok(tree.next(node).map_or(Part::Result, Part::StartingComment));
            }
            Part::NewMove(index) => {
                let Some(&mv) = overlay.moves.get(index) else { return Ok(Part::Result) };
                self.go_to(tree, overlay.end.unwrap_or(self.at));
                self.write_san(mv, out)?;
                return Ok(Part::NewMove(index + 1));
            }
            Part::Result => {
                if self.is_taken_back {
                    self.write_close(out)?;
                }
                let tags = if overlay.tags.tag("Result").is_some() { &overlay.tags } else { tree };
                self.write_word(
                    format_args!("{}", tags.result().map_or("*", Outcome::score)),
                    out,
                )?;
                out.write_str("\n\n")?;
                return Ok(Part::Done);
            }
            Part::Done => return Ok(Part::Done),
        };
        Ok(if is_whole { next } else { self.part })
    }

    fn part_after(&mut self, tree: &View, overlay: &Overlay, step: Step) -> Part {
        match tree.step_after(step) {
            Some(Step::Move(node)) if tree.parent(node) == overlay.end => {
                // PGN has no variation where there is no move.
                overlay.end.filter(|&end| end != Node::ROOT).map_or(Part::Result, Part::Again)
            }
            Some(Step::Move(node)) => Part::StartingComment(node),
            Some(Step::Open(node)) => {
                (self.is_opening, self.is_interrupted) = (true, true);
                Part::StartingComment(node)
            }
            Some(Step::Close(node)) => Part::Close(node),
            None => Part::NewMove(0),
        }
    }

    /// The next piece of `text`, and whether it is the last.
    fn piece<'t>(&mut self, text: &'t str) -> (&'t str, bool) {
        let rest = text.get(self.written.unwrap_or(0)..).unwrap_or_default();
        let piece = &rest[..rest.floor_char_boundary(self.piece_bytes)];
        let is_last = piece.len() == rest.len();
        self.written = (!is_last).then(|| self.written.unwrap_or(0) + piece.len());
        (piece, is_last)
    }

    /// Returns whether the tag is complete.
    fn write_tag(
        &mut self,
        name: &str,
        value: &str,
        out: &mut dyn Write,
    ) -> Result<bool, fmt::Error> {
        if self.written.is_none() {
            write!(out, "[{name} \"")?;
        }
        let (piece, is_last) = self.piece(value);
        for c in piece.chars() {
            if matches!(c, '"' | '\\') {
                out.write_char('\\')?;
            }
            out.write_char(c)?;
        }
        out.write_str(if is_last { "\"]\n" } else { "" })?;
        Ok(is_last)
    }

    fn write_other_tag(
        &mut self,
        tree: &View,
        tag: &Tag,
        out: &mut dyn Write,
    ) -> Result<bool, fmt::Error> {
        let is = |name: &str| name.eq_ignore_ascii_case(tag.name);
        if ROSTER.iter().any(|usual| is(usual.0)) {
            Ok(true)
        } else if is("FEN") && tree.diagram().is_none() {
            // It may have been loosely written.
            writeln!(out, "[FEN \"{}\"]", tree.start().fen()).map(|()| true)
        } else {
            self.write_tag(tag.name, tag.value, out)
        }
    }

    /// Writes the tags that the start needs and the game lacks, and the blank line after the tags.
    fn write_start(&self, tree: &View, out: &mut dyn Write) -> fmt::Result {
        let (start, lacks) = (self.position, |name| tree.tag(name).is_none());
        let is_set_up = start != Position::new(start.rules());
        let variant = match start.rules() {
            Rules::Simple => Some(SIMPLE_VARIANT),
            Rules::Fide => start.is_chess960().then_some("Chess960"),
        };
        if is_set_up && lacks("FEN") {
            writeln!(out, "[FEN \"{}\"]", self.position.fen())?;
        }
        if is_set_up && lacks("SetUp") {
            out.write_str("[SetUp \"1\"]\n")?;
        }
        if let Some(name) = variant.filter(|_| lacks("Variant")) {
            writeln!(out, "[Variant \"{name}\"]")?;
        }
        out.write_char('\n')
    }

    fn write_move(&mut self, tree: &View, node: Node, out: &mut dyn Write) -> fmt::Result {
        let Some((parent, mv)) = tree.parent(node).zip(tree.mv(node)) else { return Ok(()) };
        self.go_to(tree, parent);
        self.at = node;
        self.write_san(mv, out)
    }

    fn go_to(&mut self, tree: &View, node: Node) {
        if core::mem::replace(&mut self.at, node) != node {
            self.position = tree.position(node);
        }
    }

    fn write_close(&mut self, out: &mut dyn Write) -> fmt::Result {
        self.end_line_for(0, out)?;
        (self.column, self.is_interrupted) = (self.column + 1, true);
        out.write_char(')')
    }

    fn write_san(&mut self, mv: Move, out: &mut dyn Write) -> fmt::Result {
        let before = self.position;
        // It is illegal only if the tree was edited meanwhile.
        let Ok(()) = self.position.replay(mv) else { return Ok(()) };
        let (number, san) = (before.fullmove_number(), before.san(mv));
        match before.turn() {
            Color::White => self.write_word(format_args!("{number}. {san}"), out)?,
            _ if self.is_interrupted => self.write_word(format_args!("{number}... {san}"), out)?,
            Color::Black => self.write_word(format_args!("{san}"), out)?,
        }
        self.is_interrupted = false;
        Ok(())
    }

    /// Returns whether the comment is complete.
    fn write_comment(&mut self, text: &str, out: &mut dyn Write) -> Result<bool, fmt::Error> {
        if text.is_empty() {
            return Ok(true);
        }
        if self.written.is_none() {
            self.is_line_comment = breaks_braces(text);
            let first_line = text.chars().take_while(|&c| c != '\n' || self.is_line_comment);
            let first_line = first_line.take(MAX_COLUMNS).count();
            self.begin_word(first_line + 2, out)?;
            out.write_char(if self.is_line_comment { ';' } else { '{' })?;
            self.column += 1;
        }
        let (piece, is_last) = self.piece(text);
        for (index, line) in piece.split('\n').enumerate() {
            if index > 0 {
                out.write_char(if self.is_line_comment { ' ' } else { '\n' })?;
                self.column = 0;
            }
            out.write_str(line)?;
            self.column += line.chars().count();
        }
        if is_last {
            out.write_char(if self.is_line_comment { '\n' } else { '}' })?;
            self.column = if self.is_line_comment { 0 } else { self.column + 1 };
        }
        self.is_interrupted = true;
        Ok(is_last)
    }

    fn write_word(&mut self, text: fmt::Arguments, out: &mut dyn Write) -> fmt::Result {
        let mut word = Word::new();
        word.write_fmt(text)?;
        self.begin_word(word.len(), out)?;
        self.column += word.len();
        out.write_str(&word)
    }

    /// Writes what goes before a word of this width: a space or a line end, and any bracket.
    fn begin_word(&mut self, width: usize, out: &mut dyn Write) -> fmt::Result {
        let bracket = if core::mem::take(&mut self.is_opening) { "(" } else { "" };
        self.end_line_for(bracket.len() + width, out)?;
        let gap = if self.column == 0 { "" } else { " " };
        self.column += gap.len() + bracket.len();
        write!(out, "{gap}{bracket}")
    }

    /// Ends the line, unless it has room for one column and `width` more.
    fn end_line_for(&mut self, width: usize, out: &mut dyn Write) -> fmt::Result {
        if self.column > 0 && self.column + 1 + width > MAX_COLUMNS {
            self.column = 0;
            out.write_char('\n')?;
        }
        Ok(())
    }
}

/// Whether braces round a comment would close too soon, or seem never to close before a next game.
fn breaks_braces(text: &str) -> bool {
    let quoted = next_game(text.as_bytes()).map(|at| &text[at..]);
    text.contains('}') || quoted.is_some_and(|it| it.contains('{') || it.len() > SURE_LOOKAHEAD)
}

impl<B: AsRef<[u8]>> fmt::Debug for Tree<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.pgn(), f)
    }
}
