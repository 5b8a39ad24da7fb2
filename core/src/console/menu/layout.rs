//! What the menu and its pages share: a header, a body in the middle of the window, and a footer.

use super::input::Target;
use crate::console::app::{Localize, Words};
use crate::console::terminal::screen::FOOTER_ROWS;
use crate::console::widgets::{Area, Button, Face, MARGIN, Paint, Surface, width};
use crate::console::{Language, Link, Style};

/// The messages, the input and the keys.
const FOOT_ROWS: usize = FOOTER_ROWS - 1;

/// Beyond this, the eye would have too far to go.
const MAX_SIZE: (usize, usize) = (136, 58);

/// A key, in Unicode and in ASCII, and what it does.
pub(in crate::console) type Hint<'a> = ([&'static str; 2], &'a dyn Localize);

pub(in crate::console) const UP_DOWN: [&str; 2] = ["↑↓", "Up/Down"];
pub(in crate::console) const ENTER: [&str; 2] = ["Enter"; 2];
pub(in crate::console) const BACK: Hint = (["Esc"; 2], &Words::new("back", "назад", "πίσω"));

#[derive(Clone, Copy, Debug)]
pub(in crate::console) struct Layout {
    /// From the header to the keys.
    whole: Area,
    /// Between the header and the messages.
    pub(in crate::console) body: Area,
}

impl Layout {
    pub(in crate::console) fn new(surface: &mut Surface, most_columns: usize) -> Self {
        let (columns, rows) = (surface.canvas.width, surface.height + FOOTER_ROWS);
        let air = usize::from(rows >= 32);
        let side = MARGIN + (columns - 80).min(16) / 4;
        let width = (columns - 2 * side).min(most_columns).min(MAX_SIZE.0);
        let height = (rows - air).min(MAX_SIZE.1);
        let whole =
            Area { x: (columns - width) / 2, y: (rows - height).div_ceil(2), width, height };
        surface.margin = whole.x;
        let body = Area { y: whole.y + 2 + air, height: height - 2 - air - FOOT_ROWS, ..whole };
        Self { whole, body }
    }

    /// The row where the player types.
    pub(in crate::console) const fn input_row(self) -> usize {
        self.whole.bottom() - 2
    }

    /// The name, a title, and the languages to click on.
    pub(in crate::console) fn draw_header(self, surface: &mut Surface, title: &dyn Localize) {
        let (Area { x, y, .. }, scene) = (self.whole, surface.scene);
        let is_ascii = scene.style == Style::Ascii;
        let name = |it: Language| if is_ascii { it.name() } else { it.own_name() };
        let names = Language::ALL.iter().map(|&it| width(name(it)) + 3).sum::<usize>() - 3;
        let mut at = self.whole.right() - names;
        let end = surface.canvas.text(x, y, "P A R L O U R", Paint::Strong.alone());
        surface.canvas.text_cut(end + 3, y, at, scene.localizer.say(title), Paint::Faint.alone());
        for (index, &language) in (0..).zip(Language::ALL) {
            if index > 0 {
                let dot = if is_ascii { " | " } else { " · " };
                at = surface.canvas.text(at, y, dot, Paint::Faint.alone());
            }
            let paint =
                if language == scene.localizer.language { Paint::Strong } else { Paint::Faint };
            let end = surface.canvas.text(at, y, name(language), paint.alone());
            surface.link(at..end, y, Target::Language(index).link());
            at = end;
        }
        let rule = if is_ascii { '-' } else { '─' };
        surface.canvas.fill(x..self.whole.right(), y + 1, rule, Paint::Faint.alone());
    }

    /// What the keys do, and at the right the ways out of a page or else of the menu.
    pub(in crate::console) fn draw_keys(
        self,
        surface: &mut Surface,
        hints: &[Hint],
        is_page: bool,
    ) {
        let (y, scene, mut limit) = (self.whole.bottom() - 1, surface.scene, self.whole.right());
        let can_quit = scene.client.config.link != Link::Serial;
        for (is_shown, target, label) in [
            (is_page, Target::Back, BACK.1),
            (!is_page && can_quit, Target::Quit, &Words::new("quit", "выход", "έξοδος")),
            (!is_page, Target::Help, &Words::new("help", "помощь", "βοήθεια")),
        ] {
            if is_shown {
                let button = Button::new(label, Face::Plain);
                limit -= button.width(scene);
                button.draw(surface, (limit, y), target.link());
                limit -= 1;
            }
        }
        let mut x = self.whole.x;
        for (keys, action) in hints {
            let key = keys[usize::from(scene.style == Style::Ascii)];
            let end = x + width(key) + 1 + scene.localizer.width(action);
            if end <= limit {
                let after = surface.text(x, y, key);
                x = surface.say(after + usize::from(after > x), y, action, Paint::Faint) + 3;
            }
        }
    }
}
