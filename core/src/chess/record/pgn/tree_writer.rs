//! A game tree as PGN, with nothing lost.

use core::fmt::{self, Write};

use heapless::String;

use super::SIMPLE_VARIANT;
use super::lexer::{SURE_LOOKAHEAD, next_game};
use crate::chess::tree::{Excerpt, Node, Step, Tree};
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
            let mut writer = TreeWriter::new(&tree);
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
    /// The rest of a tag's value or a comment, which comes before the `part`.
    rest: Option<(Excerpt, Text)>,
    /// The position after `at`.
    position: Position,
    at: Node,
    column: usize,
    /// Whether Black's move needs its number, and whether a bracket waits for the next word.
    is_interrupted: bool,
    is_opening: bool,
    /// Whether the rest of the main line is being written as a variation.
    is_taken_back: bool,
}

/// What a text is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Text {
    Tag,
    /// A tag's value that lies in the overlay.
    NewTag,
    Comment,
    LineComment,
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
            rest: None,
            position: tree.start(),
            at: Node::ROOT,
            column: 0,
            is_interrupted: true,
            is_opening: false,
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
        match self.rest.take() {
            Some((rest, kind)) => {
                let tree = if kind == Text::NewTag { &overlay.tags } else { tree };
                let (piece, rest) = rest.split(tree, PIECE_BYTES);
                self.rest = rest.map(|it| (it, kind));
                self.write_text(piece, kind, out)?;
            }
            None => self.part = self.write(tree, overlay, out)?,
        }
        Ok(self.part != Part::Done)
    }

    /// Writes the present part, or begins to, and returns the part that is due next.
    fn write(
        &mut self,
        tree: &View,
        overlay: &Overlay,
        out: &mut dyn Write,
    ) -> Result<Part, fmt::Error> {
        Ok(match self.part {
            Part::Roster(index) => {
                let (name, unknown) = ROSTER[index];
                let value = overlay.tags.tag(name).or_else(|| tree.tag(name));
                self.write_tag((tree, overlay), name, value.unwrap_or(unknown), out)?;
                if index + 1 == ROSTER.len() { Part::Tags(0) } else { Part::Roster(index + 1) }
            }
            Part::Tags(place) => {
                let Some(tag) = tree.tag_from(place) else { return Ok(Part::NewTags(0)) };
                let value = overlay.tags.tag(tag.name).unwrap_or(tag.value);
                self.write_other_tag((tree, overlay), tag.name, value, out)?;
                Part::Tags(tag.place.end)
            }
            Part::NewTags(place) => {
                let Some(tag) = overlay.tags.tag_from(place) else { return Ok(Part::Start) };
                if tree.tag(tag.name).is_none() {
                    self.write_other_tag((tree, overlay), tag.name, tag.value, out)?;
                }
                Part::NewTags(tag.place.end)
            }
            Part::Start => {
                self.write_start(tree, out)?;
                Part::StartingComment(Node::ROOT)
            }
            Part::StartingComment(node) => {
                self.write_comment(tree, tree.starting_comment(node), out)?;
                Part::Move(node)
            }
            Part::Move(node) => {
                self.write_move(tree, node, out)?;
                Part::Nags(node, 0)
            }
            Part::Nags(node, index) => {
                let Some(nag) = tree.nags(node).nth(index) else { return Ok(Part::Comment(node)) };
                self.write_word(format_args!("${nag}"), out)?;
                Part::Nags(node, index + 1)
            }
            Part::Comment(node) => {
                self.write_comment(tree, tree.comment(node), out)?;
                // A variation that was promoted has no bracket for its closing comment to follow.
                let is_promoted = tree.parent(node).and_then(|it| tree.next(it)) == Some(node);
                match is_promoted && !tree.closing_comment(node).is_empty() {
                    true => Part::ClosingComment(node, Step::Move(node)),
                    false => self.part_after(tree, overlay, Step::Move(node)),
                }
            }
            Part::ClosingComment(node, step) => {
                self.write_comment(tree, tree.closing_comment(node), out)?;
                self.part_after(tree, overlay, step)
            }
            Part::Close(node) => {
                self.write_close(out)?;
                Part::ClosingComment(node, Step::Close(node))
            }
            Part::Again(node) => {
                (self.is_opening, self.is_interrupted, self.is_taken_back) = (true, true, true);
                self.write_move(tree, node, out)?;
                tree.next(node).map_or(Part::Result, Part::StartingComment)
            }
            Part::NewMove(index) => {
                let Some(&mv) = overlay.moves.get(index) else { return Ok(Part::Result) };
                self.go_to(tree, overlay.end.unwrap_or(self.at));
                self.write_san(mv, out)?;
                Part::NewMove(index + 1)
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
                Part::Done
            }
            Part::Done => Part::Done,
        })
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

    /// Writes the first piece of a `text` of `tree`, and notes the rest.
    fn begin_text(
        &mut self,
        tree: &View,
        text: &str,
        kind: Text,
        out: &mut dyn Write,
    ) -> fmt::Result {
        let (piece, rest) = text.split_at(text.floor_char_boundary(PIECE_BYTES));
        self.rest = Excerpt::of(tree, rest).map(|it| (it, kind));
        self.write_text(piece, kind, out)
    }

    /// Writes a piece of a text, and closes that if there is no more.
    fn write_text(&mut self, piece: &str, kind: Text, out: &mut dyn Write) -> fmt::Result {
        for c in piece.chars() {
            match (kind, c) {
                (Text::Tag | Text::NewTag, '"' | '\\') => write!(out, "\\{c}")?,
                (Text::LineComment, '\n') => out.write_char(' ')?,
                _ => out.write_char(c)?,
            }
            self.column = if c == '\n' { 0 } else { self.column + 1 };
        }
        if self.rest.is_some() {
            return Ok(());
        }
        self.column = if kind == Text::Comment { self.column + 1 } else { 0 };
        out.write_str(match kind {
            Text::Tag | Text::NewTag => "\"]\n",
            Text::Comment => "}",
            Text::LineComment => "\n",
        })
    }

    fn write_tag(
        &mut self,
        (tree, overlay): (&View, &Overlay),
        name: &str,
        value: &str,
        out: &mut dyn Write,
    ) -> fmt::Result {
        write!(out, "[{name} \"")?;
        match Excerpt::of(&overlay.tags, value) {
            Some(_) => self.begin_text(&overlay.tags, value, Text::NewTag, out),
            None => self.begin_text(tree, value, Text::Tag, out),
        }
    }

    fn write_other_tag(
        &mut self,
        (tree, overlay): (&View, &Overlay),
        name: &str,
        value: &str,
        out: &mut dyn Write,
    ) -> fmt::Result {
        let is = |other: &str| other.eq_ignore_ascii_case(name);
        if ROSTER.iter().any(|usual| is(usual.0)) {
            Ok(())
        } else if is("FEN") && tree.diagram().is_none() {
            // It may have been loosely written.
            writeln!(out, "[FEN \"{}\"]", tree.start().fen())
        } else {
            self.write_tag((tree, overlay), name, value, out)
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

    fn write_comment(&mut self, tree: &View, text: &str, out: &mut dyn Write) -> fmt::Result {
        if text.is_empty() {
            return Ok(());
        }
        let is_line = breaks_braces(text);
        let first_line = text.chars().take_while(|&c| c != '\n' || is_line);
        self.begin_word(first_line.take(MAX_COLUMNS).count() + 2, out)?;
        out.write_char(if is_line { ';' } else { '{' })?;
        (self.column, self.is_interrupted) = (self.column + 1, true);
        self.begin_text(tree, text, if is_line { Text::LineComment } else { Text::Comment }, out)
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
