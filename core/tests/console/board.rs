//! The chess board: arrows, promotion, themes, and what stands beside a loaded game.

use parlour_core::chess::tree::{Node, Tree};
use parlour_core::chess::{Arrow, ArrowColor, Position, Rules, Square};
use parlour_core::console::{Colors, Link, PortConfig};

use crate::mouse::{at, drag, rank};
use crate::rig::{Memory, Rig, TERMINAL, has, lacks};

const RATED: &str = "[White \"Ann\"]\n[Black \"Bob\"]\n[WhiteElo \"2114\"]\n[BlackElo \"1987\"]\n\
    [TimeControl \"180+2\"]\n[Result \"1-0\"]\n\n1. e4 {[%clk 0:02:58] [%csl Rd5][%cal Gb1c3,Bf1a6]} \
    e5 {[%clk 0:02:41.3]} 2. Nf3 {[%clk 0:02:30]} 1-0\n";

/// Drags with the right button, and with the keys whose bits are `held`.
fn stroke(rig: &mut Rig, from: &str, to: &str, held: u8) {
    let (button, moved) = (2 + held, 34 + held);
    rig.keys(&format!(
        "\x1b[<{button};{0}M\x1b[<{moved};{1}M\x1b[<{button};{1}m",
        at(from),
        at(to)
    ));
}

fn saved(rig: &mut Rig) -> String {
    rig.enter("save game.pgn");
    let bytes = rig.machine.memory.files.remove("game.pgn").unwrap();
    String::from_utf8(bytes).unwrap().replace('\n', " ")
}

fn loaded(link: Link) -> Rig {
    let mut rig = Rig::on(PortConfig::new(link));
    rig.nodes = Some(100);
    rig.enter(RATED);
    rig.wait(1000);
    rig
}

#[test]
fn rubbing_an_arrow_out_leaves_the_comment_as_it_was() {
    let arrow = Arrow { from: Square::A1, to: Square::H8, color: ArrowColor::Red };
    for comment in ["", "Good.", "[%clk 0:01:00] Good.", "[%cal Gd2d4,Qz9] Good.", "[%csl Ra1]"] {
        let mut tree = Tree::new([0; 512], &Position::new(Rules::Fide)).unwrap();
        tree.set_comment(Node::ROOT, comment).unwrap();
        tree.toggle_arrow(Node::ROOT, Arrow { color: ArrowColor::Blue, ..arrow }).unwrap();
        tree.toggle_arrow(Node::ROOT, arrow).unwrap();
        assert_eq!(
            tree.arrows(Node::ROOT).filter(|it| it.to == arrow.to).collect::<Vec<_>>(),
            [arrow]
        );
        tree.toggle_arrow(Node::ROOT, arrow).unwrap();
        assert_eq!(tree.comment(Node::ROOT), comment);
    }
}

#[test]
fn without_pictures_an_arrow_has_a_tail_a_shaft_and_a_head() {
    let mut rig = loaded(TERMINAL);
    rig.enter("start\nnext");
    has(&rank(&rig, 1), "↖ ♗");
    has(&rank(&rig, 4), "↖");
    has(&rank(&rig, 6), "»   «");
    has(&rank(&rig, 5), "(   )");
    rig.enter("flip");
    has(&rank(&rig, 8), "♗ ↘");
}

#[test]
fn the_text_style_names_the_arrows() {
    let mut rig = loaded(Link::Serial);
    let sentence = "Drawn on the board: d5 (red), b1-c3 (green), f1-a6 (blue).";
    has(&rig.enter("style text\nstart\nnext"), sentence);
    has(&rig.enter("analyse\nback\nnext"), sentence);
    has(&rig.enter("стрелка b1 c3 жёлтый"), "b1-c3 (yellow)");
    has(&rig.enter("arrow b1 c9"), "arrow e2 e4 red");
}

#[test]
fn arrows_that_are_dragged_are_saved_with_the_game() {
    let mut rig = Rig::terminal();
    rig.enter("new chess\ne4");
    stroke(&mut rig, "c7", "c5", 0);
    stroke(&mut rig, "g8", "f6", 8);
    stroke(&mut rig, "e4", "e4", 16);
    let mut later = Rig::with(1, rig.machine.memory.clone());
    later.open(parlour_core::console::Port::First, PortConfig::new(TERMINAL));
    later.enter("resume\nc5");
    has(&saved(&mut later), "1. e4 {[%cal Gc7c5,Bg8f6] [%csl Re4]} 1... c5");
}

#[test]
fn at_the_analysis_board_an_arrow_can_be_undone() {
    let mut rig = Rig::terminal();
    rig.nodes = Some(100);
    rig.enter("new analysis\ne4");
    stroke(&mut rig, "c7", "c5", 0);
    has(&saved(&mut rig), "[%cal Gc7c5]");
    rig.enter("undo");
    has(&saved(&mut rig), "1. e4 *");
}

#[test]
fn a_hint_and_a_threat_say_which_way_they_go() {
    let mut rig = Rig::terminal();
    rig.nodes = Some(2000);
    rig.enter("new chess\nfen r5k1/1R3ppp/8/8/8/8/5PPP/6K1 w - - 0 1\nthreat");
    has(&rank(&rig, 8), "♜ ↓");
    has(&rank(&rig, 1), "»   «");
    rig.enter("fen 6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\nhint");
    has(&rank(&rig, 1), "♖ ↑");
    has(&rank(&rig, 8), "»   «");
}

#[test]
fn a_promotion_is_chosen_on_the_board_or_given_up() {
    let mut rig = Rig::terminal();
    rig.enter("new chess\nfen 7k/P7/8/8/8/8/7P/K7 w - - 0 1");
    drag(&mut rig, "a7", "a8");
    for (number, piece) in [(8, "♕"), (7, "♖"), (6, "♗"), (5, "♘")] {
        has(&rank(&rig, number), piece);
    }
    drag(&mut rig, "d4", "d4");
    has(&rank(&rig, 7), "♙");
    lacks(&rank(&rig, 8), "♕");
    drag(&mut rig, "a7", "a8");
    drag(&mut rig, "a7", "a7");
    has(&saved(&mut rig), "a8=R+");
}

/// As WCAG defines it, for one of xterm's 256 colours.
fn luminance(color: vt100::Color) -> f64 {
    let channels = match color {
        vt100::Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        vt100::Color::Idx(cube @ 16..) => {
            [36, 6, 1].map(|it| [0, 95, 135, 175, 215, 255][usize::from((cube - 16) / it % 6)])
        }
        other => panic!("{other:?}"),
    };
    let [red, green, blue] = channels.map(|it| ((f64::from(it) / 255.0 + 0.055) / 1.055).powf(2.4));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn in_every_theme_white_stands_out_from_its_squares_by_three_to_one() {
    let mut boards = std::collections::BTreeSet::new();
    for theme in ["wood", "green", "blue", "colour-blind"] {
        let mut rig = Rig::on(PortConfig::new(TERMINAL).colors(Colors::Extended));
        rig.enter(&format!("new chess\ntheme {theme}\ne4\nd5\nNf3\ne4\ne6\nc1"));
        rig.enter("arrow a2 b2\narrow c2 d2 red\narrow f2 g2 blue\narrow h2 yellow");
        let screen = rig.terminals[0].screen();
        let cells = (0..17).flat_map(|y| (3..43).map(move |x| screen.cell(y, x).unwrap()));
        let white = cells.filter(|it| {
            it.contents().starts_with(|c| ('♚'..='♟').contains(&c)) && luminance(it.fgcolor()) > 0.9
        });
        let contrasts: Vec<_> = white.map(|it| 1.05 / (luminance(it.bgcolor()) + 0.05)).collect();
        assert!(
            contrasts.len() == 16 && contrasts.iter().all(|&it| it >= 3.0),
            "{theme}: {contrasts:?}"
        );
        boards.insert(format!("{:?}", screen.cell(7, 5).unwrap().bgcolor()));
    }
    assert_eq!(boards.len(), 4);
}

#[test]
fn the_theme_is_remembered_and_the_colour_blind_one_has_signs_too() {
    let mut rig = Rig::pico(Memory::default());
    has(&rig.enter("new chess\ntheme plaid"), "wood, green, blue or colour-blind");
    rig.enter("theme colour-blind");
    let mut rig = Rig::pico(rig.machine.memory.clone());
    rig.enter("screen on\nnew chess\ne4");
    has(&rank(&rig, 4), "[ ♙ ]");
}

#[test]
fn a_window_of_120_by_30_has_block_pieces_and_the_files_letters() {
    let mut rig = Rig::terminal();
    rig.resize(120, 30);
    rig.enter("new chess");
    let screen = rig.screen();
    lacks(&screen, "♔");
    let letters = screen.lines().nth(24).unwrap().matches(char::is_lowercase);
    assert_eq!(letters.collect::<String>(), "abcdefgh");
    rig.enter("f3\ne5\ng4\nQh4");
    lacks(&rig.screen(), "g      h");
}

#[test]
fn a_loaded_game_shows_its_ratings_clocks_and_result() {
    let mut rig = loaded(TERMINAL);
    for first in ["end", "analyse"] {
        rig.enter(&format!("{first}\nend"));
        let row = |rig: &Rig, name| {
            let screen = rig.screen();
            screen.lines().take(18).find(|it| it.contains(name)).unwrap().to_owned()
        };
        for (name, rating, clock) in [("Ann", "2114", "2:30"), ("Bob", "1987", "2:41")] {
            has(&row(&rig, name), rating);
            has(&row(&rig, name), clock);
        }
        has(&rig.screen(), "1-0");
        rig.enter("start\nnext");
        has(&row(&rig, "Ann"), "2:58");
        has(&row(&rig, "Bob"), "3:00");
    }
    has(&loaded(Link::Serial).enter("analyse"), "Ann 2114 - Bob 1987, 1-0");
}

#[test]
fn the_clock_starts_with_the_first_move() {
    let mut rig = Rig::pipe();
    rig.enter("new chess 1+0");
    rig.wait(120_000);
    assert_eq!(rig.console.poll_at(), None);
    rig.enter("e4");
    rig.wait(7000);
    has(&rig.enter("clock"), "Player 1 1:00, Player 2 0:53");
}

#[test]
fn a_reviews_counts_have_labels_and_no_blunder_is_a_good_move() {
    for (language, label) in [("en", "?? Blunders"), ("ru", "?? Зевки"), ("el", "?? Γκάφες")]
    {
        let mut rig = Rig::terminal();
        rig.nodes = Some(100);
        rig.enter("1. f3 {[%eval 0]} e5 {[%eval 0]} 2. g4 {[%eval #-1]} (2. e4) Qh4# 0-1\n");
        rig.wait(1000);
        rig.enter(&format!("analyse\nlang {language}\ngoto 2"));
        let screen = rig.screen();
        let row = screen.lines().find_map(|it| it.split_once(label)).expect(&screen).1;
        assert_eq!(row.split_whitespace().collect::<Vec<_>>(), ["1", "0"]);
        has(&rank(&rig, 2), "♙ ↑");
        rig.enter("start");
        let graph = rig.screen().lines().nth(8).unwrap().to_owned();
        assert!(graph.contains('X') && !graph.contains('!'), "{}", rig.screen());
    }
}
