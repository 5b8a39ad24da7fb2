//! The history, against a list of whole copies.

use std::string::{String, ToString};
use std::vec;
use std::vec::Vec;

use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Edit, Node, Tree, TreeError};

#[test]
fn random_edits_are_undone_and_redone_exactly_however_full_the_buffer() {
    for (seed, room) in (0..60).zip([150, 400, 4096, 70_000].into_iter().cycle()) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut below = |bound: usize| rng.next_u32() as usize % bound;
        let mut tree = Tree::reopen(vec![0; room]);
        let (mut states, mut at): (Vec<String>, _) = (vec![tree.pgn().to_string()], 0);
        for _ in 0..300 {
            let mut node = Node::ROOT;
            while let Some(child) = tree.children(node).nth(below(2)) {
                node = if below(8) == 0 { break } else { child };
            }
            let text = "ж".repeat(below(4) * below(20));
            let mut moves = tree.position(node).legal_moves().collect::<Vec<_>>();
            moves.retain(|&mv| tree.children(node).all(|it| tree.mv(it) != Some(mv)));
            let edit = match below(12) {
                0..3 => {
                    assert_eq!(tree.undo().is_some(), at > 0);
                    at = usize::saturating_sub(at, 1);
                    None
                }
                3..5 => {
                    assert_eq!(tree.redo().is_some(), at + 1 < states.len());
                    at = (at + 1).min(states.len() - 1);
                    None
                }
                5 if node != Node::ROOT => Some(Edit::Delete),
                6 if !tree.is_main_line(node) => Some(Edit::Promote),
                7 => Some(Edit::Comment(&*text)),
                8 => Some(Edit::Nag(below(9) as u8)),
                9 => Some(Edit::Tag(["A", "B"][below(2)], (!text.is_empty()).then_some(&*text))),
                _ => moves.get(below(moves.len().max(1))).map(|&mv| Edit::Add(mv)),
            };
            match edit.map(|edit| (edit, tree.edit(node, edit))) {
                None => {}
                Some((_, Ok(_))) => {
                    at += 1;
                    states.splice(at.., [tree.pgn().to_string()]);
                }
                Some((edit, Err(error))) => {
                    assert_eq!((error, &tree.pgn().to_string()), (TreeError::Full, &states[at]));
                    _ = tree.edit_for_good(node, edit);
                    let before = states.swap_remove(at);
                    let is_kept = tree.undo().and_then(|_| tree.redo()).is_some();
                    states = is_kept.then_some(before).into_iter().collect();
                    at = states.len();
                    states.push(tree.pgn().to_string());
                }
            }
            assert_eq!(tree.pgn().to_string(), states[at], "seed {seed}");
        }
    }
}
