//! The battle on the full screen.

use std::collections::BTreeSet;

use parlour_core::console::{Colors, Language, PortConfig, Style};

use crate::records::words;
use crate::rig::{NORTH, Rig, SOUTH, TERMINAL, cells, has, lacks};
use crate::screen::{DOWN, RIGHT, battle, click, hover};

#[test]
fn a_shot_is_clicked_in_the_enemys_waters_only() {
    let mut rig = Rig::terminal();
    battle(&mut rig);
    rig.enter("look drawn");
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
            rig.enter("look drawn\n3,5\n0,9\n8,8\n9,9\n2,2\n9,8");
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

#[test]
fn the_halo_sentence_is_whole_and_names_its_line_of_a_paste() {
    let mut rig = Rig::on(PortConfig::new(TERMINAL).language(Language::Russian));
    rig.enter("new battleship easy");
    rig.wait(1000);
    rig.enter("0,0;0,1;0,2;0,10\n0,0;0,1;0,2;0,3\n1,0;1,1;1,2");
    has(
        &words(&rig.screen()),
        "Строка 3 не принята. Вокруг корабля должна быть область шириной в одну клетку, в которой \
         не может быть других кораблей (ореол корабля) Строка 1 не принята.",
    );
}

#[test]
fn a_rule_parts_the_log_of_a_salvo_from_the_fleet() {
    let mut rig = Rig::terminal();
    let fleet = "A1-E1 F10-I10 A3-C3 A5-C5 A7-B7";
    rig.enter(&format!("new battleship salvo\n\n{fleet}\n\n{fleet}\n"));
    rig.enter("J1 J2 J3 J4 F10\n\nJ1 J2 J3 J4 F10\n");
    assert_eq!(
        rig.screen().matches("F10 Hit!            │■■■■■ Carrier").count(),
        2,
        "{}",
        rig.screen()
    );
}

#[test]
fn the_summary_is_a_whole_sentence_in_every_language() {
    for (language, start, end) in [
        (Language::Russian, "на сложном уровне компьютер потопил", " выстрел"),
        (Language::Greek, "στο δύσκολο επίπεδο ο υπολογιστής", " βολές"),
    ] {
        let mut rig = Rig::on(PortConfig::new(TERMINAL).language(language));
        battle(&mut rig);
        cells(SOUTH).for_each(|cell| drop(rig.enter(cell)));
        let screen = rig.screen();
        has(screen.lines().skip_while(|it| !it.contains(start)).nth(1).unwrap_or(&screen), end);
        has(&screen, start);
    }
}

#[test]
fn the_aim_follows_the_pointer_and_lights_its_row_and_column_within_the_budget_of_bytes() {
    let mut rig = Rig::on(PortConfig::new(TERMINAL).colors(Colors::Extended).style(Style::Unicode));
    battle(&mut rig);
    let ground = |rig: &Rig, (x, y): (u16, u16)| {
        rig.terminals[0].screen().cell(3 + y, 44 + 3 * x).unwrap().bgcolor()
    };
    let cells = || (0..100).map(|at| (at % 10, at / 10));
    let before: Vec<_> = cells().map(|it| ground(&rig, it)).collect();
    assert!(before[0] != before[1] && before[0] != before[10], "neighbours differ");
    for (x, y) in [(3, 4), (8, 1)] {
        let sent = hover(&mut rig, usize::from(44 + 3 * x), usize::from(3 + y));
        assert!(sent.len() <= 1000, "{}", sent.len());
        for (cell, before) in cells().zip(&before) {
            assert_eq!(ground(&rig, cell) != *before, cell.0 == x || cell.1 == y, "{cell:?}");
        }
    }
    assert_eq!(hover(&mut rig, 45 + 3 * 8, 4), "", "the same cell");
    hover(&mut rig, 0, 0);
    assert!(cells().map(|it| ground(&rig, it)).eq(before));
}

#[test]
fn the_pointers_moves_are_asked_for_only_while_a_sea_follows_them() {
    let mut rig = Rig::terminal();
    lacks(&rig.enter("new chess"), "?1003h");
    has(&rig.enter("new battleship easy"), "\x1b[?1003h");
    has(&rig.keys("\x0c"), "\x1b[?1003h");
    has(&rig.enter("auto"), "\x1b[?1003l\x1b[?1002h");
}
