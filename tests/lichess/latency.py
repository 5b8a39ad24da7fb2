"""Measures how soon a move leaves Parlour, and how soon a reply is on its screen.

`python3 tests/lichess/latency.py target/release/parlour` plays random games against the stand-in,
in a terminal of 120 by 40. Both times include the stand-in's own, and loopback.
"""

import fcntl
import os
import pty
import queue
import random
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import threading
import time

from api import Stream
from games import Game
from server import Handler, Server

MOVES = 200
QUIET_SECONDS = 0.1

moves_heard: queue.SimpleQueue[float] = queue.SimpleQueue()
lines_sent: list[float] = []


class Timed(Handler):
    def parse_request(self) -> bool:
        if b"/move/" in self.raw_requestline:  # type: ignore[attr-defined]
            moves_heard.put(time.perf_counter())
        return super().parse_request()

    def next_line(self, stream: Stream) -> bytes | None:
        line = super().next_line(stream)
        if line and b"gameState" in line:
            lines_sent.append(time.perf_counter())
        return line


def read_until(terminal: int, text: str) -> float:
    """Returns when the frame that has `text` was read to its end."""
    seen, moment = b"", 0.0
    while text.encode() not in seen:
        seen += os.read(terminal, 1 << 16)
        moment = time.perf_counter()
    while select.select([terminal], [], [], 0.002)[0]:
        os.read(terminal, 1 << 16)
        moment = time.perf_counter()
    return moment


def settle(terminal: int) -> None:
    while select.select([terminal], [], [], QUIET_SECONDS)[0]:
        os.read(terminal, 1 << 16)


def quiet_move(game: Game, chance: random.Random) -> str:
    """One that ends no game, and asks no question."""
    board = game.board.copy()
    moves = [
        it for it in board.legal_moves if not board.gives_check(it) and not it.promotion
    ]
    return chance.choice(moves).uci()


def main() -> None:
    server, chance = Server([]), random.Random(1)
    server.RequestHandlerClass = Timed
    threading.Thread(target=server.serve_forever, daemon=True).start()
    terminal, child = pty.openpty()
    fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("4H", 40, 120, 0, 0))
    sending, drawing = [], []
    with tempfile.TemporaryDirectory() as home:
        environment = {
            "TERM": "xterm-256color",
            "PARLOUR_HOME": home,
            "LICHESS_TOKEN": "lip_anna",
        }
        environment["PARLOUR_LICHESS_URL"] = server.site.address
        parlour = subprocess.Popen(
            [sys.argv[1], "lichess"], stdin=child, stdout=child, env=environment
        )
        read_until(terminal, "1512")
        while len(sending) < MOVES:
            with server.lock:
                server.obey(
                    "as anna POST /api/challenge/boris clock.limit=600&clock.increment=0"
                )
                key = next(iter(server.site.challenges))
                server.obey(f"as boris POST /api/challenge/{key}/accept")
            game = server.site.game(key)
            read_until(terminal, "\a")
            for _ in range(40):
                os.write(terminal, quiet_move(game, chance).encode())
                settle(terminal)
                pressed = time.perf_counter()
                os.write(terminal, b"\r")
                sending.append(moves_heard.get() - pressed)
                settle(terminal)
                with server.lock:
                    server.obey(
                        f"as boris POST /api/board/game/{key}/move/{quiet_move(game, chance)}"
                    )
                drawing.append(read_until(terminal, "our move") - lines_sent[-1])
            with server.lock:
                server.obey(f"end {key} resign white")
            settle(terminal)
        parlour.kill()
        parlour.wait()
    for name, times in [("key to request", sending), ("line to screen", drawing)]:
        cuts = statistics.quantiles(times, n=20)
        print(f"{name}: median {cuts[9] * 1000:.2f} ms, 95% {cuts[18] * 1000:.2f} ms")


if __name__ == "__main__":
    main()
