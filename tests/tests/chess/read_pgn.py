"""Prints each game's final FEN and ending, and fails unless python-chess writes the same moves."""

import sys
from pathlib import Path

import chess.pgn


def ending(board: chess.Board) -> str:
    """python-chess knows dead positions by material alone, so a forced capture is played first."""
    outcome = board.outcome()
    if outcome is None and board.legal_moves.count() == 1:
        later = board.copy()
        later.push(next(iter(later.legal_moves)))
        outcome = later.outcome() if later.is_insufficient_material() else None
    return outcome.termination.name if outcome else "-"


path = Path(sys.argv[1])
movetexts = path.read_text(encoding="utf-8").split("\n\n")[1::2]
with path.open(encoding="utf-8") as file:
    for movetext in movetexts:
        game = chess.pgn.read_game(file)
        assert game is not None and not game.errors
        rewritten = game.accept(chess.pgn.StringExporter(headers=False))
        assert rewritten.split() == movetext.split(), movetext
        board = game.end().board()
        print(board.fen(), ending(board))
