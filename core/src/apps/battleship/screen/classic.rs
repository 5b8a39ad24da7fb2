//! The sea in the classic glyphs, side by side with nothing between them: emoji, or `.×☐☒`.

use super::layout::Layout;
use super::plot::{Frame, Hull, Tile};
use crate::apps::battleship::glyphs;
use crate::apps::battleship::view::{Board, Mark, View};
use crate::battleship::{Notation, Rules};
use crate::console::Style;
use crate::console::app::Words;
use crate::console::widgets::{Canvas, Grid, Ink, Paint, Surface};

/// The ship in the hand where it may lie, and where it may not: as emoji, and on the small board.
const HELD: [char; 2] = ['🟩', '+'];
const BLOCKED: [char; 2] = ['❌', '!'];

const WATER: Words = Words::new("water", "вода", "νερό");
const SHIP: Words = Words::new("ship", "корабль", "πλοίο");
const HALO: Words = Words::new("halo", "ореол", "περίγυρος");
const MISS: Words = Words::new("miss", "мимо", "αστοχία");
const HIT: Words = Words::new("hit", "попадание", "χτύπημα");
const IN_HAND: Words = Words::new("in hand", "в руке", "στο χέρι");

fn is_small(rules: &Rules) -> bool {
    rules.notation() == Notation::Small
}

/// The columns of a cell, and the rows between the columns' labels and the first.
pub(super) fn measure(rules: &Rules) -> (usize, usize) {
    if is_small(rules) { (1, 1) } else { (2, 0) }
}

/// The small board has a rule above it and at its left.
pub(super) fn draw_rules(canvas: &mut Canvas, grid: Grid) {
    let (right, bottom) = grid.corner(grid.size, grid.size);
    canvas.put(grid.x - 1, grid.y - 1, '┌', Ink::PLAIN);
    canvas.fill(grid.x..right, grid.y - 1, '─', Ink::PLAIN);
    (grid.y..bottom).for_each(|y| _ = canvas.put(grid.x - 1, y, '│', Ink::PLAIN));
}

/// An emoji has its colour as well, for a font that draws only its outline.
fn sign(mark: Mark, rules: &Rules) -> (char, Ink) {
    let glyph = glyphs::mark(Style::Classic, rules, mark);
    let paint = match mark {
        Mark::Hit | Mark::Sunk => Paint::Bad,
        Mark::Aimed => Paint::Doubtful,
        Mark::Halo if is_small(rules) => return ('.', Paint::Faint.on(Paint::Card)),
        // Most fonts draw the boat small and thin, so it gets a tile like the others.
        Mark::Ship if !is_small(rules) => return (glyph, Paint::Dark.on(Paint::Deck)),
        Mark::Halo => Paint::Ripple,
        Mark::Miss | Mark::Ship | Mark::Water => Paint::Plain,
    };
    (glyph, paint.alone())
}

pub(super) fn draw(canvas: &mut Canvas, (x, y): (usize, usize), tile: &Tile, rules: &Rules) {
    let is_small = is_small(rules);
    let (glyph, ink) = match (tile.hull, tile.frame, tile.digit()) {
        (Some((_, Hull::Held)), ..) => (HELD[usize::from(is_small)], Paint::Good.alone()),
        (Some((_, Hull::Blocked)), ..) => (BLOCKED[usize::from(is_small)], Paint::Bad.alone()),
        (.., Some(digit)) => {
            (digit, if tile.is_warm() { Paint::Doubtful } else { Paint::Plain }.alone())
        }
        // An emoji hides its background, so the aim needs a glyph.
        (_, Some(Frame::Aim), _) if !is_small && tile.mark == Mark::Water => {
            sign(Mark::Aimed, rules)
        }
        _ => sign(tile.mark, rules),
    };
    let ink = match tile.frame {
        Some(Frame::Aim | Frame::Cursor) => Paint::Inverse.alone(),
        Some(Frame::LastShot) if is_small && ink == Ink::PLAIN => Paint::Accent.alone(),
        _ if is_small && tile.is_lit => ink.front.on(Paint::Card),
        _ => ink,
    };
    let end = canvas.put(x, y, glyph, ink);
    canvas.fill(end..x + measure(rules).0, y, ' ', ink);
}

/// What the glyphs mean, in a row under the panels.
pub(super) fn draw_legend(surface: &mut Surface, view: &View, layout: &Layout) {
    let (rules, y, mut x) = (&view.dialect.rules, layout.legend_row(), layout.grid.x);
    let (has_halo, is_battle) =
        (!is_small(rules) && !rules.may_touch(), matches!(view.board, Board::Battle(_)));
    let has_ships = match &view.board {
        Board::Battle(seas) => seas.iter().any(|it| !it.ships.is_empty()),
        Board::Harbour(_) | Board::Hidden => true,
    };
    let entries = [
        (true, sign(Mark::Water, rules), WATER),
        (has_ships, sign(Mark::Ship, rules), SHIP),
        (has_halo, sign(Mark::Halo, rules), HALO),
        (is_battle, sign(Mark::Miss, rules), MISS),
        (is_battle, sign(Mark::Hit, rules), HIT),
        (!is_battle, (HELD[usize::from(is_small(rules))], Paint::Good.alone()), IN_HAND),
    ];
    for (_, (glyph, ink), words) in entries.into_iter().filter(|it| it.0) {
        x = surface.canvas.put(x, y, glyph, ink);
        x = surface.say(x + 1, y, words, Paint::Faint) + 3;
    }
}
