//! Exported games, as python-chess and pgn-extract read them.

use std::io::Write;
use std::process::{Command, Output};

use parlour_core::chess::tree::{Node, Tree};
use parlour_core::chess::{Color, Ending, Game, Position, Rules};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use tempfile::NamedTempFile;

const GAMES: u64 = 60;

const STARTS: [&str; 3] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/Pp2P3/2N2Q1p/1PPBBPPP/R3K2R b KQkq a3 0 17",
];

/// Random games: some played out, some unfinished, some lost on time.
fn games() -> Vec<Game> {
    let game = |seed: u64| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game =
            Game::new(Position::from_fen(STARTS[seed as usize % 3], Rules::Fide).unwrap());
        while game.outcome().is_none() && game.moves().len() < 12 * seed as usize {
            let moves: Vec<_> = game.position().legal_moves().collect();
            game.play(moves[rng.next_u32() as usize % moves.len()]).unwrap();
        }
        if seed % 4 == 1 {
            game.flag(Color::White);
        }
        game
    };
    (0..GAMES).map(game).collect()
}

/// Runs `command` on a file of `games`, and expects it to have no complaint.
fn read_with(mut command: Command, games: &[Game]) -> String {
    let mut text = String::new();
    for game in games {
        let mut tree = Tree::new(vec![0; 20_000], game.start()).unwrap();
        game.moves().iter().try_fold(Node::ROOT, |node, &mv| tree.add(node, mv)).unwrap();
        let result = game.outcome().map_or("*", |outcome| outcome.score());
        for (name, value) in [("White", "Таль, \"Misha\""), ("Black", "a\\b"), ("Result", result)]
        {
            tree.set_tag(name, value).unwrap();
        }
        text += &tree.pgn().to_string();
    }
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(text.as_bytes()).unwrap();

    let Output { status, stdout, stderr } =
        command.arg(file.path()).output().unwrap_or_else(|why| panic!("{command:?}: {why}"));
    assert!(status.success() && stderr.is_empty(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

#[test]
fn python_chess_finds_the_same_positions_notation_and_endings() {
    let games = games();
    let mut python = Command::new("python3");
    python.arg(tests::workspace().join("tests/tests/chess/read_pgn.py"));
    let row = |game: &Game| {
        let ending = match game.outcome().map(|outcome| outcome.ending) {
            Some(Ending::Checkmate) => "CHECKMATE",
            Some(Ending::Stalemate) => "STALEMATE",
            Some(Ending::DeadPosition) => "INSUFFICIENT_MATERIAL",
            Some(Ending::SeventyFiveMoves) => "SEVENTYFIVE_MOVES",
            Some(Ending::Fivefold) => "FIVEFOLD_REPETITION",
            _ => "-",
        };
        format!("{} {ending}", game.position().fen())
    };
    let expected: Vec<_> = games.iter().map(row).collect();
    assert_eq!(read_with(python, &games).lines().collect::<Vec<_>>(), expected);
}

#[test]
fn pgn_extract_finds_the_same_moves() {
    let games = games();
    let mut extract = Command::new("pgn-extract");
    extract.args(["--quiet", "-s", "-Wuci", "--notags", "--noresults"]);
    let expected: Vec<_> = games.iter().flat_map(Game::moves).map(ToString::to_string).collect();
    let output = read_with(extract, &games).to_lowercase();
    // A game with no moves keeps its result.
    let moves = output.split_whitespace().filter(|&word| word != "*");
    assert_eq!(moves.collect::<Vec<_>>(), expected);
}
