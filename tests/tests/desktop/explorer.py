"""Writes games that often transpose, and prints what python-chess counts in some of their positions.

usage: explorer.py FILE.pgn

A line of output is a FEN, the words that choose the games, how many of those reached the position,
and the rows of `parlour explore`, all with `|` between them.
"""

import random
import sys
from collections import Counter, defaultdict

import chess
import chess.pgn

GAMES = 240
RESULTS = ["1-0", "1/2-1/2", "0-1", "*"]
# Few enough to meet again and again. They lose castling rights, and allow en passant.
FAVOURED = "e2e4 e4e5 d2d4 g1f3 f3g1 h1g1 g1h1 f1e2 e1g1 d7d5 d7d6 d6d5 f7f5 g8f6 f6g8 a7a6 e5d6"
CHOICES = {
    "": lambda white, black: True,
    "white": lambda white, black: white == "Me",
    "black": lambda white, black: black == "Me",
    "Ann": lambda white, black: "Lee, Ann" in (white, black),
    "ann black": lambda white, black: black == "Lee, Ann",
}


def main() -> None:
    chance = random.Random(1)
    visits = defaultdict(list)
    with open(sys.argv[1], "w", encoding="utf-8") as file:
        for number in range(GAMES):
            board, first = chess.Board(), {}
            for ply in range(chance.randrange(1, 24)):
                moves = sorted(board.legal_moves, key=str)
                liked = [move for move in moves if move.uci() in FAVOURED.split()]
                if not moves:
                    break
                move = chance.choice(liked if liked and ply < 16 else moves)
                first.setdefault(board.epd(), board.san(move))
                board.push(move)
            first.setdefault(board.epd(), None)
            game = chess.pgn.Game.from_board(board)
            white, black = chance.sample(["Me", "Lee, Ann", "Hannah"], 2)
            result = board.result() if board.is_game_over() else chance.choice(RESULTS)
            game.headers.update(
                White=white, Black=black, Result=result, Round=str(number)
            )
            print(game, end="\n\n", file=file)
            for position, san in first.items():
                visits[position].append((white, black, result, san))

    by_games = sorted(visits, key=lambda position: -len(visits[position]))
    en_passant = [position for position in by_games if not position.endswith("-")]
    rightless = [position for position in by_games if "KQkq" not in position]
    ranks = [0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987]
    asked = [(by_games[rank], "") for rank in ranks]
    asked += [(position, "") for position in en_passant[:4] + rightless[:4]]
    asked += [
        (by_games[rank], words) for rank in (0, 4, 40) for words in list(CHOICES)[1:]
    ]
    for position, words in asked:
        chosen = [game for game in visits[position] if CHOICES[words](*game[:2])]
        games = Counter(san for *_, san in chosen if san)
        results = Counter((san, result) for *_, result, san in chosen)
        rows = [
            "\t".join(
                map(str, [san, games[san], *(results[san, it] for it in RESULTS[:3])])
            )
            for san in sorted(games, key=lambda san: (-games[san], san))
        ]
        print(f"{position} 0 1", words, len(chosen), *rows, sep="|")


if __name__ == "__main__":
    main()
