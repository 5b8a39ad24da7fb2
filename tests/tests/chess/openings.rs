//! The built-in openings against Lichess's own list.

use parlour_core::chess::opening::Opening;
use parlour_core::chess::{Position, Rules};
use tests::contest::read_data;

#[test]
#[cfg_attr(not(outside_data), ignore = "needs PARLOUR_DATA")]
fn every_opening_in_the_list_has_its_code_and_name() {
    let list = read_data("lichess/openings.tsv").unwrap();
    let is_wrong = |row: &&str| {
        let (label, moves) = row.rsplit_once('\t').unwrap();
        let mut position = Position::new(Rules::Fide);
        for san in moves.split(' ').filter(|word| !word.ends_with('.')) {
            position.play(position.read_move(san).unwrap()).unwrap();
        }
        Opening::of(&position).is_none_or(|it| format!("{}\t{}", it.eco(), it.name()) != label)
    };
    assert_eq!(list.lines().skip(1).filter(is_wrong).collect::<Vec<_>>(), [""; 0]);
}
