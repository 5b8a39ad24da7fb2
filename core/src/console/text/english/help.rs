//! The rules and the commands, in English.

use crate::console::GameKind;
use crate::console::input::Command;

pub(super) const ABOUT: &str = "Pick a game by its number, or name it all at once:\n  \
    new battleship           two people\n  \
    new battleship8 solo     hunt a hidden fleet\n  \
    new chess easy           against the computer: easy, medium, hard, or 1 to 8\n  \
    new chess 6 black 5+3    as Black, with a clock\n  \
    new simple-chess         no check: take the king\n\
    \"help chess\" gives a game's rules. A game pasted as PGN is loaded.\n";

pub(super) const KEYS: &str = "Tab completes a command, and Page Up recalls a line. On the full \
    screen, the arrows with Enter, or the mouse, pick squares and buttons.";

pub(super) const fn rules(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Battleship => {
            "Each player hides ten ships, of 4, 3, 3, 2, 2, 2, 1, 1, 1 and 1 cells. A ship lies \
             across or down and touches no other, not even at a corner: the cells round it are \
             its halo. Chance picks who shoots first. A miss passes the turn, and a hit or a \
             sinking keeps it. Whoever first sinks the whole enemy fleet wins."
        }
        GameKind::Battleship8 => {
            "Each player hides five ships, of 4, 3, 2, 1 and 1 cells. A ship lies across or down \
             and touches no other, not even at a corner. A miss passes the turn, and a hit or a \
             sinking keeps it. Whoever first sinks the whole enemy fleet wins. Alone, sink the \
             hidden fleet in as few shots as you can."
        }
        GameKind::Chess => {
            "White moves first. The king moves one square; the rook along ranks and files; the \
             bishop along diagonals; the queen both ways; the knight jumps in an L. A pawn steps \
             forward, two squares at first, takes diagonally, also en passant, and is promoted on \
             the last rank. No move may leave your king attacked. Attack the enemy king so that it \
             cannot escape, and you win. Stalemate and too little material are draws. Threefold \
             repetition and fifty quiet moves let you claim one; fivefold and seventy-five end the \
             game."
        }
        GameKind::SimpleChess => {
            "Player 1 has White and moves first. The king moves one square; the rook along ranks \
             and files; the bishop along diagonals; the queen both ways; the knight jumps in an L. \
             A pawn steps one square forward, takes diagonally, and is promoted on the last rank. \
             There is no check, castling or en passant: take the king, and you win. Having no \
             move, fivefold repetition and seventy-five quiet moves are draws."
        }
    }
}

pub(super) const fn notation(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Battleship => {
            "\nA cell is x,y: its column, then its row, from 0,0 at the top left. Paper notation \
             works too: B5 is 1,4. A ship is its cells, 0,0;0,1;0,2, or its ends, 0,0-0,2. \
             Several ships may share a line, with spaces between them.\n\n"
        }
        GameKind::Battleship8 => {
            "\nA cell is its column and its row, from A1 at the top left to H8. A ship is its \
             cells, A1;A2;A3, or its ends, A1-A3.\n\n"
        }
        GameKind::Chess | GameKind::SimpleChess => {
            "\nType a move as two squares, e2 e3, or in algebraic notation: Nf3, exd5, O-O, e8=Q. \
             The letters are K king, Q queen, R rook, B bishop, N knight. The square of one of \
             your pieces shows where it can go.\n\n"
        }
    }
}

pub(super) const fn purpose(command: Command) -> &'static str {
    match command {
        Command::Help => "the rules; or \"help commands\", \"help chess\", \"help undo\"",
        Command::New => "GAME [LEVEL] [SIDE] [CLOCK], as in \"new chess easy black 5+3\"",
        Command::Resume => "continues the latest game, or that of a GAME or a FILE",
        Command::Join => "takes the free seat of another port's game",
        Command::Load => "reads a game that you paste as PGN",
        Command::Lang => "en, ru or el",
        Command::Style => "classic, unicode, ascii or text",
        Command::Screen => "on draws the game in place, and off scrolls",
        Command::Color => "off, 16 or 256",
        Command::Uci => "speaks UCI to a chess program, until \"quit\"",
        Command::Quit => "leaves Parlour",
        Command::Menu => "goes back to the menu",
        Command::Board => "shows the board",
        Command::Undo => "takes back a move or a ship",
        Command::Hint => "suggests a move or a shot",
        Command::Resign => "gives the game up",
        Command::Rematch => "plays again once the game is over",
        Command::Name => "[1 or 2] NAME, of at most 64 bytes",
        Command::Save => "FILE, to resume elsewhere; FILE.pgn writes chess as PGN",
        Command::Cancel => "drops the question being asked",
        Command::Last => "says the last move or shot",
        Command::Rank => "reads out one rank or row, as in \"rank 4\"",
        Command::File => "reads out one file or column, as in \"file e\"",
        Command::Square => "says what is on one square, as in \"square e4\"",
        Command::Pieces => "says where your pieces are, or white's or black's",
        Command::Auto => "places the remaining ships at random",
        Command::Rotate => "turns the ship under the cursor",
        Command::Fleet => "shows your own ships",
        Command::Moves => "lists the legal moves, or those from one SQUARE",
        Command::Draw => "claims a draw, or offers one",
        Command::Flip => "turns the board round",
        Command::Fen => "prints the position, or starts from the FEN after it",
        Command::Pgn => "prints the game",
        Command::Back => "shows the position before",
        Command::Next => "shows the position after",
        Command::Start => "shows the first position",
        Command::End => "shows the present position",
    }
}
