//! The player's rating, the menu's advice, and how the rated opponents end a game.

use parlour_core::chess::{Position, Rules};
use parlour_core::console::{Difficulty, Launch, Link, Port, PortConfig, Record};
use parlour_core::start::{Source, Start};

use crate::lessons::solve;
use crate::rig::{Memory, Rig, TERMINAL, has, lacks};

fn board() -> Rig {
    Rig::pico(Memory::default())
}

fn lose(rig: &mut Rig, lines: &str) -> String {
    rig.enter(&format!("new chess 600\ne4\n{lines}resign\nyes"))
}

fn menu(rig: &Rig) -> String {
    let mut rig = Rig::with(1, rig.machine.memory.clone());
    rig.open(Port::First, PortConfig::new(TERMINAL));
    rig.resize(100, 40);
    rig.screen()
}

fn against(rig: &mut Rig, rating: u16, fen: &str) -> String {
    let start = rig.sent[0].len();
    let position = Source::Position(Position::from_fen(fen, Rules::Fide).unwrap());
    rig.launch(Launch::new(Start::Chess(position)).against(Difficulty::rated(rating).unwrap()));
    rig.settle();
    rig.since(Port::First, start)
}

#[test]
fn a_game_moves_the_rating_once_and_the_menu_follows_it() {
    let mut rig = board();
    has(&menu(&rig), "New to chess? Begin with Lessons.");
    // An even game is worth half of the first step, which is 240.
    has(&lose(&mut rig, ""), "Your rating is 480 (-120).");
    lacks(&rig.enter("flip\nmenu"), "Your rating");
    has(&menu(&rig), "an opponent rated 500.");
    has(&menu(&rig), "480");
    has(&rig.enter("learn opening\npractise"), "500");
}

#[test]
fn a_game_with_help_is_not_rated_even_after_a_power_cut() {
    for help in ["hint\n", "undo\nd4\n"] {
        has(&lose(&mut board(), help), "It is not rated.");
    }
    for (help, end) in
        [("", "Your rating is 480"), ("\nhint", "not rated"), ("\nanalyse", "not rated")]
    {
        let mut rig = board();
        rig.enter(&format!("new chess 600\ne4{help}"));
        has(&Rig::pico(rig.machine.memory).enter("resume\nresign\nyes"), end);
    }
}

#[test]
fn scripts_other_starts_and_games_between_people_leave_the_rating_alone() {
    let mut script = Rig::pipe();
    lacks(&lose(&mut script, ""), "Your rating");
    assert!(!script.machine.memory.records.contains_key(&(Record::Student as u8)));
    for game in ["chess", "simple-chess 600"] {
        lacks(&board().enter(&format!("new {game}\ne3\nresign\nyes")), "Your rating");
    }
    let mut rig = board();
    against(&mut rig, 600, "r3k3/pppp4/8/8/8/8/PPPP4/R3K3 w");
    has(&rig.enter("d3\nresign\nyes"), "It is not rated.");
}

#[test]
fn a_players_own_lapse_leads_to_its_lesson_and_then_to_its_practice() {
    let mut rig = board();
    against(&mut rig, 2200, "r5k1/5ppp/8/8/8/8/1P3PPP/3R2K1 w");
    has(&rig.enter("Rd7"), "Ra1");
    rig.enter("Rd1");
    has(&menu(&rig), "Your games call for lesson");
    has(&rig.enter("learn"), "Enter opens 15");
    solve(&mut rig, "safety");
    has(&menu(&rig), "Your games call for puzzles: hanging piece.");
    for _ in 0..3 {
        lose(&mut rig, "");
    }
    lacks(&menu(&rig), "Your games call for");
}

#[test]
fn the_rules_lead_to_a_first_game() {
    let mut rig = board();
    solve(&mut rig, "king");
    has(&menu(&rig), "Next: lesson 2. The rook.");
    solve(&mut rig, "stalemate");
    has(&menu(&rig), "an opponent rated 600.");
}

#[test]
fn a_rated_opponent_resigns_a_hopeless_game_but_not_to_a_script() {
    let resignations = |link| {
        let resigns = |&seed: &u64| {
            let mut rig = Rig::with(seed, Memory::default());
            rig.open(Port::First, PortConfig::new(link));
            against(&mut rig, 1200, "6k1/5ppp/8/8/8/8/5PPP/1QR3K1 b").contains("resign")
        };
        (0..40).filter(resigns).count()
    };
    assert!((1..20).contains(&resignations(Link::Serial)));
    assert_eq!(resignations(Link::Pipe), 0);
}

#[test]
fn a_dead_draw_is_offered_and_not_again_at_once() {
    const ROOKS: &str = "8/3r4/4k3/8/8/2K5/8/R7 b";
    let mut rig = board();
    has(&against(&mut rig, 1200, ROOKS), "offers a draw");
    lacks(&rig.enter("no\nRa2"), "offers a draw");

    let mut rig = board();
    against(&mut rig, 1200, ROOKS);
    has(&rig.enter("yes"), "draw");
    has(&rig.enter("Ra2"), "over");
    lacks(&against(&mut board(), 1200, "8/3r4/4k3/8/8/2K5/P7/R7 b"), "offers a draw");
}

#[test]
fn the_easiest_level_answers_the_kings_pawn_as_beginners_do() {
    let is_usual = |&seed: &u64| {
        let mut rig = Rig::with(seed, Memory::default());
        rig.open(Port::First, PortConfig::new(Link::Pipe));
        let answer = rig.enter("new chess easy\ne4");
        ["e7-e5", "d7-d5", "e7-e6", "c7-c5", "c7-c6", "d7-d6", "b8-c6", "g8-f6"]
            .iter()
            .any(|it| answer.contains(it))
    };
    assert!((0..30).filter(is_usual).count() >= 26);
}
