//! The game tree: its edits, its limits and its saved form.

use parlour_core::chess::tree::{MAX_VARIATIONS, Node, Tree, TreeError};
use parlour_core::chess::{Game, IllegalMove, Move, Position, Rules};
use proptest::prelude::*;

use crate::pgn_trees::{load, movetext, try_load};
use crate::support::{START, fide, random_game, seeded};

/// The node that these moves lead to.
fn at(tree: &Tree<Vec<u8>>, moves: &str) -> Node {
    moves.split_whitespace().fold(Node::ROOT, |node, text| {
        let mv = tree.position(node).read_move(text).ok();
        tree.children(node).find(|&child| tree.mv(child) == mv).unwrap()
    })
}

fn saved(tree: &Tree<Vec<u8>>) -> Vec<u8> {
    let mut bytes = vec![0; tree.saved_len()];
    assert_eq!(tree.save(&mut bytes), Ok(bytes.len()));
    bytes
}

#[test]
fn a_move_is_added_once_and_only_if_it_is_legal() {
    let mut tree = load("1. e4 e5");
    let e4 = at(&tree, "e4");
    assert_eq!(tree.add(Node::ROOT, "e2e4".parse().unwrap()), Ok(e4));
    assert_eq!(tree.add(e4, "f8c5".parse().unwrap()), Err(IllegalMove::Blocked.into()));
    tree.add(e4, Move::NULL).unwrap();
    assert_eq!(movetext(&tree), "1. e4 e5 (1... --) *");
}

#[test]
fn a_variation_is_promoted_a_place_at_a_time_or_all_the_way() {
    let mut tree = load("1. e4 (1. d4) (1. c4 e5 (1... c5 2. g3)) e5");
    let g3 = at(&tree, "c4 c5 g3");
    assert!(tree.promote(g3) && tree.promote(g3));
    assert_eq!(movetext(&tree), "1. e4 (1. c4 c5 (1... e5) 2. g3) (1. d4) 1... e5 *");
    tree.make_main_line(at(&tree, "c4 e5"));
    assert_eq!(movetext(&tree), "1. c4 (1. e4 e5) (1. d4) 1... e5 (1... c5 2. g3) *");
    assert!(!tree.promote(at(&tree, "c4")));
}

#[test]
fn deleting_a_move_takes_all_after_it_and_its_first_variation_steps_in() {
    let mut tree = load("1. e4 e5 (1... c5) (1... e6) 2. Nf3 (2. f4 {bold}) Nc6");
    let (e5, f4) = (at(&tree, "e4 e5"), at(&tree, "e4 e5 f4"));
    tree.delete(e5);
    tree.delete(Node::ROOT);
    assert_eq!(movetext(&tree), "1. e4 c5 (1... e6) *");
    assert_eq!(tree.set_comment(f4, "gone"), Err(TreeError::NoSuchNode));
}

#[test]
fn the_path_to_a_node_goes_through_every_fork() {
    let tree = load("1. e4 (1. d4 d5 2. c4 (2. Nf3 Nf6 (2... c6 3. e3) 3. g3)) e5 1-0");
    let mut game = Game::new(fide(START));
    tree.replay(at(&tree, "d4 d5 Nf3 c6 e3"), &mut game);
    assert_eq!(game, crate::support::game(fide(START), "d4 d5 Nf3 c6 e3"));
    tree.replay(at(&tree, "e4 e5"), &mut game);
    assert_eq!(game.outcome().map(|it| it.score()), Some("1-0"));
}

#[test]
fn the_words_and_the_commands_of_a_comment_are_edited_apart() {
    let mut tree = load("1. e4 {Good [%clk 0:05:00] and\nsound [%csl Ge4]} e5");
    let (e4, e5) = (at(&tree, "e4"), at(&tree, "e4 e5"));
    assert_eq!(tree.prose(e4).unwrap().to_string(), "Good and sound");
    assert_eq!((tree.command(e4, "clk"), tree.command(e4, "cl")), (Some("0:05:00"), None));
    tree.set_command(e4, "clk", "1:00:00").unwrap();
    tree.set_command(e4, "eval", 0.25).unwrap();
    tree.set_prose(e4, "Best\x1b").unwrap();
    tree.set_command(e5, "eval", "#3").unwrap();
    tree.set_prose(e5, "").unwrap();
    assert_eq!(tree.comment(e4), "Best� [%clk 1:00:00][%csl Ge4][%eval 0.25]");
    assert_eq!((tree.comment(e5), tree.prose(e5).is_none()), ("[%eval #3]", true));
}

#[test]
fn glyphs_are_a_set_in_order() {
    let mut tree = load("1. e4! $200 $14");
    let e4 = at(&tree, "e4");
    tree.add_nag(e4, 1).unwrap();
    tree.remove_nag(e4, 200);
    tree.add_nag(e4, 0).unwrap();
    assert_eq!(tree.nags(e4).collect::<Vec<_>>(), [1, 14, 0]);
}

#[test]
fn a_tag_is_edited_in_place_unless_the_moves_depend_on_it() {
    let mut tree = load("[Opening \"?\"] [ECO \"A00\"] [Annotator \"X\"] 1. e4");
    tree.set_tag("eco", "B00\n").unwrap();
    tree.remove_tag("Annotator").unwrap();
    tree.set_tag("White", "").unwrap();
    assert!(tree.tags().eq([("Opening", "?"), ("ECO", "B00 "), ("White", "")]));
    assert_eq!(tree.set_tag("fen", START), Err(TreeError::FixedTag));
    assert_eq!(tree.set_tag("My tag", "x"), Err(TreeError::TagName));
}

#[test]
fn every_position_of_a_long_game_is_known_under_all_rules() {
    for (rules, seed) in [Rules::Fide, Rules::Simple].into_iter().zip(1..) {
        let game = random_game(rules, seed, 400);
        let mut tree = Tree::new(vec![0; 6000], game.start()).unwrap();
        let mut node = Node::ROOT;
        for (ply, &mv) in (1..).zip(game.moves()) {
            node = tree.add(node, mv).unwrap();
            assert_eq!(Some(tree.position(node)), game.position_at(ply));
        }
    }
    let start = Position::chess960(518).unwrap();
    assert_eq!(Tree::new([0; 120], &start).unwrap().start(), start);
}

#[test]
fn fifty_thousand_moves_with_variations_and_five_megabytes_of_comments_fit_in_eight() {
    let comment = "x".repeat(200);
    let round = format!("Nf3 {{{comment}}} Nf6 (Nc6) Ng1 {{{comment}}} Ng8 ");
    let mut tree = try_load(&round.repeat(12_500), 8 << 20).unwrap();
    let nodes: Vec<_> = tree.main_line().collect();
    assert_eq!(nodes.len(), 50_000);
    for node in nodes {
        tree.set_command(node, "eval", 0).unwrap();
    }
    let text = tree.pgn().to_string();
    assert_eq!((text.matches("[%eval 0]").count(), text.matches("Nc6").count()), (50_000, 12_500));
}

#[test]
fn a_move_has_a_limit_on_its_variations() {
    let file = |count| format!("1. e4 {}", "(1. d4) ".repeat(count));
    assert!(try_load(&file(MAX_VARIATIONS), 9000).is_ok());
    assert!(try_load(&file(MAX_VARIATIONS + 1), 9000).is_err());
}

#[test]
fn the_saved_form_is_as_pinned() {
    let tree = load("[White \"А\"] 1. e4! {hi} ({or} 1. d4) --");
    let pinned = b"\x02\x80\xf9White \xd0\x90\xff\x0c\x07\x02\x80\xfc\x01\xfahi\xff\
        \x00\x80\xcb\x06\x02\x80\xfbor\xff\x01\x80\x00\x00";
    assert_eq!(saved(&tree), pinned);
    assert_eq!(tree.save(&mut [0; 10]), Err(TreeError::Full));
    assert_eq!(Tree::load([0; 50], pinned).map(drop), Err(TreeError::Full));
    assert_eq!(Tree::load([0; 200], pinned).unwrap().pgn().to_string(), tree.pgn().to_string());
}

/// A tree on the heap, which does everything the obvious way.
#[derive(Clone, Debug, Default, PartialEq)]
struct Model {
    mv: Option<Move>,
    comment: String,
    children: Vec<Model>,
}

impl Model {
    fn of(tree: &Tree<Vec<u8>>, node: Node) -> Self {
        let children = tree.children(node).map(|child| Self::of(tree, child)).collect();
        Self { mv: tree.mv(node), comment: tree.comment(node).into(), children }
    }

    fn at(&mut self, path: &[usize]) -> &mut Self {
        path.iter().fold(self, |model, &index| &mut model.children[index])
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn edits_in_a_tight_buffer_match_a_model_and_a_refusal_changes_nothing(
        edits in prop::collection::vec((0..8, prop::collection::vec(0..3_usize, 0..6), 0..60_usize), 0..150),
    ) {
        let (mut tree, mut model) = (Tree::reopen(vec![0; 400]), Model::default());
        for (edit, turns, size) in edits {
            let (mut node, mut path) = (Node::ROOT, Vec::new());
            for turn in turns {
                if let Some(child) = tree.children(node).nth(turn) {
                    node = child;
                    path.push(turn);
                }
            }
            match (edit, path.split_last()) {
                (0, Some((&last, above))) => {
                    tree.delete(node);
                    model.at(above).children.remove(last);
                }
                (1, Some((&last @ 1.., above))) => {
                    tree.promote(node);
                    model.at(above).children.swap(last - 1, last);
                }
                (2..5, _) => {
                    let (text, old) = ("й".repeat(size), &mut model.at(&path).comment);
                    match tree.set_comment(node, &text) {
                        Ok(()) => *old = text,
                        Err(error) => prop_assert!(error == TreeError::Full && text.len() > old.len()),
                    }
                }
                _ => {
                    let mv = tree.position(node).legal_moves().nth(size % 4);
                    let children = &mut model.at(&path).children;
                    if mv.is_some_and(|mv| tree.add(node, mv).is_ok()) && children.iter().all(|it| it.mv != mv) {
                        children.push(Model { mv, ..Model::default() });
                    }
                }
            }
            prop_assert_eq!(&Model::of(&tree, Node::ROOT), &model);
        }
        let reloaded = Tree::load(vec![0; 400], &saved(&tree)).unwrap();
        prop_assert_eq!(&Model::of(&reloaded, Node::ROOT), &model);
        prop_assert_eq!(&Model::of(&load(&tree.pgn().to_string()), Node::ROOT), &model);
    }

    #[test]
    fn a_changed_save_is_refused_or_is_a_legal_game(changes in prop::collection::vec(any::<(usize, u8)>(), 1..3)) {
        let mut bytes = saved(&load("[FEN \"k7/7P/8/8/8/8/8/K7 w\"] {a} h8=Q+ $1 ({b} h8=N Kb7 (Ka7)) Kb7 {c}"));
        for (at, byte) in changes {
            let at = at % bytes.len();
            bytes[at] = byte;
        }
        if let Ok(tree) = Tree::load(vec![0; 999], &bytes) {
            prop_assert_eq!(saved(&tree), bytes);
            prop_assert!(!tree.pgn().to_string().contains(|c: char| c.is_control() && c != '\n'));
        }
    }
}
