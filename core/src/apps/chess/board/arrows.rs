//! Arrows where there are no pictures: signs on their squares, and words.

use core::fmt::{self, Display};

use super::Facing;
use super::notation::read_square;
use super::square::Face;
use crate::chess::{Arrow, ArrowColor};
use crate::console::Style;
use crate::console::app::{Argument, CommandSpec, Context, Localizer, Pointer, Words, joined};
use crate::console::widgets::Paint;

pub const ARROW: CommandSpec = CommandSpec::new(
    Words::new("arrow", "стрелка", "βέλος"),
    Words::new(
        "draws or rubs out one, as in \"arrow e2 e4 red\"; on one square, a ring",
        "нарисовать или стереть: «стрелка e2 e4 красный»; на одном поле — круг",
        "σχεδιάζει ή σβήνει: «βέλος e2 e4 κόκκινο»· σε ένα τετράγωνο, κύκλος",
    ),
)
.takes(Argument::Text);

/// For each [`ArrowColor`].
const COLORS: [Words; 4] = [
    Words::new("green", "зелёный", "πράσινο"),
    Words::new("red", "красный", "κόκκινο"),
    Words::new("blue", "синий", "μπλε"),
    Words::new("yellow", "жёлтый", "κίτρινο"),
];

const DRAWN: Words =
    Words::new("Drawn on the board:", "На доске отмечено:", "Σημάδια στη σκακιέρα:");
const NONE_DRAWN: Words = Words::new(
    "Nothing is drawn on the board.",
    "На доске ничего не отмечено.",
    "Η σκακιέρα δεν έχει σημάδια.",
);

/// So many are named in a message.
const NAMED: usize = 12;

/// The part of an arrow that a square has. A heading counts the cells of three rows of three, with
/// the square in their middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Shaft(u8),
    Ring(ArrowColor),
    Tail(ArrowColor, u8),
    Head(ArrowColor),
}

impl Stroke {
    /// The colour of its square.
    pub(super) const fn paint(self) -> Option<Paint> {
        let (Self::Ring(color) | Self::Tail(color, _) | Self::Head(color)) = self else {
            return None;
        };
        Some([Paint::GreenMark, Paint::RedMark, Paint::BlueMark, Paint::YellowMark][color as usize])
    }

    /// What stands at the left and right edges of its square.
    pub(super) fn edges(self, style: Style) -> [char; 2] {
        match self {
            Self::Shaft(_) => [' '; 2],
            Self::Ring(_) => ['(', ')'],
            Self::Tail(_, heading) if heading % 3 == 0 => [pointing(heading, style), ' '],
            Self::Tail(_, heading) => [' ', pointing(heading, style)],
            Self::Head(_) if style == Style::Ascii => ['x', 'x'],
            Self::Head(_) => ['»', '«'],
        }
    }
}

pub(super) fn pointing(heading: u8, style: Style) -> char {
    let signs = match style {
        Style::Ascii => ['\\', '^', '/', '<', ' ', '>', '/', 'v', '\\'],
        _ => ['↖', '↑', '↗', '←', ' ', '→', '↙', '↓', '↘'],
    };
    signs[usize::from(heading)]
}

/// Puts an arrow on the squares that it touches. Its ends hide what was there, and its shaft nothing.
pub(super) fn lay(arrow: Arrow, facing: Facing, faces: &mut [Face; 64]) {
    let [from, to] = [arrow.from, arrow.to].map(|it| facing.cell(it));
    let (across, down) = (to.0 as i8 - from.0 as i8, to.1 as i8 - from.1 as i8);
    let heading = (4 + across.signum() + 3 * down.signum()) as u8;
    let [tail, head] = [from, to].map(|(x, y)| usize::from(8 * y + x));
    if arrow.is_ring() {
        return faces[head].stroke = Some(Stroke::Ring(arrow.color));
    }
    if across == 0 || down == 0 || across.abs() == down.abs() {
        let step = (across.signum() + 8 * down.signum()).unsigned_abs().into();
        for index in (tail.min(head) + step..tail.max(head)).step_by(step) {
            faces[index].stroke.get_or_insert(Stroke::Shaft(heading));
        }
    }
    faces[tail].stroke = Some(Stroke::Tail(arrow.color, heading));
    faces[head].stroke = Some(Stroke::Head(arrow.color));
}

/// The arrow that the mouse has drawn. As on the chess sites, Shift or Ctrl makes it red, Alt blue,
/// and both yellow.
pub fn drawn(pointer: Pointer, facing: Facing) -> Option<Arrow> {
    let Pointer::Stroke { from, to, has_shift, has_alt } = pointer else { return None };
    let color = ArrowColor::ALL[usize::from(has_shift) + 2 * usize::from(has_alt)];
    Some(Arrow { from: facing.square(from.0, from.1), to: facing.square(to.0, to.1), color })
}

/// Reads what follows [`ARROW`], or says how that is written.
pub fn typed(text: &str, cx: &mut Context) -> Option<Arrow> {
    let (head, last) = text.rsplit_once(' ').unwrap_or_default();
    let named = ArrowColor::ALL.into_iter().find(|&it| COLORS[it as usize].matches(last));
    let squares = if named.is_some() { head } else { text };
    let mut squares = squares
        .split_inclusive(|c: char| c.is_ascii_digit())
        .map(|it| read_square(it.trim_matches([' ', '-'])));
    let arrow = match [squares.next(), squares.next(), squares.next()] {
        [Some(Some(from)), to @ (None | Some(Some(_))), None] => {
            let color = named.unwrap_or(ArrowColor::Green);
            Some(Arrow { from, to: to.flatten().unwrap_or(from), color })
        }
        _ => None,
    };
    arrow.or_else(|| {
        cx.say(ARROW.usage());
        None
    })
}

/// A sentence that names the arrows, for someone who cannot see them.
pub(super) fn in_words<'a>(localizer: Localizer<'a>, arrows: &'a [Arrow]) -> impl Display {
    let name = move |&Arrow { from, to, color }: &Arrow| {
        let color = localizer.say(COLORS[color as usize]);
        fmt::from_fn(move |f| match from == to {
            true => write!(f, "{from} ({color})"),
            false => write!(f, "{from}-{to} ({color})"),
        })
    };
    fmt::from_fn(move |f| {
        if arrows.is_empty() {
            return localizer.say(NONE_DRAWN).fmt(f);
        }
        let end = if arrows.len() > NAMED { "..." } else { "." };
        write!(
            f,
            "{} {}{end}",
            localizer.say(DRAWN),
            joined(arrows.iter().take(NAMED).map(name), ", ")
        )
    })
}
