//! The battle on the full screen.

use std::collections::BTreeSet;

use parlour_core::console::{Colors, PortConfig};

use crate::rig::{NORTH, Rig, TERMINAL, cells, has, lacks};
use crate::screen::{DOWN, RIGHT, battle, click};

#[test]
fn a_shot_is_clicked_in_the_enemys_waters_only() {
    let mut rig = Rig::terminal();
    battle(&mut rig);
    click(&mut rig, 5, 12);
    lacks(&rig.screen(), "fires at 0,9");
    click(&mut rig, 45, 12);
    has(&rig.screen(), "fires at 0,9 (A10). Hit!");
}

#[test]
fn the_cursors_cell_is_named() {
    let mut rig = Rig::terminal();
    battle(&mut rig);
    rig.keys(&[DOWN, DOWN, RIGHT, RIGHT].concat());
    has(&rig.screen(), "2,1 (C2)");
}

#[test]
fn your_own_result_stays_in_view_however_long_the_others_run() {
    let mut rig = Rig::terminal();
    battle(&mut rig);
    rig.enter("8,8");
    cells(NORTH).take(19).for_each(|cell| drop(rig.enter(cell)));
    has(&rig.screen(), "8,8 Miss!");
}

#[test]
fn water_a_miss_a_hit_and_a_wreck_differ_in_shape_at_every_size() {
    for colors in [Colors::None, Colors::Basic, Colors::Extended] {
        for (columns, rows) in [(80, 24), (110, 36), (150, 46), (190, 60)] {
            let mut rig = Rig::on(PortConfig::new(TERMINAL).colors(colors));
            battle(&mut rig);
            rig.enter("3,5\n0,9\n8,8\n9,9\n2,2\n9,8");
            rig.resize(columns, rows);
            let screen = rig.screen();
            let lines: Vec<Vec<char>> = screen.lines().map(|it| it.chars().collect()).collect();
            let top = lines.iter().position(|it| it.iter().filter(|&&c| c == '8').count() == 2);
            let axis = &lines[top.unwrap()];
            let column = |label| axis.iter().rposition(|&c| c == label).unwrap();
            let width = column('1') - column('0');
            let (left, height) = (column('0') - (width - 1) / 2, width / 2);
            let shape = |(x, y): (usize, usize)| -> String {
                let rows = lines[top.unwrap() + 1 + y * height..].iter().take(height);
                rows.flat_map(|it| {
                    (0..width).map(|at| *it.get(left + x * width + at).unwrap_or(&' '))
                })
                .collect()
            };
            let shapes = BTreeSet::from([(6, 2), (8, 8), (0, 9), (3, 5)].map(shape));
            assert_eq!(shapes.len(), 4, "{screen}");
        }
    }
}
