//! PGN as people have it, and PGN that is wrong.

use parlour_core::chess::pgn::{
    self, Error, ErrorKind, MAX_NESTING, MAX_TOKEN_BYTES, Reader, TreeLoader,
};
use parlour_core::chess::tree::Tree;
use parlour_core::chess::{
    Color, Ending, FenError, Game, IllegalMove, Outcome, ReadMoveError, Rules,
};
use proptest::prelude::*;

use crate::support::{START, fide, game, random_game, seeded};

const TAGS: &str = "[Event \"?\"]\n[White \"Ann\"]\n[Black \"Bob\"]\n\n";

/// Each game as `White|Black|result|plies` with its place, or its error.
fn read_in(file: &[u8], chunk: usize) -> Vec<(Result<String, Error>, std::ops::Range<u64>)> {
    let (mut reader, mut games) = (Reader::new(), Vec::new());
    for mut text in file.chunks(chunk).map(Some).chain([None]) {
        while let Some(answer) = match &mut text {
            Some(text) => reader.read(text, &mut ()),
            None => reader.finish(&mut ()),
        } {
            let number = answer.map_or_else(|error| error.game(), |game| game.number);
            let (white, black) = (reader.white(), reader.black());
            let row = answer.map(|it| format!("{white}|{black}|{}|{}", it.score(), it.plies));
            games.push((row, reader.span()));
            assert_eq!(number as usize, games.len(), "each game has one answer");
        }
    }
    games
}

/// The file reads the same whole and in pieces.
fn read(file: impl AsRef<[u8]>) -> Vec<Result<String, Error>> {
    let whole = read_in(file.as_ref(), usize::MAX);
    for chunk in [1, 13, 700] {
        assert_eq!(read_in(file.as_ref(), chunk), whole, "in pieces of {chunk}");
    }
    whole.into_iter().map(|game| game.0).collect()
}

pub(crate) fn rows(file: impl AsRef<[u8]>) -> Vec<String> {
    read(file).into_iter().map(Result::unwrap).collect()
}

fn first_game(file: &str) -> Game {
    pgn::games(file).next().unwrap().unwrap_or_else(|why| panic!("{file}: {why}")).game
}

#[track_caller]
pub(crate) fn assert_main_line(movetext: &str, moves: &str) {
    for tags in [TAGS, ""] {
        let file = format!("{tags}{movetext}");
        assert_eq!(first_game(&file).moves(), game(fide(START), moves).moves(), "{movetext}");
        assert_eq!(rows(file).len(), 1);
    }
}

/// The game is refused at `line` and `token`, and the games round it still load.
#[track_caller]
pub(crate) fn assert_refused(bad: &str, line: u32, token: &str, kind: ErrorKind) {
    let games = read(format!("1. e4 *\n{bad}\n\n{TAGS}1. d4 1-0\n"));
    let [Ok(_), Err(error), Ok(last)] = &games[..] else { panic!("{games:?}") };
    assert_eq!((error.line() - 1, error.token(), error.kind()), (line, token, kind));
    assert_eq!(last, "Ann|Bob|1-0|1");
}

#[test]
fn comments_variations_and_annotations_are_passed_over() {
    for movetext in [
        "1. e4 {a (b [c \"d\"] 1-0; \n e} e5 ; 2. d4 {\n2. Nf3 *",
        "1. e4 (1. d4 d5 (1... Nf6 {)} 2. c4 1-0) 2. -- Z0) 1... e5 2. Nf3",
        "1.e4$1 $14 e5!? 2.Nf3?? +- ± += ∞ N *",
        "1. e4\n% 1... c5\ne5 [%clk 0:03:00] [#] 2. Nf3*",
        "1.e4{x}1...e5(1...c5)2.Nf3",
    ] {
        assert_main_line(movetext, "e4 e5 Nf3");
    }
}

#[test]
fn move_numbers_and_spaces_come_in_any_form() {
    for movetext in [
        "e4 e5 Nf3",
        "1 e4 e5 2 Nf3",
        "1. e4 1. ... e5 2 . Nf3",
        "1.e4, 1…e5, 2.Nf3",
        "1.\u{a0}e4\u{a0}e5\t2.\u{202f}Nf3\u{1a}",
        "1. e4\n\n1... e5\n\n\n2. Nf3",
    ] {
        assert_main_line(movetext, "e4 e5 Nf3");
    }
}

#[test]
fn moves_may_be_long_algebraic_or_figurines() {
    let moves = "e4 Nf6 e5 d5 exd6 e6 Nf3 Bxd6 Be2 O-O O-O";
    assert_main_line(
        "1. e2-e4 Ng8-f6 2. e4e5 d7d5 3. e5xd6 e.p. e7-e6 4. Ng1f3 Bf8xd6 5. f1e2 0-0 6. e1g1",
        moves,
    );
    assert_main_line("1. e4 ♞f6 2. e5 d5 3. exd6e.p. e6 4. ♘f3 ♝xd6 5. ♗e2 O–O 6.0-0", moves);
}

#[test]
fn play_may_go_on_past_a_draw() {
    assert_eq!(rows("Nf3 Nf6 Ng1 Ng8 ".repeat(50) + "e4 1-0"), ["||1-0|201"]);
}

#[test]
fn a_fen_tag_sets_the_start() {
    let game = first_game("[FEN \"k7/8/8/8/8/8/7p/K7 b - - 0 40\"]\n40... h1=Q+ 0-1");
    assert_eq!(game.position().fen().to_string(), "k7/8/8/8/8/8/8/K6q w - - 0 41");
    let declared = Outcome { winner: Some(Color::Black), ending: Ending::Declared };
    assert_eq!(game.outcome(), Some(declared));
}

#[test]
fn the_result_comes_from_the_tag_or_else_from_the_moves() {
    assert_eq!(
        rows("[Result \"0-1\"] 1. e4\n[Result \"*\"] 1. e4 ½–½ 1. e4"),
        ["||0-1|1", "||1/2-1/2|1", "||*|1"]
    );
}

#[test]
fn a_blank_line_between_two_tags_is_one_game() {
    assert_eq!(rows("[White \"Ann\"]\n\n[Black \"Bob\"]\n1. e4 *"), ["Ann|Bob|*|1"]);
}

#[test]
fn games_need_no_blank_line_result_or_moves_between_them() {
    assert_eq!(
        rows("[White \"A\"]\n1. e4 1-0\n[White \"B\"]\n1. d4 0-1[White \"C\"]1. c4"),
        ["A||1-0|1", "B||0-1|1", "C||*|1"]
    );
    assert_eq!(rows("[White \"A\"]\n1. e4\n[Black \"B\"]\n1. d4 d5"), ["A||*|1", "|B|*|2"]);
    assert_eq!(rows("[White \"A\"]\n\n[White \"B\"]\n\n*\n"), ["A||*|0", "B||*|0"]);
    assert_eq!(rows("1. e4 e5\n\n1. d4\n"), ["||*|2", "||*|1"]);
}

#[test]
fn a_title_is_not_a_game() {
    for title in [
        "My games",
        "Kasparov - Topalov 1-0 (1999",
        "2024 club championship {draft",
        "1. Bundesliga",
        "1. e4 openings",
        "e4 for beginners",
        "[My games]\n========",
        "12.05.2024",
        "{ Exported by a program }",
    ] {
        assert_eq!(rows(format!("{title}\n\n{TAGS}1. d4 *\nThe end")), ["Ann|Bob|*|1"], "{title}");
    }
    assert_eq!(rows("My games\n1. d4 d5"), ["||*|2"]);
    assert_eq!(rows("No chess here.\n"), [""; 0]);
}

#[test]
fn quotes_and_backslashes_in_a_tag_need_not_be_escaped() {
    let name = |value: &str| rows(format!("[White {value}]\n*")).concat().replace("||*|0", "");
    assert_eq!(name(r#""A \"B\" \\ C""#), r#"A "B" \ C"#);
    assert_eq!(name(r#""A "B" [C]""#), r#"A "B" [C]"#);
    assert_eq!(name(r#""Cup \""#), r"Cup \");
    assert_eq!(name("“Ann”"), "Ann");
}

#[test]
fn control_codes_never_leave_the_reader() {
    assert_eq!(rows("[White \"a\x1b[2J\tb\u{9b}\"]*"), ["a�[2J b�||*|0"]);
    let error = read("[White \"\"] 1. e\u{9b}4").remove(0).unwrap_err();
    assert_eq!(error.token(), "e�4");
}

#[test]
fn a_file_may_have_byte_order_marks_and_any_line_ends() {
    for line_end in ["\n", "\r\n", "\r"] {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}[White \"Таль 🏆\"]\n\n1. ♘f3 *\n{mark}1. e4\ne4")
                .replace('\n', line_end);
            let games = read(text);
            assert_eq!(games[0].as_deref(), Ok("Таль 🏆||*|1"));
            assert_eq!(games[1].as_ref().unwrap_err().line(), 5);
        }
    }
}

#[test]
fn bytes_that_are_not_utf_8_in_a_name_or_a_comment_spoil_no_game() {
    let file = b"[White \"H\xfcbner\"][Black \"\xd2\xe0\xe2\"] 1. e4 {\xe9\xc2} (\xe9t\xe9) e5";
    assert_eq!(rows(file), ["H�bner|���|*|2"]);
}

#[test]
fn a_wrong_move_is_reported_with_its_line_and_token() {
    let blocked = ErrorKind::Move(IllegalMove::Blocked.into());
    assert_refused("[Event \"\"]\n\n1. d4 d5\n2.Bc4 e6 3. Zz9 1-0", 4, "Bc4", blocked);
    assert_refused("1. e4 e5 2. oops", 1, "oops", ErrorKind::Move(ReadMoveError::Unreadable));
    assert_refused("1. e4 e5 2.N+3!", 1, "N+3!", ErrorKind::Move(ReadMoveError::Unreadable));
    let first = read("1. e4 oops\n2. Nf3").remove(0).unwrap_err();
    assert_eq!(first.to_string(), "game 1, line 1, at \"oops\": that is not a move");
}

#[test]
fn a_stray_bracket_among_the_tags_spoils_one_game() {
    assert_refused("[Event \"\"]\n([White \"X\"]\n\n1. e4 *", 2, "(", ErrorKind::Unclosed);
}

#[test]
fn a_record_never_takes_a_bishop_for_a_pawn() {
    let pawn_takes = "1. b4 c5 2. Bxc5";
    assert!(matches!(&read(pawn_takes)[..], [Err(error)] if error.token() == "Bxc5"));
    assert_eq!(rows("[FEN \"4k3/8/8/B7/8/8/8/1N2B2K w\"] B1c3 Kd7 Nd2"), ["||*|3"]);
}

#[test]
fn a_null_move_is_a_ply_unless_the_side_is_in_check() {
    for null in ["--", "Z0", "0000"] {
        assert_eq!(rows(format!("1. d4 d5 2. c4 {null} 3. Nc3 e6")), ["||*|6"]);
        assert_refused(&format!("1. e4 f5 2. Qh5+ {null} *"), 1, null, ErrorKind::NullMove);
    }
}

#[test]
fn an_unsupported_variant_or_a_bad_fen_is_reported() {
    assert_refused(
        "[Event \"\"]\n[Variant \"Atomic\"]\n[White \"X\"]\n\n1. e4 *",
        2,
        "Atomic",
        ErrorKind::Variant,
    );
    let no_kings = ErrorKind::Fen(FenError::Kings);
    assert_refused("[FEN \"8/8/8/8/8/8/8/8 w\"]\n\n1. e4", 1, "8/8/8/8/8/8/8/8 w", no_kings);
    assert_eq!(rows("[Variant \"From Position\"] 1. e4"), ["||*|1"]);
}

#[test]
fn moves_without_their_start_are_reported() {
    assert_refused("23. Nf3 Nf6 *", 1, "Nf3", ErrorKind::NoStart);
}

#[test]
fn an_unclosed_bracket_spoils_only_its_own_game() {
    assert_refused("1. e4\n{ never closed\n1-0", 2, "{", ErrorKind::Unclosed);
    assert_refused("1. e4\n(1. d4 (1. c4)\ne5 1-0", 2, "(", ErrorKind::Unclosed);
    assert_refused("[White \"An\n1. e4 *", 1, "White \"An", ErrorKind::Unclosed);
    assert!(matches!(&read("1. e4\n[White \"An")[..], [Ok(_), Err(_)]));
}

#[test]
fn long_tokens_and_deep_nesting_are_refused_at_the_limit() {
    let name = |bytes| format!("[White \"{}\"] *", "n".repeat(bytes));
    assert!(read(name(MAX_TOKEN_BYTES - "White \"\"".len()))[0].is_ok());
    assert_refused(
        &name(MAX_TOKEN_BYTES),
        1,
        &format!("White \"{}", "n".repeat(25)),
        ErrorKind::TooLong,
    );
    assert_refused(
        &format!("1. e4 {} *", "n".repeat(100_000)),
        1,
        &"n".repeat(32),
        ErrorKind::TooLong,
    );

    let nested = |depth| format!("1. e4 {}{} *", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(rows(nested(MAX_NESTING as usize)), ["||*|1"]);
    assert_refused(&nested(MAX_NESTING as usize + 1), 1, "(", ErrorKind::TooDeep);
}

#[test]
fn comments_and_unused_tags_may_be_of_any_length() {
    let long = "x ".repeat(50_000);
    assert_eq!(rows(format!("[Annotator \"{long}\"] 1. e4 {{{long}}} e5")), ["||*|2"]);
}

#[test]
fn a_reader_takes_under_3_kb() {
    assert!(size_of::<Reader>() < 3000, "{}", size_of::<Reader>());
}

#[test]
fn a_loader_picks_its_game_whatever_is_wrong_with_the_others() {
    let load = |number| {
        let mut text = &b"[White \"A\"] 1. e5 [White \"B\"] 1. d4 d5 [White \"C\"] 1. oops"[..];
        let (mut loader, mut tree) = (TreeLoader::nth(number), Tree::reopen([0; 200]));
        let answer = loader.read(&mut text, &mut tree).or_else(|| loader.finish(&mut tree));
        answer
            .map(|it| it.map(|_| (tree.tag("White").unwrap().to_owned(), tree.main_line().count())))
    };
    assert_eq!(load(2), Some(Ok(("B".into(), 2))));
    assert!(matches!(load(1), Some(Err(error)) if error.token() == "e5"));
    assert_eq!(load(4), None);
}

#[test]
fn the_games_of_a_text_have_their_tags_whole() {
    let long = "x\\\" ".repeat(500);
    let file = format!(
        "My games\n[Event \"{long}\"] {{a}} [%b] [White \"Ann\"] 1. e4 * 1. d4 [Site \"\"]"
    );
    let tags = |game: pgn::TaggedGame| {
        game.tags().map(|(name, value)| format!("{name}={value}")).collect()
    };
    let tags: Vec<Vec<_>> = pgn::games(&file).map(|game| tags(game.unwrap())).collect();
    let event = format!("Event={}", long.replace('\\', ""));
    assert_eq!(tags, [vec![event, "White=Ann".into()], vec![], vec!["Site=".into()]]);
}

/// A space after a move lets the quick reading of SAN have it, and a comma does not.
#[test]
fn any_word_like_san_reads_the_same_quickly_and_slowly() {
    let squares = || ('a'..='h').flat_map(|file| ('1'..='8').map(move |rank| (file, rank)));
    for seed in 0..24 {
        let (rules, variant) = [(Rules::Fide, ""), (Rules::Simple, "simple-chess")][seed % 2];
        let fen = random_game(rules, seed as u64, 5 * seed).position().fen();
        let head = format!("[Variant \"{variant}\"] [FEN \"{fen}\"] 1. ");
        for (file, rank) in squares() {
            for start in "|x|bx|ex|d|N|Nx|Nb|N1|Bx|B|Bc|R|Rax|R8|Q|Qx|K|Kx|Ke|P|S".split('|') {
                let read = |end| {
                    let text = format!("{head}{start}{file}{rank}{end}        *");
                    pgn::games(&text).next().unwrap().map(|it| it.game.moves().to_vec())
                };
                assert_eq!(read(' '), read(','), "{start}{file}{rank} in {fen}");
            }
        }
    }
}

pub(crate) fn soup() -> impl Strategy<Value = Vec<u8>> {
    let pieces = [
        "[Event \"",
        "[White \"x\"]",
        "[FEN \"k7/8/8/8/8/8/8/K7 w\"]",
        "[Variant \"",
        "\"]",
        "[",
        "\\",
        "\n",
        "\n\n",
        " ",
        "{",
        "}",
        "(",
        ")",
        ";",
        "1.",
        "2.",
        "e4 ",
        "e5 ",
        "Nf3 ",
        "Kb1 ",
        "--",
        "*",
        "1-0",
        "\u{a0}",
    ];
    let piece = prop::sample::select(pieces.to_vec()).prop_map(|piece| piece.as_bytes().to_vec());
    let piece = prop_oneof![9 => piece, 1 => any::<u8>().prop_map(|byte| vec![byte])];
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn on_any_bytes_the_games_are_those_of_the_reader(file in soup()) {
        let rows = read(&file);
        prop_assert_eq!(pgn::games(&file).count(), rows.len());
        for (record, row) in pgn::games(&file).zip(rows) {
            prop_assert_eq!(record.as_ref().err(), row.as_ref().err());
            if let (Ok(record), Ok(row)) = (record, row) {
                let white = record.tag("White").map_or(String::new(), |it| it.to_string());
                let plies = record.game.moves().len();
                let agrees = row.starts_with(&format!("{white}|")) && row.ends_with(&format!("|{plies}"));
                prop_assert!(agrees, "{}", row);
            }
        }
    }
}

#[test]
fn an_escape_line_does_not_hide_the_blank_line_before_it() {
    assert_eq!(rows("1. e4 1-0\n\n% note\n-- Nf3 1-0\n"), ["||1-0|1"]);
}
