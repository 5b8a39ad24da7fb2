//! The simple rules: each sentence of their brief, and a naive model on an array.

use std::collections::BTreeSet;

use parlour_core::chess::{
    Color, Ending, Game, IllegalMove, Move, Outcome, Piece, Position, Role, Rules, Square,
};

use crate::support::{START, game, mv, random_game, simple, square, squares, steps};

/// Where a piece on d4 can go, among a friend on d6 and f6 and an enemy on b4 and b2.
fn targets_from_d4(letter: char) -> parlour_core::chess::Bitboard {
    let king = if letter == 'K' { '1' } else { 'K' };
    let fen = format!("k7/8/3N1N2/8/1n1{letter}4/8/1n6/7{king} w");
    simple(&fen).targets(square("d4"))
}

#[test]
fn the_pieces_start_as_the_brief_draws_them() {
    use Role::{Bishop, King, Knight, Queen, Rook};
    let position = Position::new(Rules::Simple);
    for (file, role) in (0..).zip([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook]) {
        let on_rank = |rank| position.piece_at(Square::new(file, rank).unwrap());
        assert_eq!(on_rank(0), Some(Piece { color: Color::White, role }));
        assert_eq!(on_rank(1), Some(Piece { color: Color::White, role: Role::Pawn }));
        assert!((2..6).all(|rank| on_rank(rank).is_none()));
        assert_eq!(on_rank(6), Some(Piece { color: Color::Black, role: Role::Pawn }));
        assert_eq!(on_rank(7), Some(Piece { color: Color::Black, role }));
    }
}

#[test]
fn the_players_move_in_turn_and_the_first_starts() {
    let mut game = Game::new(Position::new(Rules::Simple));
    assert_eq!(game.play(mv("e7e6")), Err(IllegalMove::OpponentsPiece));
    assert_eq!(game.play(mv("e2e3")), Ok(()));
    assert_eq!(game.play(mv("e3e4")), Err(IllegalMove::OpponentsPiece));
    assert_eq!(game.play(mv("e7e6")), Ok(()));
}

#[test]
fn an_invalid_move_is_not_made_and_the_turn_stays() {
    let mut game = Game::new(Position::new(Rules::Simple));
    let before = game.clone();
    assert_eq!(game.play(mv("a1a4")), Err(IllegalMove::Blocked));
    assert_eq!(game, before);
}

#[test]
fn taking_the_king_ends_the_game() {
    let mut game = game(simple(START), "e2e3 f7f6 d1h5 a7a6");
    assert_eq!(game.outcome(), None);
    game.play(mv("h5e8")).unwrap();
    let win = Outcome { winner: Some(Color::White), ending: Ending::KingTaken };
    assert_eq!((game.outcome(), game.position().king(Color::Black)), (Some(win), None));
    assert_eq!(game.play(mv("a6a5")), Err(IllegalMove::GameOver));
    assert_eq!(game.replay(mv("a6a5")), Err(IllegalMove::GameOver));
}

#[test]
fn the_king_goes_one_square_in_any_direction_even_under_attack() {
    assert_eq!(targets_from_d4('K'), squares("c3 d3 e3 c4 e4 c5 d5 e5"));
}

#[test]
fn the_queen_goes_any_distance_along_ranks_files_and_diagonals() {
    assert_eq!(targets_from_d4('Q'), targets_from_d4('R') | targets_from_d4('B'));
}

#[test]
fn the_rook_goes_any_distance_along_ranks_and_files() {
    assert_eq!(targets_from_d4('R'), squares("d1 d2 d3 d5 b4 c4 e4 f4 g4 h4"));
}

#[test]
fn the_bishop_goes_any_distance_along_diagonals() {
    assert_eq!(targets_from_d4('B'), squares("b2 c3 e5 a7 b6 c5 e3 f2 g1"));
}

#[test]
fn the_knight_goes_in_an_l_in_any_direction() {
    assert_eq!(targets_from_d4('N'), squares("c2 e2 b3 f3 b5 f5 c6 e6"));
}

#[test]
fn a_pawn_goes_only_forward_and_only_one_square() {
    assert_eq!(targets_from_d4('P'), squares("d5"));
    assert_eq!(simple(START).targets(square("e2")), squares("e3"));
    assert_eq!(simple(START).play(mv("e2e4")), Err(IllegalMove::NoDoubleStep));
}

#[test]
fn there_is_no_castling_or_en_passant() {
    let mut position = simple("4k3/8/8/3pP3/8/8/8/R3K2R w KQ d6");
    assert_eq!(position.play(mv("e1g1")), Err(IllegalMove::NoCastling));
    assert_eq!(position.play(mv("e5d6")), Err(IllegalMove::NothingToTake));
    assert_eq!(position.fen().to_string(), "4k3/8/8/3pP3/8/8/8/R3K2R w - - 0 1");
}

#[test]
fn having_no_move_at_all_is_a_draw() {
    let walled_in = Game::new(simple("KBBBBBBB/PPPPPPPP/8/8/8/8/8/k7 w"));
    assert_eq!(walled_in.outcome(), Some(Outcome { winner: None, ending: Ending::Stalemate }));
    assert_eq!(Game::new(simple("k7/2Q5/8/8/8/8/8/K7 b")).outcome(), None, "FIDE's stalemate");
}

#[test]
fn bare_kings_play_on_because_either_can_be_taken() {
    let mut game = Game::new(simple("k7/8/8/8/8/8/8/K7 w"));
    assert_eq!(game.outcome(), None);
    game.flag(Color::White);
    assert_eq!(game.outcome().unwrap().winner, Some(Color::Black));
}

#[test]
fn no_draw_can_be_claimed_but_fivefold_repetition_ends_the_game() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ";
    assert_eq!(game(simple(START), &shuffle.repeat(3)).claimable_draw(), None);
    assert_eq!(game(simple(START), &shuffle.repeat(4)).outcome().unwrap().ending, Ending::Fivefold);
    let long = game(simple("k7/8/8/8/8/8/8/K7 w - - 149 90"), "Kb1");
    assert_eq!(long.outcome().unwrap().ending, Ending::SeventyFiveMoves);
}

/// The board by rank and file, as the brief suggests.
struct Model([[Option<Piece>; 8]; 8]);

impl Model {
    fn of(position: &Position) -> Self {
        let piece = |file, rank| position.piece_at(Square::new(file as u8, rank as u8).unwrap());
        Self(std::array::from_fn(|rank| std::array::from_fn(|file| piece(file, rank))))
    }

    fn at(&self, (file, rank): (i32, i32)) -> Option<Piece> {
        self.0[rank as usize][file as usize]
    }

    fn allows(&self, piece: Piece, from: (i32, i32), to: (i32, i32)) -> bool {
        let (across, up) = (to.0 - from.0, to.1 - from.1);
        let distance = across.abs().max(up.abs());
        let (straight, diagonal) = (across == 0 || up == 0, across.abs() == up.abs());
        let clear = || {
            (1..distance).all(|i| {
                self.at((from.0 + i * across.signum(), from.1 + i * up.signum())).is_none()
            })
        };
        let forward = if piece.color == Color::White { 1 } else { -1 };
        self.at(to).is_none_or(|other| other.color != piece.color)
            && match piece.role {
                Role::King => distance == 1,
                Role::Queen => (straight || diagonal) && clear(),
                Role::Rook => straight && clear(),
                Role::Bishop => diagonal && clear(),
                Role::Knight => (across * up).abs() == 2,
                Role::Pawn => up == forward && across.abs() == i32::from(self.at(to).is_some()),
            }
    }

    fn moves(&self, turn: Color) -> BTreeSet<String> {
        let board = || (0..64).map(|i| (i % 8, i / 8));
        let name =
            |(file, rank): (i32, i32)| format!("{}{}", (b'a' + file as u8) as char, rank + 1);
        let mut moves = BTreeSet::new();
        for from in board() {
            let Some(piece) = self.at(from).filter(|piece| piece.color == turn) else { continue };
            for to in board().filter(|&to| self.allows(piece, from, to)) {
                let promotes = piece.role == Role::Pawn && to.1 % 7 == 0;
                let suffixes = if promotes { &["q", "r", "b", "n"][..] } else { &[""] };
                moves.extend(suffixes.iter().map(|suffix| name(from) + &name(to) + suffix));
            }
        }
        moves
    }

    fn play(&mut self, mv: Move) {
        let (from, to) = (mv.from(), mv.to());
        let piece = self.0[usize::from(from.rank())][usize::from(from.file())].take().unwrap();
        let role = mv.promotion().unwrap_or(piece.role);
        self.0[usize::from(to.rank())][usize::from(to.file())] = Some(Piece { role, ..piece });
    }
}

#[test]
fn random_games_agree_with_an_array_model() {
    for seed in 0..300 {
        let game = random_game(Rules::Simple, seed, 400);
        let mut model = Model::of(game.start());
        for (position, mv) in steps(&game) {
            assert_eq!(Model::of(&position).0, model.0);
            let ours: BTreeSet<_> = position.legal_moves().map(|mv| mv.to_string()).collect();
            assert_eq!(ours, model.moves(position.turn()), "{position:?}");
            assert!(!position.in_check());
            model.play(mv);
        }
        let kings =
            model.0.as_flattened().iter().flatten().filter(|piece| piece.role == Role::King);
        let king_taken = game.outcome().is_some_and(|outcome| outcome.ending == Ending::KingTaken);
        assert_eq!(king_taken, kings.count() == 1);
    }
}
