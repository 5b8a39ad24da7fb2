//! A button: a patch of colour where the terminal has enough of them, and else a word in brackets.

use super::{Ink, Paint, Surface};
use crate::console::app::Scene;
use crate::console::text::{Localize, capitalized};

/// What a button's colours say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Plain,
    /// Without a ground, for buttons in rows that touch.
    Flat,
    FlatChosen,
    /// The value that is in force.
    Chosen,
    /// What most players do next.
    Go,
}

impl Face {
    pub fn ink(self, scene: &Scene) -> Ink {
        match (self, scene.has_rich_colors()) {
            (Self::Plain, true) => Paint::ButtonText.on(Paint::Button),
            (Self::Chosen, true) => Paint::Light.on(Paint::Chosen),
            (Self::Go, true) => Paint::Light.on(Paint::Go),
            (Self::Chosen, false) if scene.has_colors() => Paint::Light.on(Paint::Chosen),
            (Self::Go, false) if scene.has_colors() => Paint::Dark.on(Paint::Go),
            (Self::FlatChosen, true) => Paint::Accent.alone(),
            (Self::Chosen | Self::FlatChosen | Self::Go, false) => Paint::Strong.alone(),
            (Self::Plain | Self::Flat, _) => Ink::PLAIN,
        }
    }
}

#[derive(Clone, Copy)]
#[expect(missing_debug_implementations, reason = "a message need not have one")]
pub struct Button<'a> {
    pub label: &'a dyn Localize,
    pub face: Face,
    /// Whether the arrows point at it.
    pub has_focus: bool,
}

impl<'a> Button<'a> {
    pub const fn new(label: &'a dyn Localize, face: Face) -> Self {
        Self { label, face, has_focus: false }
    }

    pub fn width(self, scene: &Scene) -> usize {
        scene.localizer.width(self.label) + 2
    }

    /// Draws it as a [link](Surface::link), and returns the column after it.
    pub fn draw(self, surface: &mut Surface, (x, y): (usize, usize), link: usize) -> usize {
        let (scene, is_rich) = (surface.scene, surface.scene.has_rich_colors());
        let is_marked = matches!(self.face, Face::Chosen | Face::FlatChosen | Face::Go);
        let ink = match self.face {
            _ if !self.has_focus => self.face.ink(scene),
            _ if !is_rich => Paint::Inverse.alone(),
            Face::Plain => Paint::Accent.on(Paint::Button),
            Face::Flat | Face::FlatChosen => Face::Chosen.ink(scene),
            Face::Chosen | Face::Go => self.face.ink(scene),
        };
        // Brackets say what the colours cannot.
        let has_brackets = match self.face {
            Face::Plain | Face::Chosen | Face::Go if is_rich => self.has_focus,
            _ => is_marked,
        };
        let [left, right] = if has_brackets { ['[', ']'] } else { [' '; 2] };
        let label = capitalized(scene.localizer.say(self.label));
        let end = surface.canvas.text(x, y, format_args!("{left}{label}{right}"), ink);
        surface.link(x..end, y, link);
        end
    }
}
