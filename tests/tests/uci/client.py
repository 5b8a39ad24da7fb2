"""Drives `parlour uci` with python-chess, which raises on an illegal move or a broken reply."""

import logging
import os
import unittest

import chess
from chess.engine import Limit, Mate, SimpleEngine


class WithParlour(unittest.TestCase):
    def setUp(self):
        # python-chess only logs a line that it cannot parse.
        self.enterContext(self.assertNoLogs("chess.engine", logging.WARNING))
        self.parlour = self.start(
            os.environ["PARLOUR"], "uci", "--no-save", "--seed", "1"
        )

    def start(self, *command):
        return self.enterContext(SimpleEngine.popen_uci(list(command), timeout=120))


class Commands(WithParlour):
    def test_options_are_declared(self):
        options = self.parlour.options
        self.assertLessEqual({"Hash", "Pico", "Threads", "Move Overhead"}, set(options))
        self.assertEqual((options["Level"].default, options["Level"].max), (0, 8))

    def test_each_limit_ends_the_search(self):
        board = chess.Board()
        self.assertEqual(self.parlour.analyse(board, Limit(depth=6))["depth"], 6)
        self.assertEqual(self.parlour.analyse(board, Limit(nodes=5000))["nodes"], 5000)
        self.assertGreaterEqual(
            self.parlour.analyse(board, Limit(time=0.1))["time"], 0.1
        )
        clocks = Limit(white_clock=1, black_clock=1, white_inc=0.01, remaining_moves=10)
        self.assertIn(self.parlour.play(board, clocks).move, board.legal_moves)

    def test_a_mate_comes_with_its_line(self):
        board = chess.Board("r6k/6pp/7N/8/2Q5/8/6PP/7K w - - 0 1")
        info = self.parlour.analyse(board, Limit(mate=2))
        self.assertEqual(info["score"].white(), Mate(2))
        self.assertEqual(board.variation_san(info["pv"]), "1. Qg8+ Rxg8 2. Nf7#")

    def test_an_infinite_search_runs_until_stopped(self):
        board = chess.Board()
        with self.parlour.analysis(board) as analysis:
            next(info for info in analysis if info["depth"] >= 7)
            analysis.stop()
            self.assertIn(analysis.wait().move, board.legal_moves)
        self.parlour.ping()

    def test_pico_searches_one_position_alike_each_time(self):
        self.parlour.configure({"Hash": 1, "Pico": True})
        first, second = (
            self.parlour.analyse(chess.Board(), Limit(nodes=9000)) for _ in range(2)
        )
        self.assertEqual((first["pv"], first["score"]), (second["pv"], second["score"]))

    def test_threads_share_a_search_and_its_limit(self):
        self.parlour.configure({"Threads": 3, "UCI_ShowWDL": True})
        lines = self.parlour.analyse(chess.Board(), Limit(nodes=100_000), multipv=3)
        self.assertEqual(len({line["pv"][0] for line in lines}), 3)
        self.assertGreaterEqual(lines[0]["nodes"], 100_000)
        self.assertEqual(lines[0]["wdl"].white().total(), 1000)

    def test_a_chess960_game_is_played_with_pondering(self):
        board = chess.Board.from_chess960_pos(3)
        while board.ply() < 30 and not board.is_game_over():
            answer = self.parlour.play(board, Limit(nodes=2000), ponder=True)
            board.push(answer.move)
            if answer.ponder and board.ply() % 3:
                board.push(answer.ponder)
        self.parlour.ping()

    def test_a_long_mate_comes_with_its_whole_line(self):
        board = chess.Board("8/8/8/3k4/8/8/8/Q3K3 w - - 0 1")
        info = self.parlour.analyse(board, Limit(nodes=1_500_000))
        self.assertEqual(len(info["pv"]), 2 * info["score"].white().mate() - 1)
        self.assertTrue(board.variation_san(info["pv"]).endswith("#"))

    def test_quit_ends_the_program(self):
        self.parlour.quit()
        self.assertEqual(self.parlour.returncode.result(), 0)


class Games(WithParlour):
    def winner(self, colour, ours, theirs):
        stockfish = self.start(os.environ["STOCKFISH"])
        board, game = chess.Board(), object()
        while not board.is_game_over(claim_draw=True):
            engine, limit = (
                (self.parlour, ours) if board.turn == colour else (stockfish, theirs)
            )
            board.push(engine.play(board, limit, game=game).move)
        return board.outcome(claim_draw=True).winner

    def test_full_strength_beats_a_glance_with_either_colour(self):
        for colour in chess.COLORS:
            self.assertEqual(
                self.winner(colour, Limit(nodes=20_000), Limit(depth=1)), colour
            )

    def test_level_1_loses(self):
        self.parlour.configure({"Level": 1})
        self.assertEqual(
            self.winner(chess.WHITE, Limit(), Limit(nodes=3000)), chess.BLACK
        )


if __name__ == "__main__":
    unittest.main()
