//! The Russian briefs, sentence by sentence, as players meet them.

use std::collections::BTreeSet;

use parlour_core::console::{Link, Port, PortConfig};
use parlour_core::start::Waters;

use crate::rig::{Memory, NORTH, Rig, SOUTH, cells, has, lacks};

const HALO: &str = "Вокруг корабля должна быть область шириной в одну клетку, \
    в которой не может быть других кораблей (ореол корабля)";

#[test]
fn player_1_places_ten_ships_longest_first_and_then_player_2() {
    let mut rig = Rig::russian();
    let mut answer = rig.enter("new battleship");
    let decks = ["четырёх", "трёх", "трёх", "двух", "двух", "двух", "одно", "одно", "одно", "одно"];
    for (player, fleet) in [(1, NORTH), (2, SOUTH)] {
        for (ship, decks) in fleet.split(' ').zip(decks) {
            has(&answer, &format!("Игрок {player}, поставьте {decks}палубный"));
            answer = rig.enter(ship);
        }
    }
    has(&answer, "ваш выстрел");
}

#[test]
fn each_of_the_five_faults_has_its_own_message_and_the_same_ship_is_asked_again() {
    let mut rig = Rig::russian();
    rig.enter("new battleship\n0,0;1,0;2,0;3,0");
    let mut messages = Vec::new();
    for ship in ["5,5;5,6;5,10", "5,5;5,6", "5,5;5,6;6,6", "3,0;4,0;5,0", "4,1;5,1;6,1"] {
        let answer = rig.enter(ship);
        let [message, prompt] = answer.lines().collect::<Vec<_>>()[..] else { panic!("{answer}") };
        has(prompt, "Игрок 1, поставьте трёхпалубный");
        messages.push(message.to_owned());
    }
    assert_eq!(messages[4], HALO);
    assert_eq!(messages.iter().collect::<BTreeSet<_>>().len(), 5);
}

#[test]
fn the_board_shows_water_ships_and_halo_in_the_briefs_glyphs() {
    let answer = Rig::russian().enter("new battleship\n1,1-4,1");
    has(&answer, "  0 1 2 3 4 5 6 7 8 9\n0 🟦🟦🟦🟦🟦🟦⬜⬜⬜⬜\n1 🟦🛥 🛥 🛥 🛥 🟦⬜⬜⬜⬜\n");
}

#[test]
fn the_first_shooter_is_random() {
    let firsts: BTreeSet<_> = (0..12)
        .map(|seed| {
            let mut rig = Rig::with(seed, Memory::default());
            rig.open(Port::First, PortConfig::new(Link::Pipe));
            rig.enter("new battleship\nauto\nauto").lines().last().unwrap().to_owned()
        })
        .collect();
    assert_eq!(
        Vec::from_iter(firsts),
        ["Player 1, your shot (x,y):", "Player 2, your shot (x,y):"]
    );
}

#[test]
fn a_miss_passes_the_turn_and_a_hit_or_a_sinking_keeps_it() {
    let mut rig = Rig::russian();
    rig.battle();
    for (shot, message, next) in
        [("4,7", "Попадание!", 1), ("5,7", "Утопил!", 1), ("0,0", "Мимо!", 2)]
    {
        let answer = rig.enter(shot);
        assert_eq!(answer.lines().nth(1), Some(message));
        has(&answer, "🟥");
        has(&answer, &format!("Игрок {next}, ваш выстрел"));
    }
}

#[test]
fn a_shot_at_a_known_cell_is_explained_and_the_turn_stays() {
    let mut rig = Rig::pipe();
    rig.battle();
    rig.enter("3,5");
    for (shot, reason) in
        [("3,5", "already shot"), ("4,6", "touches a sunk ship"), ("10,1", "0 to 9")]
    {
        let answer = rig.enter(shot);
        has(&answer, reason);
        has(&answer, "Player 1, your shot");
    }
}

#[test]
fn paper_notation_is_said_back_as_the_cell_it_means() {
    let mut rig = Rig::russian();
    rig.battle();
    has(&rig.enter("б6"), "стреляет в 1,5 (Б6)");
    has(&rig.enter("J6"), "стреляет в 9,5 (К6)");
}

#[test]
fn sinking_the_last_ship_ends_the_game_and_shows_both_fleets() {
    let mut rig = Rig::russian();
    rig.battle();
    let answer = cells(SOUTH).map(|cell| rig.enter(cell)).last().unwrap();
    has(&answer, "Утопил!\nПобедил Игрок 1!\n");
    assert_eq!((answer.matches('🛥').count(), answer.matches('🟥').count()), (20, 20));
    has(&answer, "Игрок 1: точность 100%, 20 из 20");
    has(&rig.enter("0,0"), "Игра окончена.");
    has(&rig.enter("да"), "Игрок 1, поставьте четырёхпалубный");
}

#[test]
fn a_line_of_ships_is_placed_whole_or_not_at_all() {
    let mut rig = Rig::pipe();
    has(
        &rig.enter("new battleship\n0,0-3,0 0,2-2,2 0,3-2,3"),
        "halo).\nThat is ship 3 of the line.",
    );
    has(&rig.enter(""), "length 4");
}

#[test]
fn undo_takes_back_a_ship_but_never_a_shot_or_the_other_players_ship() {
    let mut rig = Rig::pipe();
    has(rig.enter("new battleship\n0,0-3,0\nundo").lines().last().unwrap(), "length 4");
    has(&rig.enter("auto\nundo"), "nothing to take back");
    has(&rig.enter("auto\nundo"), "nothing can be taken back");
}

#[test]
fn the_battle_view_shows_no_ship_and_fleet_shows_ones_own() {
    let mut rig = Rig::pipe();
    rig.battle();
    lacks(&rig.enter("board"), "🛥");
    let own = rig.enter("fleet");
    assert_eq!(own.matches('🛥').count(), 20);
    has(&own, "0 🛥 🛥 🛥 🛥 ⬜🛥 🛥 🛥 ⬜⬜");
}

#[test]
fn a_hint_draws_a_heat_map_and_names_a_cell_beside_a_hit() {
    let mut rig = Rig::pipe();
    rig.battle();
    rig.enter("0,9");
    let answer = rig.enter("hint");
    assert!(answer.contains("best cell is 1,9") || answer.contains("best cell is 0,8"), "{answer}");
    has(&answer, "🟥");
}

#[test]
fn the_small_duel_has_five_ships_and_lettered_cells() {
    let mut rig = Rig::pipe();
    let fleet = "A1-D1 A3-C3 A5-B5 H8 H6";
    has(&rig.enter(&format!("new battleship8\n{fleet}")), "1 ☐ ☐ ☐ ☐ ~ . . .");
    rig.enter(fleet);
    let answer = rig.enter("A1\nB1\nC1\nD1\nA3\nB3\nC3\nA5\nB5\nH8\nH6");
    has(&answer, "wins!");
}

#[test]
fn a_hunt_hides_the_ships_that_have_not_been_hit() {
    let mut rig = Rig::pipe();
    let setup = crate::rig::sea(Waters::Hunt(Some(0b11 << 62)));
    rig.launch(setup);
    let answer = rig.enter("B2\nA1");
    has(&answer, "1 ☒ . . . . . . .\n2 . × . . . . . .");
    lacks(&answer, "☐");
    has(&rig.enter("B1"), "The fleet is sunk, in 3 shots!");
}

#[test]
fn the_computer_plays_a_duel_to_its_end_at_every_level() {
    for level in ["easy", "medium", "hard"] {
        let mut rig = Rig::pipe();
        rig.enter(&format!("new battleship {level}\nauto"));
        let shots =
            (0..100).map(|cell| format!("{},{}\n", cell % 10, cell / 10)).collect::<String>();
        let answer = rig.keys(&shots);
        has(&answer, "Computer fires at");
        assert_eq!(answer.matches("wins!").count(), 1);
    }
}

#[test]
fn the_text_style_reads_the_board_out() {
    let mut rig = Rig::pipe();
    rig.battle();
    rig.enter("style text\n3,5");
    lacks(&rig.enter("0,9"), "⬜");
    has(&rig.enter("last"), "Player 1 fires at 0,9 (A10).\nHit!");
    has(&rig.enter("board"), "Waters: Player 2. Damaged: 0,9. Wreck: 3,5.");
    has(&rig.enter("row 5"), "Row 5. Wreck: 3,5. Halo: 2,5; 4,5. Open: 0,5; 1,5; 5,5;");
    has(&rig.enter("column 0"), "Column 0. Damaged: 0,9.");
    has(&rig.enter("cell 1,9"), "1,9 (B10): open.");
}
