//! Node counts, which show any change to the search or the weights. A change that is meant updates
//! them; a refactoring must not.

use parlour_core::chess::engine::{Engine, Entry, Search};

use crate::{GO_ON, MIDDLEGAME, game};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const PAWN_ENDING: &str = "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1";
const ROOK_ENDING: &str = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1";

#[test]
fn searches_to_a_fixed_depth_take_the_pinned_number_of_nodes() {
    let to_depth = |fen, depth| Search::new(&game(fen)).depth(depth);
    let nodes = [
        to_depth(MIDDLEGAME, 9).pico(),
        to_depth(KIWIPETE, 8).pico(),
        to_depth(PAWN_ENDING, 22).pico(),
        to_depth(MIDDLEGAME, 11),
        to_depth(ROOK_ENDING, 12),
    ]
    .map(|search| {
        let mut table = vec![Entry::EMPTY; search.table_entries()];
        Engine::new().search(&search, &mut table, &mut |_| GO_ON).nodes()
    });
    assert_eq!(nodes, [11_803, 12_570, 62_925, 27_424, 46_627]);
}
