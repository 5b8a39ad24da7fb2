//! The classic board on the full screen: character for character that of scrolling lines, with a
//! legend. Only colours are added, and a sign after each end of an arrow.

use super::square::{Face, Mark};
use super::{Board, glyphs};
use crate::chess::Color;
use crate::console::Style;
use crate::console::app::{Context, Words, phrase};
use crate::console::text::joined;
use crate::console::widgets::{Area, Grid, Ink, Paint, Surface};

/// The line under the files' letters.
pub(super) const RULE: &str = "-- -- -- -- -- -- -- --";

/// What each letter and number stands for, in two columns.
const LEGEND: Words = Words::new(
    "Β king      β queen\nΠ rook      Α bishop\nΙ knight    Σ pawn\n1 White     2 Black",
    "Β король    β ферзь\nΠ ладья     Α слон\nΙ конь      Σ пешка\n1 белые     2 чёрные",
    "Β Βασιλιάς  β Βασίλισσα\nΠ Πύργος    Α Αξιωματικός\nΙ Ίππος     Σ Στρατιώτης\n1 λευκά     2 μαύρα",
);

/// A rank's digit, its bar and a space; and as many for a square and the space after it.
const PITCH: usize = 3;
/// The columns of the board and its legend, with the gap beside them, and those of the panel.
const COLUMNS: (usize, usize) = (36, 40);
/// The rows of the board and its legend, and the most of the panel.
const ROWS: (usize, usize) = (15, 23);

/// Scrolling lines have no place that stays, so there the legend is said once. A script gets none.
pub(crate) fn say_legend(cx: &mut Context) {
    let scene = cx.scene();
    if scene.style == Style::Classic && !scene.is_full_screen() && !scene.is_script() {
        cx.say(phrase(|localizer, f| {
            let lines = LEGEND.get(localizer.language).lines();
            let entries = lines
                .filter_map(|it| it.split_once("  "))
                .flat_map(|(left, right)| [left, right.trim_start()]);
            write!(f, "{}.", joined(entries, ", "))
        }));
    }
}

/// Returns where the squares are, and the room for a panel beside them.
pub(super) fn draw(board: &Board, surface: &mut Surface) -> (Grid, Area) {
    let height = (surface.height - 1).min(ROWS.1);
    let (left, top) =
        ((surface.canvas.width - COLUMNS.0 - COLUMNS.1) / 2, (surface.height - height) / 2);
    let area = Area { x: left, y: top + (height - ROWS.0) / 2, width: COLUMNS.0, height: ROWS.0 };
    (draw_in(board, surface, area), Area { x: area.right(), y: top, width: COLUMNS.1, height })
}

/// Draws it in the top left of an area of ten rows or more, with its legend if that fits.
pub(crate) fn draw_in(board: &Board, surface: &mut Surface, area: Area) -> Grid {
    let (scene, left, x, y) = (surface.scene, area.x, area.x + PITCH, area.y + 2);
    let grid = Grid { x, y, cell_width: PITCH, cell_height: 1, size: 8 };
    surface.text(x, y - 1, RULE);
    for step in 0..8 {
        let (square, (column, row)) = (board.facing.square(step, step), grid.corner(step, step));
        surface.canvas.put(column, y - 2, square.file_letter(), Ink::PLAIN);
        surface.canvas.put(left, row, square.rank_digit(), Ink::PLAIN);
        surface.canvas.put(left + 1, row, '|', Ink::PLAIN);
    }
    for (index, face) in (0..).zip(board.faces(scene)) {
        let ((x, y), ink) = (grid.corner(index % 8, index / 8), ink(face, scene.has_colors()));
        let piece = face.piece.map(|it| glyphs::piece(Style::Classic, it));
        let (letter, number) = piece.unwrap_or(('-', None));
        surface.canvas.put(x, y, letter, ink);
        surface.canvas.put(x + 1, y, number.unwrap_or('-'), ink);
        if let Some(stroke) = face.stroke.filter(|it| it.paint().is_some()) {
            let [left, right] = stroke.edges(Style::Classic);
            surface.canvas.put(
                x + 2,
                y,
                if right == ' ' { left } else { right },
                Paint::Strong.alone(),
            );
        }
    }
    let legend = LEGEND.get(scene.localizer.language).lines().filter(|_| area.height >= ROWS.0);
    for (y, line) in (y + 9..).zip(legend) {
        surface.canvas.text(x, y, line, Paint::Faint.alone());
    }
    grid
}

/// There is no room for signs between the squares, so without colours the marks are attributes.
fn ink(face: Face, has_colors: bool) -> Ink {
    let is_arrow = face.stroke.is_some_and(|it| it.paint().is_some());
    let is_marked = face.has_cursor || face.mark != Mark::None || is_arrow;
    match (face.piece, face.mark) {
        _ if is_marked && has_colors => Paint::Dark.on(face.ground()),
        (_, Mark::Trail) if !face.has_cursor => Paint::Strong.alone(),
        _ if is_marked => Paint::Inverse.alone(),
        (Some(piece), _) if piece.color == Color::Black => Paint::Accent.alone(),
        (Some(_), _) => Ink::PLAIN,
        (None, _) => Paint::Faint.alone(),
    }
}
