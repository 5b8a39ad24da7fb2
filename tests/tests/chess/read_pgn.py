"""Prints each game's final FEN and ending, and fails unless python-chess writes the same moves."""

import sys
from pathlib import Path

import chess.pgn

path = Path(sys.argv[1])
movetexts = path.read_text(encoding="utf-8").split("\n\n")[1::2]
with path.open(encoding="utf-8") as file:
    for movetext in movetexts:
        game = chess.pgn.read_game(file)
        assert game is not None and not game.errors
        rewritten = game.accept(chess.pgn.StringExporter(headers=False))
        assert rewritten.split() == movetext.split(), movetext
        board = game.end().board()
        outcome = board.outcome()
        print(board.fen(), outcome.termination.name if outcome else "-")
