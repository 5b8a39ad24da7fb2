//! The Battleship grids on the full screen.

use super::text::Message;
use super::view::{Board, Mark, Phase, Sea, View, preview};
use super::{glyphs, menu};
use crate::battleship::{Cell, Cells, Fleet, Heat, Rules};
use crate::mode::Surface;
use crate::terminal::Style;
use crate::terminal::screen::{Grid, Ink, MARGIN, Paint};

const TITLE_ROW: usize = 2;
const TOP: usize = 4;

/// What one grid shows.
struct Picture<'a> {
    rules: Rules,
    mark_at: &'a dyn Fn(Cell) -> Mark,
    heat: Option<Heat>,
    /// Cells that have signs on either side, each set with its signs. The first set wins.
    framed: [(Cells, [char; 2]); 2],
}

pub(super) fn draw(surface: &mut Surface, view: &View) {
    surface.say(MARGIN, 0, menu::game_of(view.rules).title, Paint::Faint);
    match &view.board {
        Board::Harbour(fleet) => draw_harbour(surface, view, fleet),
        Board::Battle(seas) => {
            for (index, sea) in seas.iter().enumerate() {
                draw_sea(surface, view, index, sea);
            }
        }
        Board::Hidden => {
            let water = Picture {
                rules: view.rules,
                mark_at: &|_| Mark::Water,
                heat: None,
                framed: [(Cells::EMPTY, [' '; 2]); 2],
            };
            draw_grid(surface, 0, &water);
        }
    }
}

fn grid(surface: &Surface, rules: Rules, index: usize) -> Grid {
    let (cell_width, cell_height) = if surface.is_large { (4, 2) } else { (3, 1) };
    let x = MARGIN + 2 + index * surface.canvas.width / 2;
    Grid { x, y: TOP, cell_width, cell_height, size: rules.size() }
}

fn draw_harbour(surface: &mut Surface, view: &View, fleet: &Fleet) {
    let (scene, rules) = (surface.scene, fleet.rules());
    let ship = match (scene.cursor, view.phase) {
        (Some((x, y)), Some(Phase::Place { length, .. })) => {
            preview(rules, x, y, length, view.is_vertical)
        }
        _ => None,
    };
    let (cells, halo) =
        ship.map_or((Cells::EMPTY, Cells::EMPTY), |it| (it.cells(), it.halo(rules)));
    let fits = ship.is_none_or(|ship| fleet.check(ship).is_ok());
    let placed = Mark::in_harbour(fleet);
    let mark_at = |cell| match placed(cell) {
        Mark::Water if cells.contains(cell) => Mark::Ship,
        _ if cells.contains(cell) => Mark::Hit,
        Mark::Water if halo.contains(cell) => Mark::Halo,
        mark => mark,
    };
    let framed = [(cells, if fits { ['[', ']'] } else { ['!', '!'] }); 2];
    let own = draw_grid(surface, 0, &Picture { rules, mark_at: &mark_at, heat: None, framed });
    surface.grid = Some(own);
    surface.say(own.x, TITLE_ROW, Message::OwnFleet.under(rules), Paint::Strong);
    let Some(Phase::Place { .. }) = view.phase else { return };
    let x = grid(surface, rules, 1).x - 2;
    let end = surface.say(x, TOP, Message::ToPlace.under(rules), Paint::Plain);
    draw_lengths(surface, end + 1, TOP, rules.fleet().iter().copied().skip(fleet.ships().len()));
    for (row, line) in
        scene.localizer.render(&Message::PlacingKeys.under(rules)).lines().enumerate()
    {
        surface.canvas.text(x, TOP + 2 + row, line, Paint::Faint.alone());
    }
}

fn draw_sea(surface: &mut Surface, view: &View, index: usize, sea: &Sea) {
    let (scene, rules) = (surface.scene, view.rules);
    let (is_target, heat) = (view.aims_at(sea), view.heat(sea));
    let cursor = match scene.cursor {
        Some((x, y)) if is_target => Cell::new(x, y),
        _ => heat.and_then(|heat| heat.best()),
    };
    let framed = [(cursor, ['>', '<']), (sea.chart.last(), ['[', ']'])];
    let framed = framed.map(|(cell, signs)| (cell.into_iter().collect(), signs));
    let grid =
        draw_grid(surface, index, &Picture { rules, mark_at: &Mark::at_sea(sea), heat, framed });
    if is_target {
        surface.grid = Some(grid);
        surface.canvas.put(grid.x - 2, TITLE_ROW, '>', Paint::Accent.alone());
    }
    let (title, limit) =
        (scene.localizer.say(Message::Waters(sea.owner).under(rules)), grid.x + 35);
    surface.canvas.text_within(grid.x, TITLE_ROW, limit, title, Paint::Strong.alone());
    let y = TOP + usize::from(grid.size) * grid.cell_height + usize::from(!surface.is_large);
    if view.is_over {
        let end = surface.canvas.text_within(
            grid.x,
            y,
            limit - 1,
            scene.localizer.who(sea.shooter()),
            Ink::PLAIN,
        );
        surface.canvas.put(end, y, ':', Ink::PLAIN);
        surface.say(grid.x, y + 1, Message::accuracy(&sea.chart).under(rules), Paint::Plain);
    } else if sea.chart.afloat().next().is_some() {
        let end = surface.say(grid.x, y, Message::Afloat.under(rules), Paint::Faint);
        draw_lengths(surface, end + 1, y, sea.chart.afloat());
    }
}

fn draw_lengths(surface: &mut Surface, mut x: usize, y: usize, lengths: impl Iterator<Item = u8>) {
    for length in lengths {
        x = surface.canvas.text(x, y, length, Ink::PLAIN) + 1;
    }
}

fn draw_grid(surface: &mut Surface, index: usize, picture: &Picture) -> Grid {
    let (grid, style, rules) =
        (grid(surface, picture.rules, index), surface.scene.style, picture.rules);
    for step in 0..grid.size {
        let at = usize::from(step);
        surface.canvas.put(
            grid.x + at * grid.cell_width + 1,
            TOP - 1,
            glyphs::column_label(rules, step),
            Ink::PLAIN,
        );
        surface.canvas.put(
            grid.x - 2,
            TOP + at * grid.cell_height,
            glyphs::row_label(rules, step),
            Ink::PLAIN,
        );
    }
    for cell in rules.board() {
        let x = grid.x + usize::from(cell.x()) * grid.cell_width;
        let y = grid.y + usize::from(cell.y()) * grid.cell_height;
        if glyphs::is_emoji(style, rules) {
            draw_emoji(surface, x, y, cell, picture);
        } else {
            draw_sign(surface, (x, y), grid, cell, picture);
        }
    }
    grid
}

impl Picture<'_> {
    fn signs(&self, cell: Cell) -> Option<[char; 2]> {
        self.framed.iter().find(|(cells, _)| cells.contains(cell)).map(|&(_, signs)| signs)
    }

    fn level(&self, cell: Cell) -> Option<char> {
        char::from_digit(self.heat?.level(cell)?.into(), 10)
    }
}

/// A cell that is one character on a coloured ground.
fn draw_sign(
    surface: &mut Surface,
    (x, y): (usize, usize),
    grid: Grid,
    cell: Cell,
    picture: &Picture,
) {
    let mark = (picture.mark_at)(cell);
    let level = picture.level(cell);
    let ink = match mark {
        _ if level >= Some('7') => Paint::Dark.on(Paint::Warm),
        Mark::Water => Paint::Light.on(Paint::Sea),
        Mark::Halo | Mark::Miss => Paint::Light.on(Paint::Shallows),
        Mark::Ship => Paint::Dark.on(Paint::Hull),
        Mark::Hit | Mark::Sunk => Paint::Dark.on(Paint::Danger),
    };
    let glyph = level.unwrap_or(glyphs::mark(surface.scene.style, picture.rules, mark));
    let [open, close] = picture.signs(cell).unwrap_or([' '; 2]);
    for (offset, glyph) in [open, glyph, close].into_iter().enumerate() {
        surface.canvas.put(x + offset, y, glyph, ink);
    }
    // Large cells are tiles with a gap between them, half a row high where half blocks may be used.
    if grid.cell_height > 1 && surface.scene.has_colors() && surface.scene.style != Style::Ascii {
        for offset in 0..3 {
            surface.canvas.put(x + offset, y + 1, '▄', Paint::Inverse.on(ink.back));
        }
    }
}

/// A cell that is an emoji with one column before it, which it shares with its left neighbour.
fn draw_emoji(surface: &mut Surface, x: usize, y: usize, cell: Cell, picture: &Picture) {
    let mark = (picture.mark_at)(cell);
    let signs = picture.signs(cell);
    let neighbour =
        cell.x().checked_sub(1).and_then(|x| Cell::new(x, cell.y())).filter(|_| !surface.is_large);
    // The three squares differ in colour alone, so two of them get a sign as well.
    let hint = match mark {
        Mark::Halo => '~',
        Mark::Hit | Mark::Sunk => 'x',
        Mark::Water | Mark::Ship | Mark::Miss => ' ',
    };
    match (signs, neighbour.and_then(|it| picture.signs(it))) {
        (Some([sign, _]), _) | (None, Some([_, sign])) => {
            surface.canvas.put(x, y, sign, Paint::Strong.alone())
        }
        (None, None) => surface.canvas.put(x, y, hint, Paint::Faint.alone()),
    };
    match picture.level(cell) {
        Some(level) => {
            let paint = if level >= '7' { Paint::Inverse } else { Paint::Plain };
            surface.canvas.text(x + 1, y, format_args!("{level} "), paint.alone())
        }
        None => {
            // Most fonts draw the boat small and thin, so it gets a tile like the others.
            let ink = if mark == Mark::Ship { Paint::Dark.on(Paint::Selected) } else { Ink::PLAIN };
            surface.canvas.put(x + 1, y, glyphs::mark(Style::Classic, Rules::Classic, mark), ink)
        }
    };
    if let Some([_, close]) =
        signs.filter(|_| surface.is_large || cell.x() + 1 == Rules::Classic.size())
    {
        surface.canvas.put(x + 3, y, close, Paint::Strong.alone());
    }
}
