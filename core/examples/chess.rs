//! The rules of chess as a library: plays the moves on the command line, and says where they lead.
//!
//! `cargo run -p core --example chess -- e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7`

use parlour_core::chess::{Game, Position, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(Position::new(Rules::Fide));
    for text in std::env::args().skip(1) {
        let mv = game.position().read_move(&text).map_err(|why| format!("{text}: {why}"))?;
        println!("{:8}{mv}", game.position().san(mv));
        game.play(mv)?;
    }

    let position = game.position();
    println!("FEN       {}", position.fen());
    println!("hash      {:016x}", position.zobrist_hash());
    println!("checkers  {:?}", position.checkers());
    if let Some(outcome) = game.outcome() {
        println!("result    {} ({:?})", outcome.score(), outcome.ending);
    } else {
        let moves: Vec<_> = position.legal_moves().map(|mv| position.san(mv).to_string()).collect();
        println!("moves     {}", moves.join(" "));
    }
    Ok(())
}
