//! The Battleship grids on the full screen.

use super::paint::{Ink, Paint};
use super::{Grid, MARGIN, Stage};
use crate::battleship::{Cell, Cells, Fleet, Heat, Rules, Ship};
use crate::console::Style;
use crate::console::client::Focus;
use crate::console::output::glyphs;
use crate::console::prompt::Prompt;
use crate::console::text::Message;
use crate::table::{Board, Mark, Sea, View};

const TITLE_ROW: usize = 2;
const TOP: usize = 4;

/// The ship under the cursor, pushed back from the edge until it fits.
pub(in crate::console) fn preview(
    rules: Rules,
    x: u8,
    y: u8,
    length: u8,
    is_vertical: bool,
) -> Option<Ship> {
    let last = rules.size() - length;
    let first = if is_vertical { Cell::new(x, y.min(last)) } else { Cell::new(x.min(last), y) };
    Ship::new(rules, first?, length, is_vertical)
}

/// What one grid shows.
struct Picture<'a> {
    mark_at: &'a dyn Fn(Cell) -> Mark,
    heat: Option<Heat>,
    /// Cells that have signs on either side, each set with its signs. The first set wins.
    framed: [(Cells, [char; 2]); 2],
}

pub(super) fn draw(stage: &mut Stage, view: &View) {
    stage.say(MARGIN, 0, Message::Game(view.kind), Paint::Faint);
    match &view.board {
        Board::Harbour(fleet) => draw_harbour(stage, fleet),
        Board::Battle(seas) => {
            for (index, sea) in seas.iter().enumerate() {
                draw_sea(stage, index, sea, view.is_over);
            }
        }
        Board::Chess(_) | Board::Hidden => {
            let water = Picture {
                mark_at: &|_| Mark::Water,
                heat: None,
                framed: [(Cells::EMPTY, [' '; 2]); 2],
            };
            draw_grid(stage, 0, &water);
        }
    }
}

fn grid(stage: &Stage, index: usize) -> Grid {
    let (cell_width, cell_height) = if stage.is_large { (4, 2) } else { (3, 1) };
    let x = MARGIN + 2 + index * stage.canvas.width / 2;
    Grid { x, y: TOP, cell_width, cell_height, size: stage.scene.voice.rules().size() }
}

fn draw_harbour(stage: &mut Stage, fleet: &Fleet) {
    let (scene, rules) = (stage.scene, fleet.rules());
    let ship = match (scene.focus, scene.prompt) {
        (Some(Focus::Cell(x, y)), Prompt::Place { length, .. }) => {
            preview(rules, x, y, length, scene.client.look.is_vertical)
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
    let own = draw_grid(stage, 0, &Picture { mark_at: &mark_at, heat: None, framed });
    stage.grid = Some(own);
    stage.say(own.x, TITLE_ROW, Message::OwnFleet, Paint::Strong);
    let Prompt::Place { .. } = scene.prompt else { return };
    let x = grid(stage, 1).x - 2;
    let end = stage.say(x, TOP, Message::ToPlace, Paint::Plain);
    draw_lengths(stage, end + 1, TOP, rules.fleet().iter().copied().skip(fleet.ships().len()));
    for (row, line) in scene.voice.render(Message::PlacingKeys).lines().enumerate() {
        stage.canvas.text(x, TOP + 2 + row, line, Paint::Faint.alone());
    }
}

fn draw_sea(stage: &mut Stage, index: usize, sea: &Sea, is_over: bool) {
    let scene = stage.scene;
    let is_target = scene.prompt == Prompt::Shoot(sea.shooter());
    let heat = scene.heat(sea);
    let cursor = match scene.focus {
        Some(Focus::Cell(x, y)) if is_target => Cell::new(x, y),
        _ => heat.and_then(|heat| heat.best()),
    };
    let framed = [(cursor, ['>', '<']), (sea.chart.last(), ['[', ']'])];
    let framed = framed.map(|(cell, signs)| (cell.into_iter().collect(), signs));
    let grid = draw_grid(stage, index, &Picture { mark_at: &Mark::at_sea(sea), heat, framed });
    if is_target {
        stage.grid = Some(grid);
        stage.canvas.put(grid.x - 2, TITLE_ROW, '>', Paint::Accent.alone());
    }
    let (title, limit) = (scene.voice.say(Message::Waters(sea.owner)), grid.x + 35);
    stage.canvas.text_within(grid.x, TITLE_ROW, limit, title, Paint::Strong.alone());
    let y = TOP + usize::from(grid.size) * grid.cell_height + usize::from(!stage.is_large);
    if is_over {
        let end = stage.canvas.text_within(
            grid.x,
            y,
            limit - 1,
            scene.voice.who(sea.shooter()),
            Ink::PLAIN,
        );
        stage.canvas.put(end, y, ':', Ink::PLAIN);
        stage.say(grid.x, y + 1, Message::accuracy(&sea.chart), Paint::Plain);
    } else if sea.chart.afloat().next().is_some() {
        let end = stage.say(grid.x, y, Message::Afloat, Paint::Faint);
        draw_lengths(stage, end + 1, y, sea.chart.afloat());
    }
}

fn draw_lengths(stage: &mut Stage, mut x: usize, y: usize, lengths: impl Iterator<Item = u8>) {
    for length in lengths {
        x = stage.canvas.text(x, y, length, Ink::PLAIN) + 1;
    }
}

fn draw_grid(stage: &mut Stage, index: usize, picture: &Picture) -> Grid {
    let (grid, style, rules) = (grid(stage, index), stage.scene.style, stage.scene.voice.rules());
    for step in 0..grid.size {
        let at = usize::from(step);
        stage.canvas.put(
            grid.x + at * grid.cell_width + 1,
            TOP - 1,
            glyphs::column_label(rules, step),
            Ink::PLAIN,
        );
        stage.canvas.put(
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
            draw_emoji(stage, x, y, cell, picture);
        } else {
            draw_sign(stage, (x, y), grid, cell, picture);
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
fn draw_sign(stage: &mut Stage, (x, y): (usize, usize), grid: Grid, cell: Cell, picture: &Picture) {
    let mark = (picture.mark_at)(cell);
    let level = picture.level(cell);
    let ink = match mark {
        _ if level >= Some('7') => Paint::Dark.on(Paint::Warm),
        Mark::Water => Paint::Light.on(Paint::Sea),
        Mark::Halo | Mark::Miss => Paint::Light.on(Paint::Shallows),
        Mark::Ship => Paint::Dark.on(Paint::Hull),
        Mark::Hit | Mark::Sunk => Paint::Dark.on(Paint::Danger),
    };
    let glyph = level.unwrap_or(glyphs::mark(stage.scene.style, stage.scene.voice.rules(), mark));
    let [open, close] = picture.signs(cell).unwrap_or([' '; 2]);
    for (offset, glyph) in [open, glyph, close].into_iter().enumerate() {
        stage.canvas.put(x + offset, y, glyph, ink);
    }
    // Large cells are tiles with a gap between them, half a row high where half blocks may be used.
    if grid.cell_height > 1 && stage.has_colors() && stage.scene.style != Style::Ascii {
        for offset in 0..3 {
            stage.canvas.put(x + offset, y + 1, '▄', Paint::Inverse.on(ink.back));
        }
    }
}

/// A cell that is an emoji with one column before it, which it shares with its left neighbour.
fn draw_emoji(stage: &mut Stage, x: usize, y: usize, cell: Cell, picture: &Picture) {
    let mark = (picture.mark_at)(cell);
    let signs = picture.signs(cell);
    let neighbour =
        cell.x().checked_sub(1).and_then(|x| Cell::new(x, cell.y())).filter(|_| !stage.is_large);
    // The three squares differ in colour alone, so two of them get a sign as well.
    let hint = match mark {
        Mark::Halo => '~',
        Mark::Hit | Mark::Sunk => 'x',
        Mark::Water | Mark::Ship | Mark::Miss => ' ',
    };
    match (signs, neighbour.and_then(|it| picture.signs(it))) {
        (Some([sign, _]), _) | (None, Some([_, sign])) => {
            stage.canvas.put(x, y, sign, Paint::Strong.alone())
        }
        (None, None) => stage.canvas.put(x, y, hint, Paint::Faint.alone()),
    };
    match picture.level(cell) {
        Some(level) => {
            let paint = if level >= '7' { Paint::Inverse } else { Paint::Plain };
            stage.canvas.text(x + 1, y, format_args!("{level} "), paint.alone())
        }
        None => {
            // Most fonts draw the boat small and thin, so it gets a tile like the others.
            let ink = if mark == Mark::Ship { Paint::Dark.on(Paint::Selected) } else { Ink::PLAIN };
            stage.canvas.put(x + 1, y, glyphs::mark(Style::Classic, Rules::Classic, mark), ink)
        }
    };
    if let Some([_, close]) =
        signs.filter(|_| stage.is_large || cell.x() + 1 == Rules::Classic.size())
    {
        stage.canvas.put(x + 3, y, close, Paint::Strong.alone());
    }
}
