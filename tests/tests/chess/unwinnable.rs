//! Miguel Ambrona's positions in `unwinnable.txt`, each labelled with the sides that can still mate.

use std::fs;

use parlour_core::chess::{Color, Position, Rules};

#[test]
#[cfg_attr(not(outside_data), ignore = "needs PARLOUR_DATA")]
fn most_dead_positions_are_recognised_and_no_live_one_is_ended() {
    let data = tests::data().expect("PARLOUR_DATA is set");
    let text = fs::read_to_string(data.join("unwinnable.txt")).unwrap();
    // How many there are and how many are proven, by the number of sides that can mate.
    let mut counts = [(0, 0); 3];
    for (label, fen) in text.lines().filter_map(|line| line.split_once(' ')) {
        let position = Position::from_fen(fen, Rules::Fide).unwrap();
        let can_mate = [label.contains('W'), label.contains('B')];
        let might_mate = Color::ALL.map(|color| position.can_win(color));
        assert!(can_mate.iter().zip(might_mate).all(|(&can, might)| might || !can), "{fen}");
        assert!(label == "--" || !position.is_dead(), "{fen}");
        let (all, proven) = &mut counts[can_mate.iter().filter(|&&can| can).count()];
        *all += 1;
        *proven +=
            u32::from(if label == "--" { position.is_dead() } else { can_mate == might_mate });
    }
    let [(dead, recognised), (one_sided, seen), (open, _)] = counts;
    println!("dead: {recognised} of {dead}; one-sided: {seen} of {one_sided}; open: {open}");
    assert!(4 * recognised >= 3 * dead && 2 * seen >= one_sided);
}
