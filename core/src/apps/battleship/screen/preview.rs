//! A sea for the menu, in the look that the game would have.

use super::layout::{Medium, Tiling};
use super::plot::{Hull, Plot};
use crate::apps::battleship::text::Dialect;
use crate::apps::battleship::view::{Mark, Marks};
use crate::apps::battleship::{glyphs, menu};
use crate::battleship::{Cell, Cells, Fleet, Hunt, Rules, Ship};
use crate::console::app::Plan;
use crate::console::widgets::{Area, Grid, Surface};

/// Where each ship would like to begin, and whether it lies down the board.
const BERTHS: [(u8, u8, bool); Rules::MAX_SHIPS] = [
    (1, 1, false),
    (6, 2, true),
    (1, 7, false),
    (1, 3, true),
    (5, 8, false),
    (8, 0, true),
    (4, 3, false),
    (8, 6, false),
    (3, 5, false),
    (9, 9, false),
];

const SHOTS: [(u8, u8); 9] =
    [(2, 1), (3, 1), (4, 3), (0, 0), (3, 4), (5, 6), (8, 4), (2, 9), (7, 7)];

pub(in crate::apps::battleship) fn draw(plan: &Plan, surface: &mut Surface, area: Area) {
    let rules = menu::rules_of(plan);
    let style =
        glyphs::on_screen(surface.scene, &rules, plan.computer.is_none() && !plan.is_online);
    // A small area shows a corner of a drawn sea. Classic glyphs are shown whole, or not at all.
    let size = usize::from(rules.size()).min(area.height).min(area.width / 3);
    let fits = |&(width, height): &(usize, usize)| {
        size * width <= area.width && size * height <= area.height
    };
    let tiling = Tiling::largest(surface, &rules, style, &fits);
    if tiling.medium == Medium::Classic && size < rules.size().into() {
        return;
    }
    let (cell_width, cell_height) = tiling.size;
    let Area { x, y, .. } = area;

    let given = (rules == Rules::Small).then(|| menu::map_of(plan)).flatten().map(Hunt::new);
    let fleet = given.map_or_else(|| Some(sample(rules)), |it| it.fleet().copied());
    let ships = given.map_or(fleet.map_or(Cells::EMPTY, |it| it.cells()), |it| it.ships());
    let shots: Cells =
        SHOTS.iter().filter(|_| given.is_none()).filter_map(|&(x, y)| Cell::new(x, y)).collect();
    let mut marks = Marks::default().with(Mark::Ship, ships).with(Mark::Miss, shots - ships);
    if let Some(fleet) = fleet.filter(|_| tiling.medium == Medium::Classic && !rules.may_touch()) {
        marks = marks.with(Mark::Halo, fleet.halo());
    }
    let mut plot =
        Plot::new(Dialect::of(rules, surface.scene), marks.with(Mark::Hit, shots & ships));
    fleet.iter().flat_map(Fleet::ships).for_each(|&ship| plot.add(ship, Hull::Afloat));
    plot.draw_cells(surface, Grid { x, y, cell_width, cell_height, size: size as u8 }, tiling);
}

/// As many ships as fit, each in its berth or else in the first place that is free.
fn sample(rules: Rules) -> Fleet {
    let mut fleet = Fleet::new(rules);
    for (number, (&length, (x, y, is_vertical))) in rules.fleet().iter().zip(BERTHS).enumerate() {
        let berth = Cell::new(x, y).and_then(|first| rules.ship(first, length, is_vertical));
        if berth.is_none_or(|ship| fleet.place_as(number, ship).is_err())
            && let Some(ship) = Ship::all_within(fleet.room(), length).next()
        {
            _ = fleet.place_as(number, ship);
        }
    }
    fleet
}
