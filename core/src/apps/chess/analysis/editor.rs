//! Setting up a position, with the mouse, the arrows or typed words.

use super::commands::{BUTTONS_TO_SET_UP, CASTLING, DONE, TURN};
use super::text::Message;
use super::{Analysis, open};
use crate::apps::chess;
use crate::apps::chess::board::entry::CURSOR;
use crate::apps::chess::board::facing::Facing;
use crate::apps::chess::board::notation;
use crate::apps::chess::options::read_side;
use crate::chess::{Color, Diagram, Letters, Piece, Position, Role, Square};
use crate::console::app::{App, Context, Expects, Input, Pointer, Prompt, Reset, Scene, Show};

#[derive(Clone, Debug)]
pub(super) struct Editor {
    pub(super) diagram: Diagram,
    /// The side that pieces are placed for.
    pub(super) color: Color,
    /// What a click places. With nothing, it picks a piece up and puts it down.
    pub(super) brush: Option<Role>,
    pub(super) held: Option<Square>,
}

impl Editor {
    pub(super) const PROMPT: Prompt =
        Prompt { buttons: BUTTONS_TO_SET_UP, ..Prompt::dialog(Expects::Answer).on(CURSOR) };

    /// The palette's pieces, by the numbers of their links.
    pub(super) fn palette() -> impl Iterator<Item = Piece> {
        let roles = |color| Role::ALL.into_iter().rev().map(move |role| Piece { color, role });
        Color::ALL.into_iter().flat_map(roles)
    }

    pub(super) fn handle(&mut self, input: Input, facing: Facing, cx: &mut Context) {
        match input {
            Input::Line(text) => self.obey(text, cx),
            Input::Cell(x, y) => self.pick(facing.square(x, y)),
            Input::Enter | Input::Answer(_) => {}
        }
    }

    pub(super) fn point(&mut self, pointer: Pointer, facing: Facing) -> bool {
        match pointer {
            Pointer::Secondary(x, y) => self.diagram.set(facing.square(x, y), None),
            Pointer::Link(number) => self.take_brush(Self::palette().nth(number)),
            _ => return false,
        }
        self.held = None;
        true
    }

    pub(super) fn restart(&mut self, cx: &mut Context) {
        (self.diagram, self.held) =
            (Diagram::of(&Position::new(self.diagram.sketch().rules())), None);
        cx.show(Show::Change);
    }

    pub(super) fn brush(&self) -> Option<Piece> {
        self.brush.map(|role| Piece { color: self.color, role })
    }

    /// Taking the same one again puts it back.
    fn take_brush(&mut self, piece: Option<Piece>) {
        self.brush = piece.filter(|_| piece != self.brush()).map(|piece| piece.role);
        self.color = piece.map_or(self.color, |piece| piece.color);
    }

    fn pick(&mut self, square: Square) {
        let there = self.diagram.piece_at(square);
        match (self.brush(), self.held.take()) {
            (Some(piece), _) => {
                self.diagram.set(square, Some(piece).filter(|&it| there != Some(it)))
            }
            (None, Some(from)) => {
                let piece = self.diagram.piece_at(from);
                self.diagram.set(from, None);
                self.diagram.set(square, piece);
            }
            (None, None) => self.held = there.map(|_| square),
        }
    }

    /// Takes all the words of a line, or none.
    fn obey(&mut self, text: &str, cx: &mut Context) {
        let mut next = Self { held: None, ..self.clone() };
        let mut words = text.split([' ', ',', ';', ':']).filter(|word| !word.is_empty());
        match words.find(|word| next.apply(word, &cx.scene()).is_none()) {
            Some(word) => cx.complain(word, Message::NotAPiece(word)),
            None => {
                *self = next;
                cx.show(Show::Change);
            }
        }
    }

    /// A side, a piece on its square, `-` and a square, or a piece alone for the brush.
    fn apply(&mut self, word: &str, scene: &Scene) -> Option<()> {
        if let Some(color) = read_side(word) {
            return color.map(|color| self.color = color);
        }
        let at = word.char_indices().nth_back(1).map_or(0, |(at, _)| at);
        match (&word[..at], notation::read_square(&word[at..])) {
            ("-" | "x" | "X", Some(square)) => self.diagram.set(square, None),
            (name, Some(square)) => {
                self.diagram
                    .set(square, Some(Piece { color: self.color, role: read_role(name, scene)? }));
            }
            (_, None) => {
                self.take_brush(Some(Piece { color: self.color, role: read_role(word, scene)? }))
            }
        }
        Some(())
    }
}

/// No letter is a pawn's.
fn read_role(name: &str, scene: &Scene) -> Option<Role> {
    let letters = match notation::board_letters(scene) {
        Letters::English => notation::letters_of(scene.localizer.language),
        chosen => chosen,
    };
    if name.is_empty() { Some(Role::Pawn) } else { letters.read_role(name) }
}

impl Analysis {
    /// The editor, which opens on the position on the board if it is not open.
    fn open_editor(&mut self, cx: &mut Context) -> &mut Editor {
        let diagram = Diagram::of(&self.shown(&cx.scene()));
        if self.editor.is_none() {
            self.reset(cx.port(), Reset::Position);
            cx.drop_question();
            cx.say(Message::HowToSetUp);
        }
        self.editor.get_or_insert(Editor { diagram, color: Color::White, brush: None, held: None })
    }

    pub(super) fn set_up(&mut self, words: &str, cx: &mut Context) {
        self.open_editor(cx).obey(words, cx);
    }

    pub(super) fn clear_board(&mut self, cx: &mut Context) {
        let editor = self.open_editor(cx);
        editor.diagram.clear();
        editor.held = None;
        cx.show(Show::Change);
    }

    pub(super) fn give_turn(&mut self, side: &str, cx: &mut Context) {
        let named = read_side(side).flatten();
        let editor = self.editor.as_mut().filter(|_| named.is_some() || side.is_empty());
        let Some(Editor { diagram, .. }) = editor else { return cx.say(TURN.usage()) };
        diagram.turn = named.unwrap_or(!diagram.turn);
        cx.say(Message::ToMove(diagram.turn));
    }

    pub(super) fn give_castling(&mut self, letters: &str, cx: &mut Context) {
        let diagram = self.editor.as_mut().map(|editor| &mut editor.diagram);
        match diagram.and_then(|it| it.set_castling(letters).map(|()| it.castling())) {
            Some(rights) => cx.say(Message::Castling(&rights)),
            None => cx.say(CASTLING.usage()),
        }
    }

    pub(super) fn end_setup(&mut self, cx: &mut Context) {
        match self.editor.as_ref().map(|editor| editor.diagram.position()) {
            Some(Ok(position)) => open::analyse_afresh(&position, cx),
            Some(Err(error)) => cx.say(chess::text::Message::BadFen(error)),
            None => cx.say(DONE.usage()),
        }
    }
}
