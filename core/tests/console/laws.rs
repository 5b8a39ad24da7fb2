//! The finer laws, Chess960 and the opponents, as players meet them.

use parlour_core::console::{Link, Port, PortConfig};

use crate::rig::{Memory, Rig, has, lacks};

const SHUFFLE: &str = "Nf3\nNf6\nNg1\nNg8\nNf3\nNf6\nNg1";
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

fn game(start: &str) -> Rig {
    let mut rig = Rig::pipe();
    rig.enter(start);
    rig
}

#[test]
fn resigning_to_a_side_that_cannot_mate_is_a_draw() {
    let answer = game("fen 7k/8/8/8/8/8/8/KQ6 w").enter("resign");
    has(&answer, "the other side cannot mate.\nThe game is drawn.");
}

#[test]
fn a_flag_is_a_draw_if_the_only_move_takes_the_last_piece() {
    // The position is dead already, so the clock never starts.
    has(&game("new chess 0.1+0").enter("fen 7k/6Q1/8/8/8/8/8/K7 b"), "The game is drawn.");
}

#[test]
fn locked_pawns_end_the_game() {
    let answer = game("fen 2b1k3/8/8/1p1p1p1p/1P1P1P2/7P/8/2B1K3 w").enter("h4");
    has(&answer, "Neither side can mate.\nThe game is drawn.");
}

#[test]
fn a_record_that_went_on_past_a_dead_position_opens_whole() {
    let pgn = "[FEN \"2b1k3/8/8/1p1p1p1p/1P1P1P2/7P/8/2B1K3 w\"]\n\n1. h4 Ke7 2. Ke2 Kd6 1-0\n";
    let save = std::fs::read("tests/golden/v1-past-dead.parlour").unwrap();
    for (name, bytes, result) in [("a.pgn", pgn.as_bytes(), "1-0"), ("a.parlour", &save, "1/2-1/2")]
    {
        let mut rig = Rig::pipe();
        rig.machine.memory.files.insert(name.into(), bytes.to_vec());
        rig.enter(&format!("resume {name}"));
        has(&rig.enter("pgn"), &format!("1. h4 Ke7 2. Ke2 Kd6 {result}"));
    }
}

#[test]
fn a_draw_is_claimed_by_the_intended_move() {
    let mut rig = game(&format!("new chess\n{SHUFFLE}"));
    let before = rig.fen();
    has(&rig.enter("draw Nc6"), "was not played");
    has(&rig.enter("draw Ng9"), "not a move");
    assert_eq!(rig.fen(), before);
    has(&rig.enter("draw Ng8"), "plays Ng8 (f6-g8).\nThreefold repetition.\nThe game is drawn.");

    let mut rig = game("fen 4k3/8/8/8/8/8/P7/4K2R w - - 99 80");
    has(&rig.enter("draw a3"), "was not played");
    has(&rig.enter("draw Rh2"), "Fifty moves with no capture or pawn move.\nThe game is drawn.");
}

#[test]
fn the_king_castles_by_going_to_its_rook() {
    for typed in ["e1h1", "e1\nh1", "e1\ng1", "Ke1-h1"] {
        has(&game("fen 4k3/8/8/8/8/8/8/4K2R w K").enter(typed), "plays O-O (e1-g1)");
    }
    has(&game("fen 4k3/8/8/8/8/8/8/4K2R w -").enter("e1\nh1"), "From h1 to which square?");
}

#[test]
fn mate_and_stalemate_can_be_taken_back_and_the_game_is_saved_again() {
    for (fen, mv) in [(BACK_RANK, "Ra8"), ("7k/8/8/8/8/8/8/K5Q1 w - - 0 1", "Qg6")] {
        let mut rig = game(&format!("new chess 1\nfen {fen}\n{mv}"));
        assert!(rig.machine.memory.games.is_empty());
        has(&rig.enter("undo"), "Taken back.");
        assert_eq!(rig.fen(), fen);
        let mut later = Rig::with(1, rig.machine.memory);
        later.open(Port::First, PortConfig::new(Link::Pipe));
        later.enter("resume");
        assert_eq!(later.fen(), fen);
    }
}

#[test]
fn a_resignation_is_not_taken_back() {
    has(&game("new chess 1\ne4\nresign").enter("undo"), "The game is over.");
}

#[test]
fn a_rematch_starts_from_the_same_position() {
    assert_eq!(game(&format!("fen {BACK_RANK}\nRa8\nyes")).fen(), BACK_RANK);
}

#[test]
fn chess960_starts_by_number_or_by_lot() {
    let mut rig = Rig::pipe();
    has(&rig.enter("new chess 960 0"), "Chess960, start 0.");
    assert_eq!(rig.fen(), "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    has(&rig.enter("new chess 3 960 black 959"), "like a person rated 959");
    assert_ne!(game("new chess 960").fen(), game("new chess 960\nnew chess 960").fen());
    has(&Rig::pipe().enter("3\n7\n1\n1"), "Chess960, start");
    lacks(&Rig::pipe().enter("new simple-chess 960\n4"), "Chess960");
}

#[test]
fn chess960_is_started_by_its_shown_name() {
    for typed in ["Chess960", "new chess960", "Шахматы-960", "играть шахматы-960", "Σκάκι 960"]
    {
        has(&Rig::pipe().enter(typed), "Chess960, start");
    }
    has(&Rig::pipe().enter("new chess960 12 easy"), "Chess960, start 12.");
}

#[test]
fn chess960_castles_in_every_spelling() {
    for typed in ["O-O", "b1h1", "b1 g1", "b1\nh1", "b1\ng1"] {
        let mut rig = game("fen rk5r/8/8/8/8/8/8/RK5R w HAha");
        has(&rig.enter(typed), "plays O-O ");
        assert_eq!(rig.fen(), "rk5r/8/8/8/8/8/8/R4RK1 b kq - 1 1");
    }
    has(&game("fen rk5r/8/8/8/8/8/8/RK5R w HAha").enter("b1c1"), "plays Kc1");
}

#[test]
fn chess960_is_resumed_as_chess960() {
    for start in [0, 959] {
        let mut later = Rig::with(1, game(&format!("new chess 960 {start}\ne4")).machine.memory);
        later.open(Port::First, PortConfig::new(Link::Pipe));
        has(&later.enter("resume"), &format!("Chess960, start {start}."));
    }
}

#[test]
fn an_opponent_is_chosen_by_rating_and_levels_show_theirs() {
    for typed in ["new chess 1400", "new chess rating 1400", "3\n6\n5\n1\n1", "3\n1400\n1\n1"] {
        has(&Rig::pipe().enter(typed), "like a person rated 1400");
    }
    for typed in ["new chess 399", "new chess 2201", "new chess rating 9", "new battleship 1400"] {
        lacks(&Rig::pipe().enter(typed), "is the computer");
    }
    has(&Rig::pipe().enter("3\n5"), "level 8 (about ");
    has(&Rig::pipe().enter("new chess 4"), "It is rated about ");
}

#[test]
fn a_rated_opponent_and_the_top_level_are_saved() {
    for (typed, said) in [("1250", "like a person rated 1250"), ("max", "level max")] {
        let mut rig = game(&format!("new chess {typed}"));
        rig.enter(&format!("fen {BACK_RANK}"));
        assert_eq!(rig.machine.memory.games[0].1[..5], *b"PRLR\x02");
        let mut later = Rig::with(1, rig.machine.memory);
        later.open(Port::First, PortConfig::new(Link::Pipe));
        has(&later.enter("resume"), said);
    }
}

#[test]
fn with_a_clock_a_rated_opponent_takes_its_time_unless_it_is_hurried() {
    let mut rig = Rig::on(PortConfig::new(Link::Serial));
    lacks(&rig.enter("new chess 1500 5+0\ne4"), "Computer plays");
    rig.wait(20_000);
    has(&rig.since(Port::First, 0), "Computer plays");
    lacks(&rig.enter("a3"), "Computer plays");
    has(&rig.enter("hint"), "Computer plays");
    has(&rig.since(Port::First, 0), "Try ");
}

#[test]
fn a_rated_opponent_keeps_no_script_waiting() {
    has(&game("new chess 1500 5+0").enter("e4"), "Computer plays");
}

#[test]
fn the_text_style_says_check_en_passant_and_castling() {
    let mut rig = game("style text\nnew chess\ne4\nf5\nQh5\nmenu");
    has(&rig.enter("resume"), "Black is in check.");
    has(&rig.enter("g6\ne5\nd5\nexd6"), "pawn from e5 to d6, takes a pawn on d5 en passant.");
    let answer = rig.enter("fen 1r4kr/8/8/8/8/8/8/1R4KR w HBhb\nO-O");
    has(&answer, "Player 1: rook from h1 to f1, castling.");
}

#[test]
fn the_text_style_says_when_time_runs_low_and_clock_reads_it() {
    let mut rig = game("style text\nnew chess 1+0\ne4\ne5");
    let start = rig.sent[0].len();
    rig.wait(55_000);
    let said = rig.since(Port::First, start);
    let warnings: Vec<_> = said.lines().filter(|it| it.contains("left")).collect();
    assert_eq!(warnings, ["Player 1 has 30 seconds left.", "Player 1 has 10 seconds left."]);
    has(&rig.enter("clock"), "Player 1 0:05, Player 2 1:00");
    has(&rig.enter("new chess\nclock"), "no clock");
}

#[test]
fn other_languages_letters_are_played() {
    for (typed, san) in [
        ("Крe2", "Ke2"),
        ("Фh5", "Qh5"),
        ("Кf3", "Nf3"),
        ("Lc4", "Bc4"),
        ("Ιf3", "Nf3"),
        ("γ2 γ3", "c3"),
        ("δ2\nδ4", "d4"),
    ] {
        for language in ["en", "ru", "el"] {
            has(
                &game(&format!("lang {language}\nnew chess\nletters en\ne4\ne5")).enter(typed),
                &format!(" {san} ("),
            );
        }
    }
    has(&game("new chess").enter("Cf3"), "C is no piece in English, German, Russian or Greek");
}

#[test]
fn a_greek_beta_is_never_a_silent_guess() {
    for (setting, answer) in
        [("lang el", " Βd2 (e1-d2)"), ("lang el\nstyle unicode", " Qd2 "), ("lang en", "Which?")]
    {
        has(&game(&format!("{setting}\nnew chess\nd4\nd5")).enter("Βd2"), answer);
    }
}

#[test]
fn promotion_offers_and_reads_the_boards_own_letters() {
    let promote = |setting| game(&format!("{setting}\nfen 7k/P7/8/8/8/8/7P/K7 w\na7a8"));
    has(&promote("lang el").enter(""), "(β, Π, Α ή Ι)");
    has(&promote("lang el").enter("β"), "a8=β");
    lacks(&promote("lang el").enter("Β"), "a8=");
    has(&promote("lang en").enter("Β"), "  1  a7-a8=Q\n  2  a7-a8=B\n");
    has(&promote("lang ru\nnew chess\nletters own").enter(""), "(Ф, Л, С или К)");
    has(&promote("lang ru").enter("к"), "a8=N");
}

#[test]
fn moves_are_shown_in_the_players_own_letters_and_pgn_is_not() {
    let mut rig = Rig::pico(Memory::default());
    has(&rig.enter("lang ru\nnew chess\nбуквы свои"), "Кр король, Ф ферзь");
    has(&rig.enter("Nf3"), "ходит Кf3");
    has(&rig.enter("ходы"), "Кc6");
    has(&rig.enter("pgn"), "1. Nf3");
    let mut golden = vec![2, 1, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 1];
    golden.resize(31, 0);
    assert_eq!(rig.machine.memory.settings, Some(golden));
    let mut later = Rig::pico(rig.machine.memory);
    has(&later.enter("resume\nlast"), "ходит Кf3");
    has(&later.enter("letters de\nlast"), "ходит Sf3");
}

#[test]
fn russian_and_greek_count_and_address_as_natives_do() {
    has(&game("lang ru\nиграть шахматы сложный").enter("фигуры"), "ладьи a1, h1; слоны c1, f1");
    let mut rig = game("lang el\nnew chess");
    has(&rig.enter("γραμμή 1"), "λευκοί πύργοι a1, h1");
    has(&rig.enter("τετράγωνο e3"), "e3: κενό.\nΠαίκτη 1 (λευκά)");
}
