//! Finished games of Battleship: the list, the replay, the score and the map.

use crate::support::{FLEET, Home, SMALL_FLEET, script};

/// Places a fleet against `easy`, fires, and resigns.
fn lose(home: &Home, game: &str, fleet: &str, shot: &str) {
    let lines = script(fleet.split(' ').chain([shot, "resign"]));
    home.run(&format!("{game} --vs easy --seed 1"), lines).success();
}

#[test]
fn a_finished_battle_is_listed_once_and_can_be_gone_through() {
    let home = Home::new();
    lose(&home, "battleship", FLEET, "9,9");
    let replay = home.run("", "history\nreplay\n1\nstart\nnext\nend\n").success();
    assert!(replay.contains("No shot has been fired") && replay.contains("resign"), "{replay}");
    assert_eq!(home.run("games", "").success().lines().count(), 1);
    assert!(home.saves().is_empty());
}

#[test]
fn the_history_has_the_score_and_where_the_ships_lay() {
    let home = Home::new();
    lose(&home, "battleship8", SMALL_FLEET, "H8");
    lose(&home, "battleship", FLEET, "9,9");
    lose(&home, "battleship", &FLEET.replace("8,5", "9,9"), "9,9");
    let output = home.run("", "history\nsize\n").success();
    assert!(output.contains("easy: 0:3\n") && output.contains("Fleets: 2\n"), "{output}");
    let rows = ["0 9 0 9 0 9 0 9 0 9 0\n", "5 9 0 9 0 9 0 9 0 5 0\n", "9 0 0 0 0 0 0 0 0 0 5\n"];
    assert!(rows.iter().all(|row| output.contains(row)), "{output}");
    assert!(output.contains("Fleets: 1\n  A B C D E F G H\n1 9 0 9 0 9 0 9 0\n"), "{output}");
    let spoken = home.run("--style text", "history\n").success();
    assert!(spoken.contains("Most often: 0,0 (A1): 2/2;"), "{spoken}");
}

#[test]
fn two_friends_have_one_score_whoever_sat_first_and_a_map_each() {
    let home = Home::new();
    for (first, second) in [("Anna", "Boris"), ("Boris", "Anna"), ("Anna", "Boris")] {
        let names = format!("name 1 {first}\nname 2 {second}\n");
        let fleets = script(FLEET.split(' ').chain(FLEET.split(' ')));
        home.run("battleship --seed 1", names + &fleets + "0,0\nresign\n").success();
    }
    let output = home.run("", "history\nboris\n").success();
    let (all, his) = output.split_once(": boris").unwrap();
    let scores = if all.contains("Anna - Boris: 2:1") { "1:2" } else { "2:1" };
    assert!(all.contains("Anna - Boris: ") && !all.contains("Fleets"), "{all}");
    assert!(his.contains(&format!("Anna: {scores}\n")) && his.contains("Fleets: 3"), "{his}");
}
