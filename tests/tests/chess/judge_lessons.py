"""Says which moves meet a lesson's goal, knowing nothing of Parlour's verdicts.

Reads rows of FEN, goal, moves left and unvisited squares. For each it prints the moves that must be
accepted, a tab, and those that may be. Stockfish, the one argument, judges the goals that the rules
cannot. It also names as "must" any good move that the counting of material would refuse as unsafe.
"""

import sys

import chess
import chess.engine

WORTH = {
    chess.PAWN: 1,
    chess.KNIGHT: 3,
    chess.BISHOP: 3,
    chess.ROOK: 5,
    chess.QUEEN: 9,
    chess.KING: 0,
}
# In centipawns behind the best move. Between the two, a move may go either way.
AS_GOOD = 120
CLEARLY_WORSE = 250
DECISIVE = 200


def after(board: chess.Board, move: chess.Move) -> chess.Board:
    board = board.copy(stack=False)
    board.push(move)
    return board


def mates_within(board: chess.Board, move: chess.Move, moves: int) -> bool:
    board = after(board, move)
    if moves == 1 or not any(board.legal_moves):
        return board.is_checkmate()
    replies = (after(board, reply) for reply in board.legal_moves)
    return all(
        any(mates_within(it, own, moves - 1) for own in it.legal_moves)
        for it in replies
    )


def taken(board: chess.Board, move: chess.Move) -> int:
    return (
        WORTH[board.piece_type_at(move.to_square) or chess.PAWN]
        if board.is_capture(move)
        else 0
    )


def plunder(board: chess.Board, square: int | None = None) -> int:
    """The most that the side to move gains by a series of captures on one square."""
    captures = (
        it for it in board.generate_legal_captures() if square in (None, it.to_square)
    )
    return max(
        [
            0,
            *(
                taken(board, it) - plunder(after(board, it), it.to_square)
                for it in captures
            ),
        ]
    )


def gain(board: chess.Board, move: chess.Move) -> int:
    return taken(board, move) - plunder(after(board, move))


def is_safe(board: chess.Board, move: chess.Move) -> bool:
    following = after(board, move)
    return gain(board, move) >= 0 and not any(
        mates_within(following, it, 1) for it in following.legal_moves
    )


def meets(
    board: chess.Board, move: chess.Move, goal: str, left: int, squares: set[int]
) -> bool:
    piece, file = (
        board.piece_type_at(move.from_square),
        chess.square_file(move.to_square),
    )
    match goal:
        case "Tour":
            is_on_time = left > 1 or squares <= {move.to_square}
            return is_on_time and not any(after(board, move).generate_legal_captures())
        case "Check":
            return board.gives_check(move)
        case "Escape":
            return board.is_check()
        case "Mate":
            return mates_within(board, move, left)
        case "Stalemate":
            return after(board, move).is_stalemate()
        case "Castle":
            return board.is_castling(move)
        case "EnPassant":
            return board.is_en_passant(move)
        case "Promote":
            return move.promotion is not None
        case "Capture":
            return gain(board, move) == max(gain(board, it) for it in board.legal_moves)
        case "Safe":
            return is_safe(board, move)
        case "Centre":
            is_central = move.to_square in chess.SquareSet(chess.BB_CENTER)
            return piece == chess.PAWN and is_central and is_safe(board, move)
        case "Develop":
            is_new = (
                piece in (chess.KNIGHT, chess.BISHOP)
                and chess.square_rank(move.from_square) == 0
            )
            return is_new and 0 < file < 7 and is_safe(board, move)
    raise ValueError(goal)


def scores(
    engine: chess.engine.SimpleEngine, board: chess.Board, lines: int
) -> dict[chess.Move, int]:
    found = engine.analyse(
        board, chess.engine.Limit(depth=10), multipv=lines, game=object()
    )
    return {it["pv"][0]: it["score"].relative.score(mate_score=10_000) for it in found}


def main() -> None:
    with chess.engine.SimpleEngine.popen_uci(sys.argv[1]) as engine:
        for row in sys.stdin:
            fen, goal, left, names = row.rstrip("\n").split("\t")
            board, squares = (
                chess.Board(fen),
                set(map(chess.parse_square, names.split())),
            )
            if goal in ("Win", "Draw"):
                found = scores(engine, board, 16)
                must = may = {
                    it
                    for it in found
                    if found[it] > (DECISIVE if goal == "Win" else -DECISIVE)
                }
            elif goal == "Gain":
                found = scores(engine, board, 4)
                best = max(found.values())
                must, may = (
                    {it for it in found if best - found[it] < gap}
                    for gap in (AS_GOOD, CLEARLY_WORSE)
                )
                assert len(must) < len(found), f"more good moves may be left: {fen}"
            else:
                must = may = {
                    it
                    for it in board.legal_moves
                    if meets(board, it, goal, int(left), squares)
                }
                if goal == "Safe":
                    found = scores(engine, board, 3)
                    must = must | {
                        it
                        for it in found
                        if max(found.values()) - found[it] < AS_GOOD // 4
                    }
            print(
                *(" ".join(map(chess.Move.uci, moves)) for moves in (must, may)),
                sep="\t",
            )


main()
