//! The Greek brief and the FIDE laws, as players meet them.

use parlour_core::console::{Language, Link, Port, PortConfig};

use crate::rig::{Rig, has, lacks};

fn game(start: &str) -> Rig {
    let mut rig = Rig::pipe();
    rig.enter(start);
    rig
}

fn greek() -> Rig {
    Rig::on(PortConfig::new(Link::Pipe).language(Language::Greek))
}

#[test]
fn the_board_starts_as_the_brief_draws_it() {
    let board = "   a  b  c  d  e  f  g  h
   -- -- -- -- -- -- -- --
1| Π1 Ι1 Α1 β1 Β1 Α1 Ι1 Π1
2| Σ1 Σ1 Σ1 Σ1 Σ1 Σ1 Σ1 Σ1
3| -- -- -- -- -- -- -- --
4| -- -- -- -- -- -- -- --
5| -- -- -- -- -- -- -- --
6| -- -- -- -- -- -- -- --
7| Σ2 Σ2 Σ2 Σ2 Σ2 Σ2 Σ2 Σ2
8| Π2 Ι2 Α2 β2 Β2 Α2 Ι2 Π2
Παίκτη 1";
    has(&greek().enter("new simple-chess"), board);
    has(&greek().enter("new chess"), board);
}

#[test]
fn after_a_move_the_board_is_shown_and_the_other_player_is_asked() {
    let answer = greek().enter("new simple-chess\ne2 e3");
    has(&answer, "3| -- -- -- -- Σ1 -- -- --");
    has(answer.lines().last().unwrap(), "Παίκτη 2");
}

#[test]
fn taking_the_king_ends_simple_chess() {
    let answer = greek().enter("new simple-chess\ne2 e3\nf7 f6\nd1 h5\na7 a6\nh5 e8");
    has(&answer, "Ο βασιλιάς εξουδετερώθηκε.\nΝίκησε ο Παίκτης 1!");
}

#[test]
fn an_illegal_move_is_asked_again_with_its_reason() {
    let mut rig = game("fen r3k2r/8/8/8/1b6/8/3N2r1/R3K2R w KQkq - 0 1");
    let before = rig.fen();
    for (mv, reason) in [
        ("e4 e5", "no piece"),
        ("a8 a7", "opponent's"),
        ("a1 b2", "not how a rook moves"),
        ("a1 f1", "blocked"),
        ("Nf3", "king in check"),
        ("O-O", "castle into check"),
        ("zz9", "not a move"),
    ] {
        let answer = rig.enter(mv);
        has(&answer, reason);
        has(&answer, "Player 1 (White), your move");
    }
    assert_eq!(rig.fen(), before);
}

#[test]
fn a_lone_square_shows_where_the_piece_can_go_and_asks_for_the_target() {
    let mut rig = game("new chess");
    has(&rig.enter("g1"), "From g1: f3 h3\nFrom g1 to which square?");
    has(&rig.enter("g3"), "not how a knight moves");
    has(&rig.enter("f3"), "plays Nf3");
}

#[test]
fn promotion_without_a_piece_asks() {
    for (answer, san) in
        [("n", "a8=N"), ("Q", "a8=Q+"), ("2", "a8=R+"), ("слон", "a8=B"), ("β", "a8=Q+")]
    {
        let mut rig = game("fen 7k/P7/8/8/8/8/7P/K7 w - - 0 1");
        has(&rig.enter("a7a8"), "What does the pawn become?");
        has(&rig.enter(answer), &format!("plays {san} "));
    }
}

#[test]
fn a_spelling_with_two_readings_asks_which() {
    let mut rig = game("fen 6k1/8/8/8/8/8/K7/R6R w - - 0 1");
    has(&rig.enter("Rd1"), "  1  a1-d1\n  2  h1-d1\n");
    has(&rig.enter("2"), "plays Rhd1");
}

#[test]
fn after_the_end_no_move_is_taken_but_board_fen_and_pgn_answer() {
    let mut rig = game("new chess");
    has(&rig.enter("f3\ne5\ng4\nQh4"), "Checkmate.\nPlayer 2 wins!");
    has(&rig.enter("a3"), "The game is over.\nPlay again?");
    has(&rig.enter("board"), "♛");
    assert_eq!(rig.fen(), "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3");
    has(&rig.enter("pgn"), "1. f3 e5 2. g4 Qh4# 0-1");
}

#[test]
fn a_finished_game_can_be_stepped_through() {
    let mut rig = game("new chess\nf3\ne5\ng4\nQh4");
    has(&rig.enter("back\nback"), "plays e5");
    assert_eq!(rig.fen(), "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2");
    has(&rig.enter("start\nnext"), "plays f3");
    has(&rig.enter("end"), "plays Qh4#");
}

#[test]
fn a_move_typed_at_an_earlier_position_is_not_played() {
    let mut rig = game("new chess\ne4\ne5\nback");
    has(&rig.enter("d4"), "earlier position");
    has(&rig.enter("d4"), "plays d4");
}

#[test]
fn draw_claims_a_threefold_repetition_and_otherwise_offers() {
    let mut rig = game("new chess");
    has(&rig.enter("draw"), "Player 1 offers a draw");
    has(&rig.enter("no"), "Player 2 declines");
    has(&rig.enter("Nf3\nNf6\nNg1\nNg8\nNf3\nNf6\nNg1\nNg8"), "three times");
    has(&rig.enter("draw"), "Threefold repetition.\nThe game is drawn.");
    has(&rig.enter("yes\ndraw\nyes"), "The players agree.");
}

#[test]
fn undo_against_the_computer_goes_back_to_the_players_own_turn() {
    let mut rig = game("new chess 1 black");
    let start = rig.fen();
    has(&start, " b ");
    has(&rig.enter("undo"), "nothing to take back");
    has(&rig.enter("Nc6"), "Computer plays");
    rig.enter("undo");
    assert_eq!(rig.fen(), start);
}

#[test]
fn a_rematch_changes_colours() {
    has(&game("new chess 1\nresign").enter("yes"), "Player 1 is the computer");
}

#[test]
fn a_hint_finds_a_mate_and_moves_nothing() {
    let mut rig = game("fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
    has(&rig.enter("hint"), "Try Ra8#");
    has(&rig.fen(), "R3K3 w");
}

#[test]
fn the_computer_takes_a_draw_when_lost_and_not_when_winning() {
    let mut rig = game("new chess 4");
    has(&rig.enter("fen 3qk3/8/8/8/8/8/7P/7K w - - 0 40\ndraw"), "declines");
    has(&rig.enter("fen 4k3/7p/8/8/8/8/8/3QK3 w - - 0 40\ndraw"), "drawn");
}

#[test]
fn a_key_hurries_the_computer_and_is_not_lost() {
    let mut rig = Rig::on(PortConfig::new(Link::Serial));
    rig.enter("new chess 8");
    rig.console.handle_input(Port::First, b"e4\r", &mut rig.machine);
    rig.drain();
    let mut pumps = 0;
    rig.console.think(
        &mut rig.engine.with_table(&mut rig.table),
        &mut rig.machine,
        |console, machine| {
            pumps += 1;
            if pumps == 5 {
                assert_eq!(console.handle_input(Port::First, b"d", machine), 0);
            }
        },
    );
    assert_eq!(pumps, 5);
    has(&rig.enter("d3"), "You play d3");
}

#[test]
fn the_clock_counts_down_adds_the_increment_and_a_fallen_flag_loses() {
    let mut rig = game("new chess 1+2\ne4\ne5");
    rig.wait(10_000);
    has(&rig.enter("d4"), "Player 1 0:54, Player 2 1:02");
    let start = rig.sent[0].len();
    rig.wait(61_900);
    assert_eq!(rig.since(Port::First, start), "");
    rig.wait(100);
    has(&rig.since(Port::First, start), "Time is up.\nPlayer 1 wins!");
}

#[test]
fn a_flag_against_a_side_that_cannot_mate_is_a_draw() {
    for (fen, result) in [("7k/7p/8/8/8/8/8/K7", "drawn"), ("7k/7p/8/8/8/8/8/KN6", "Player 1 wins")]
    {
        let mut rig = game(&format!("new chess 0.1+0\nfen {fen} w - - 0 1\nKa2"));
        rig.wait(6000);
        has(&rig.since(Port::First, 0), result);
    }
}

#[test]
fn an_impossible_fen_is_refused_with_its_reason() {
    let mut rig = game("new chess\ne4");
    has(&rig.enter("fen 8/8/8/8/8/8/8/K7 w - -"), "each side must have one king");
    has(&rig.fen(), "4P3");
}

#[test]
fn a_pasted_game_loads_however_long_its_lines_are() {
    let mut rig = Rig::on(PortConfig::new(Link::Serial));
    let comment = "x".repeat(2000);
    rig.keys(&format!(
        "[White \"Anna\"]\r\n[Black \"Б\x1b[2Jорис\"]\r\n\r\n1. e4 {{{comment}}} e5 2. Nf3\r\n"
    ));
    rig.wait(700);
    has(&rig.fen(), "5N2/PPPP1PPP/RNBQKB1R b");
    has(&rig.enter("pgn"), "[White \"Anna\"]");
    lacks(&rig.since(Port::First, 0), "\x1b[2J");
}

#[test]
fn a_faulty_paste_is_named_and_none_of_it_is_taken_for_moves() {
    let mut rig = game("new chess");
    let before = rig.fen();
    has(&rig.enter("[Event \"?\"]\n\n1. e4 e4\nd4\nquit\n*"), "line 3, at \"e4\"");
    assert_eq!(rig.fen(), before);
}

#[test]
fn moves_with_no_tags_load_from_the_menu() {
    has(&Rig::pipe().enter("1. f3 e5 2. g4 Qh4# 0-1"), "Checkmate.");
}

#[test]
fn the_text_style_speaks_in_sentences() {
    let mut rig = game("style text\nnew chess\ne4\nd5");
    assert_eq!(
        rig.enter("exd5"),
        "Player 1: pawn from e4 to d5, takes a pawn.\nPlayer 2 (Black), your move:\n"
    );
    has(&rig.enter("last"), "pawn from e4 to d5");
    has(&rig.enter("rank 5"), "Rank 5: white pawn d5.");
    has(&rig.enter("file e"), "File e: white king e1; black king e8; black pawn e7.");
    has(&rig.enter("square e4"), "empty");
    has(&rig.enter("pieces"), "Black: king e8; queen d8; rook a8, h8;");
}

#[test]
fn uci_lasts_until_quit_and_then_the_menu_is_back() {
    let mut rig = Rig::on(PortConfig::new(Link::Serial));
    has(&rig.enter("uci"), "uciok\r\n");
    assert_eq!(rig.enter("isready"), "readyok\r\n");
    has(&rig.enter("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\ngo depth 3"), "bestmove a1a8");
    has(&rig.enter("quit"), "Choose a game");
}

#[test]
fn undo_takes_the_increment_back_too() {
    has(&game("new chess 1+30\ne4\nundo\ne4").enter("undo"), "Player 1 1:00, Player 2 1:00");
}

#[test]
fn only_a_game_begun_here_is_dated_today() {
    let mut rig = Rig::pipe();
    has(&rig.enter("new chess\ne4\npgn"), "[Date \"2026.01.02\"]");
    rig.machine.memory.files.insert("x.pgn".into(), b"1. e4 *".to_vec());
    let answer = rig.enter("new chess\nresume x.pgn\npgn");
    has(&answer, "[Date \"????.??.??\"]");
    has(&answer, "1. e4 *");
}

#[test]
fn moves_beside_the_classic_board_have_its_letters_until_others_are_chosen() {
    let mut rig = Rig::pipe();
    let answer = rig.enter("lang el\nnew simple-chess\ne3\na6\nf1b5\nh6\nb5d7");
    has(&answer, "Αxd7");
    has(&rig.enter("letters english\nlast"), "Bxd7");
}
