//! PGN goes into a tree and comes out again with nothing lost.

use parlour_core::chess::pgn::{Error, TreeLoader, TreeWriter};
use parlour_core::chess::tree::{Node, Tree};
use parlour_core::chess::{Rules, pgn};
use proptest::prelude::*;

use crate::pgn_reading::soup;
use crate::support::{random_game, seeded};

fn load_bytes(mut file: &[u8], room: usize) -> Option<Result<Tree<Vec<u8>>, Error>> {
    let (mut loader, mut tree) = (TreeLoader::nth(1), Tree::reopen(vec![0; room]));
    let answer = loader.read(&mut file, &mut tree);
    Some(answer.or_else(|| loader.finish(&mut tree))?.map(|_| tree))
}

pub(crate) fn try_load(file: &str, room: usize) -> Result<Tree<Vec<u8>>, Error> {
    load_bytes(file.as_bytes(), room).unwrap()
}

pub(crate) fn load(file: &str) -> Tree<Vec<u8>> {
    try_load(file, 60_000).unwrap()
}

pub(crate) fn movetext(tree: &Tree<Vec<u8>>) -> String {
    tree.pgn().to_string().split_once("\n\n").unwrap().1.trim_end().into()
}

#[track_caller]
fn assert_becomes(file: &str, expected: &str) {
    assert_eq!(movetext(&load(file)), expected);
    assert_eq!(movetext(&load(expected)), expected);
}

#[test]
fn a_game_in_the_export_format_comes_back_byte_for_byte() {
    let file = r#"[Event "A \"big\" \\ match"]
[Site "Αθήνα"]
[Date "1999.??.??"]
[Round ""]
[White "Таль"]
[Black "?"]
[Result "1-0"]
[WhiteElo "2700"]
[ECO "D06"]

{Before

the game} 1. d4 $1 $14 {[%clk 0:05:00]} 1... d5 ({Or} 1... Nf6 2. c4 (2. Nf3 g6
(2... e6)) 2... e6) (1... f5 $6) 2. c4 -- 3. Nc3 1-0

"#;
    assert_eq!(load(file).pgn().to_string(), file);
}

#[test]
fn signs_become_glyphs_and_the_unknown_ones_comments() {
    assert_becomes(
        "1. e4!? e5?! ± 2. Qh5+- Nc6 N 3. Qxf7+??-+ Kxf7 ↑",
        "1. e4 $5 e5 $6 $16 2. Qh5 $18 Nc6 $146 3. Qxf7+ $4 $19 Kxf7 {↑} *",
    );
}

#[test]
fn comments_of_every_kind_are_joined() {
    assert_becomes(
        "{Intro} 1. e4 { a } $1 {} ;b\r\n[%clk 0:03] (1. d4) {c} e5",
        "{Intro} 1. e4 $1 {a b [%clk 0:03]} (1. d4) {c} 1... e5 *",
    );
    // In braces, this one would seem never to be closed.
    assert_eq!(movetext(&load("1. e4 {a\n\n[Event \"} ;{\n")), "1. e4 ;a  [Event \" {\n*");
    assert_becomes("1. e4 ; a } b\ne5", "1. e4 ;a } b\n1... e5 *");
    assert_eq!(
        load("{The file's}\n[White \"A\"] {The game's} *").comment(Node::ROOT),
        "The game's"
    );
}

#[test]
fn a_comment_after_the_result_is_the_games_until_a_blank_line() {
    for end in [
        "1-0 {Black left.}",
        "1-0\r\n{Black} ;left.\r\n\r\n{Game 2} 1. d4",
        "1 - 0 {Black left.}[White \"\"]",
    ] {
        assert_becomes(&format!("1. e4 e5 {end}"), "1. e4 e5 {Black left.} 1-0");
    }
    assert_becomes("1. e4 1/2 - 1/2 {Agreed.}", "1. e4 {Agreed.} 1/2-1/2");
}

#[test]
fn random_games_read_back_under_both_rules_whatever_the_names() {
    for (rules, seed) in (0..150).flat_map(|seed| [(Rules::Fide, seed), (Rules::Simple, seed)]) {
        let game = random_game(rules, seed, 400);
        let mut tree = Tree::new(vec![0; 10_000], game.start()).unwrap();
        game.moves().iter().try_fold(Node::ROOT, |node, &mv| tree.add(node, mv)).unwrap();
        tree.set_tag("White", "a\"]\n[Black \"\\\x1b").unwrap();
        let text = tree.pgn().to_string();
        assert!(text.lines().all(|line| line.len() < 80), "{text}");
        let record = pgn::games(&text).next().unwrap().unwrap();
        assert_eq!((record.game.start(), record.game.moves()), (game.start(), game.moves()));
        assert_eq!(record.tag("White").unwrap().to_string(), "a\"] [Black \"\\�");
    }
}

#[test]
fn a_comment_after_a_variation_stays_after_it() {
    let moves =
        "1. d4 d5 2. c4 {Gambit.} (2. Nf3) {Or} (2. e3) {Now comes} 2... e6 (2... c6)\n{End} *";
    assert_becomes(moves, moves);
    let (mut tree, mut saved) = (load(moves), [0; 200]);
    let len = tree.save(&mut saved).unwrap();
    assert_eq!(movetext(&Tree::load(vec![0; 500], &saved[..len]).unwrap()), moves);
    let e6 = tree.line_end(Node::ROOT);
    let c6 = tree.children(tree.parent(e6).unwrap()).last().unwrap();
    tree.promote(c6);
    assert!(movetext(&tree).ends_with("c6 {End}\n(2... e6) *"), "{}", movetext(&tree));
}

#[test]
fn a_variation_of_a_variations_first_move_leads_back_to_it() {
    assert_becomes(
        "1. e4 (1. d4 (1. c4 (1. g3) c5) d5) e5",
        "1. e4 (1. d4 d5) (1. c4 c5) (1. g3) 1... e5 *",
    );
}

#[test]
fn a_variation_that_cannot_be_played_is_kept_as_a_comment() {
    assert_becomes(
        "1. e4 (1. d4 d5 2. Ke3! Nf6 (2... e6) 3. c4) e5 (the usual reply) 2. Nf3 ($1 {так себе}) Nc6",
        "1. e4 (1. d4 d5 {Ke3 ! Nf6 2... e6 3. c4}) 1... e5 {the usual reply} 2. Nf3 $1\n{так себе} 2... Nc6 *",
    );
}

#[test]
fn long_tags_and_comments_stay_whole_wherever_their_pieces_end() {
    for padding in 0..8 {
        let text = "x".repeat(padding) + &"ж \\\"🏆] ".repeat(300) + "end";
        let escaped = text.replace('\\', "\\\\").replace('"', "\\\"");
        let first = load(&format!("[Annotator \"{escaped}\"] {{ {text} }} 1. e4"));
        let (mut writer, mut again) = (TreeWriter::new(&first), String::new());
        while {
            let before = again.len();
            let has_more = writer.write_piece(&first, &mut again).unwrap();
            assert!(again.len() - before < 256);
            has_more
        } {}
        let tree = load(&again);
        assert_eq!((tree.tag("Annotator"), tree.comment(Node::ROOT)), (Some(&*text), &*text));
    }
}

#[test]
fn the_start_is_written_as_other_programs_read_it() {
    let tags = |file| load(file).pgn().to_string().lines().skip(7).collect::<Vec<_>>().join(" ");
    assert_eq!(
        tags("[FEN \"4k3/8/8/8/8/8/4P3/4K2R_w_Kk\"] 1. 0-0"),
        r#"[FEN "4k3/8/8/8/8/8/4P3/4K2R w K - 0 1"] [SetUp "1"]  1. O-O * "#
    );
    assert_eq!(
        tags("[FEN \"k7/8/8/8/8/8/8/5KR1 w G\"] 1. O-O"),
        r#"[FEN "k7/8/8/8/8/8/8/5KR1 w K - 0 1"] [SetUp "1"] [Variant "Chess960"]  1. O-O * "#
    );
    assert!(load("[Variant \"Fischer Random\"] 1. e4").start().is_chess960());
}

#[test]
fn one_loader_goes_from_game_to_game() {
    let file =
        "[White \"A\"] 1. e5\n[White \"B\"] 1. d4 {open\n\n[Event \"C\"] 1. c4 *\n\n{d} 1. g3";
    let (mut loader, mut tree) = (TreeLoader::nth(1), Tree::reopen(vec![0; 300]));
    let (mut bytes, mut games) = (file.as_bytes(), Vec::new());
    while let Some(answer) = loader.read(&mut bytes, &mut tree).or_else(|| loader.finish(&mut tree))
    {
        let span = loader.span();
        games.push(
            answer.ok().map(|_| (&file[span.start as usize..span.end as usize], movetext(&tree))),
        );
    }
    let c = Some(("[Event \"C\"] 1. c4 *", "1. c4 *".into()));
    assert_eq!(games, [None, None, c, Some(("{d} 1. g3", "{d} 1. g3 *".into()))]);
}

#[test]
fn a_game_that_does_not_fit_is_refused_with_its_place() {
    let error = try_load(&format!("1. e4\ne5 {{{}}}", "long ".repeat(50)), 200).unwrap_err();
    assert_eq!((error.line(), &error.token()[..9]), (2, "long long"));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn whatever_loads_is_written_so_that_it_loads_the_same(file in soup()) {
        if let Some(Ok(tree)) = load_bytes(&file, 2000) {
            let text = tree.pgn().to_string();
            prop_assert_eq!(load(&text).pgn().to_string(), text);
        }
    }
}
