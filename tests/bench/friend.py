"""Times a move from one Parlour to the other's output, and a reconnection, on loopback.

usage: friend.py PARLOUR      with tests/run's Python packages
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

Player = subprocess.Popen[str]

# No position comes twice, so the game goes on.
MOVES = "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5 d4 d5 e4 e5 f4 f5 g4 g5"


def start(command: list[str], home: str = "") -> Player:
    environment = {**os.environ, "PARLOUR_HOME": home, "LANG": "C", "LC_ALL": "C"}
    pipe, quiet = subprocess.PIPE, subprocess.DEVNULL
    return subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=quiet, text=True, env=environment
    )


def say(player: Player, line: str) -> None:
    print(line, file=player.stdin, flush=True)


def expect(player: Player, text: str) -> str:
    assert player.stdout
    return next(line for line in player.stdout if text in line).strip()


def measure(parlour: str, route: list[str], relay: list[str], folder: str) -> str:
    homes = [f"{folder}/host", f"{folder}/guest"]
    host = start([parlour, "chess", *route, *relay], homes[0])
    target = expect(host, "parlour join").split()[-1]
    code = expect(host, "Join code").split()[-1]
    players = [host, start([parlour, "join", target, *relay], homes[1])]
    if target != code:
        say(players[1], code)
    expect(host, "has joined")

    moves = []
    for ply, move in enumerate(MOVES.split()):
        time.sleep(0.1)
        began = time.perf_counter()
        say(players[ply % 2], move)
        expect(players[1 - ply % 2], f"plays {move}")
        moves.append(1000 * (time.perf_counter() - began))

    returns = []
    for side in [0, 1] * 3:
        players[side].kill()
        players[side].wait()
        began = time.perf_counter()
        players[side] = start([parlour, "resume", *relay], homes[side])
        expect(players[side], "has joined")
        returns.append(time.perf_counter() - began)
    for player in players:
        player.kill()
    return (
        f"a move {statistics.median(moves):.1f} ms (worst {max(moves):.1f}), "
        f"a reconnection {statistics.median(returns):.2f} s (worst {max(returns):.2f})"
    )


def main() -> None:
    server = start([sys.executable, str(Path(__file__).parents[1] / "relay/server.py")])
    relay = ["--relay", expect(server, "ws://127.0.0.1:")]
    for route in (["--listen", "0"], ["--invite"]):
        with tempfile.TemporaryDirectory() as folder:
            print(route[0], measure(sys.argv[1], route, relay, folder))
    server.kill()


main()
