"""Times the library on many games, beside Scid if `tkscid` is on the path.

usage: library.py PARLOUR FOLDER [GAMES]

The games are those of $PARLOUR_DATA/lichess/games.tsv over and over, each time with other players
and dates. They are written to FOLDER, and used again by the next run. It needs
python-chess. Times are CPU time in all threads, so that a busy machine changes them little.
"""

import os
import random
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import chess

PLAYERS = 200_000
# One game in so many is the user's.
MINE = 200
POSITIONS = 20
REPEATS = 10
SEARCHES = ["player1234", "lost black", "sicilian 2000+ 2020..2022", "1-0"]

SCID_IMPORT = """
set base [sc_base create {folder}/scid]
puts [lindex [sc_base import $base {pgn}] 0]
sc_base close $base
"""
SCID_EXPLORE = """
set base [sc_base open {folder}/scid]
foreach fen {{{fens}}} {{
    sc_game new
    sc_game startBoard $fen
    sc_filter search $base tree board
    sc_tree stats $base tree 0 frequency
}}
"""


@dataclass
class Cost:
    cpu: float
    wall: float
    megabytes: float
    output: str


def run(command: list[str], folder: Path, script: str = "") -> Cost:
    (folder / "in").write_text(script)
    environment = {
        **os.environ,
        "PARLOUR_HOME": str(folder / "home"),
        "LANG": "C.UTF-8",
    }
    with open(folder / "in") as source, open(folder / "out", "w") as sink:
        began = time.perf_counter()
        child = subprocess.Popen(command, stdin=source, stdout=sink, env=environment)
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - began
    if status != 0:
        sys.exit(f"{command} failed")
    cpu = usage.ru_utime + usage.ru_stime
    return Cost(cpu, wall, usage.ru_maxrss / 1024, (folder / "out").read_text())


def rows() -> Iterator[list[str]]:
    with open(Path(os.environ["PARLOUR_DATA"]) / "lichess/games.tsv") as file:
        next(file)
        yield from (line.rstrip("\n").split("\t") for line in file)


def write_games(path: Path, count: int) -> None:
    cache = path.with_name("movetexts")
    if not cache.exists():
        lines = (map(chess.Move.from_uci, row[4].split()) for row in rows())
        cache.write_text("\n".join(chess.Board().variation_san(line) for line in lines))
    games, chance = list(zip(rows(), cache.read_text().split("\n"))), random.Random(1)
    with open(path, "w") as file:
        for number in range(count):
            (white_elo, black_elo, event, result, _), moves = games[number % len(games)]
            names = [f"player{chance.randrange(PLAYERS)}" for _ in range(2)]
            if number % MINE == 0:
                names[chance.randrange(2)] = "me"
            day = time.gmtime(1_500_000_000 + 200_000_000 * number // count)
            file.write(
                f'[Event "{event}"]\n[Site "lichess.org"]\n'
                f'[Date "{time.strftime("%Y.%m.%d", day)}"]\n[White "{names[0]}"]\n'
                f'[Black "{names[1]}"]\n[Result "{result}"]\n[WhiteElo "{white_elo}"]\n'
                f'[BlackElo "{black_elo}"]\n[TimeControl "300+3"]\n\n{moves} {result}\n\n'
            )


def positions(plies: range) -> list[str]:
    chance, fens = random.Random(2), []
    long_games = [row[4] for row in rows() if row[4].count(" ") >= plies.stop]
    for moves in chance.sample(long_games, POSITIONS):
        board = chess.Board()
        for move in moves.split()[: plies[len(fens) * len(plies) // POSITIONS]]:
            board.push_uci(move)
        fens.append(board.fen())
    return fens


def show(what: str, seconds: float, more: str = "") -> None:
    print(f"{what:<52}{1000 * seconds:>10.1f} ms  {more}", flush=True)


def size(paths: Iterator[Path]) -> str:
    return f"{sum(path.stat().st_blocks for path in paths) * 512 / 1e6:.0f} MB on disk"


def measure_parlour(parlour: str, folder: Path, pgn: Path, count: int) -> None:
    def best(arguments: list[str], script: str = "") -> Cost:
        return min(
            (run([parlour, *arguments], folder, script) for _ in range(3)),
            key=lambda it: it.cpu,
        )

    shutil.rmtree(folder / "home", ignore_errors=True)
    for what in ["import", "import again"]:
        cost = run([parlour, "import", str(pgn), "--as", "me"], folder)
        disk = size((folder / "home").iterdir())
        show(
            what, cost.cpu, f"{cost.wall:.1f} s in all, {cost.megabytes:.0f} MB, {disk}"
        )
    show("start-up", best([]).cpu)

    for what, plies in [
        ("the first ten moves", range(20)),
        ("later positions", range(20, 100)),
    ]:
        fens = positions(plies)
        times = [best(["explore", "--fen", fen]).cpu for fen in fens]
        show(
            f"parlour explore, {what}",
            statistics.median(times),
            f"worst {1000 * max(times):.1f}",
        )
        for words in ["all", "white"]:
            idle = "".join(f"fen {fen}\nexplore {words}\n" for fen in fens)
            busy = "".join(
                f"fen {fen}\n" + f"explore {words}\n" * (1 + REPEATS) for fen in fens
            )
            spent = (
                best(["analyse", "--no-save"], busy).cpu
                - best(["analyse", "--no-save"], idle).cpu
            )
            show(f"  on the board, {words}", spent / (POSITIONS * REPEATS))

    for words in ["", *SEARCHES]:
        cost = best([], f"games {words}\n")
        show(
            f"start, and the first page of: games {words}"[:51],
            cost.cpu,
            f"{cost.megabytes:.0f} MB",
        )
    listed = best([], "games\n").cpu
    show("opening the last game", best([], f"games\n{count}\n").cpu - listed)
    show(
        "that, and saving a note",
        run([parlour], folder, f"games\n{count}\ncomment a\nclose\n").cpu - listed,
    )
    show("insights", best(["insights"]).cpu)


def measure_plain_file(parlour: str, folder: Path, pgn: Path, count: int) -> None:
    """These are told apart within one run, and so are times on the clock."""
    copy = shutil.copy(pgn, folder / "copy.pgn")
    environment = {
        **os.environ,
        "PARLOUR_HOME": str(folder / "home"),
        "LANG": "C.UTF-8",
    }
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [parlour, "--no-save"], stdin=pipe, stdout=pipe, text=True, env=environment
    ) as child:
        assert child.stdin and child.stdout
        for what, lines, answer in [
            (
                f"listing the plain file of {pgn.stat().st_size / 1e6:.0f} MB",
                f"games {copy}",
                "Games 1 to",
            ),
            ("  opening its last game", f"{count}\nfen", "KQkq"),
            ("  saving that game", f"comment a\nsave {copy}\nfen", "KQkq"),
            ("  listing it again", f"games {copy}", "Games 1 to"),
        ]:
            began = time.perf_counter()
            print(lines, file=child.stdin, flush=True)
            next(line for line in child.stdout if answer in line)
            show(what, time.perf_counter() - began, "on the clock")
        child.communicate()
    os.remove(copy)


def measure_scid(folder: Path, pgn: Path) -> None:
    def scid(script: str) -> Cost:
        (folder / "script.tcl").write_text(
            f"if {{[catch {{{script}}} why]}} {{puts stderr $why; exit 1}}\nexit"
        )
        return run(["tkscid", str(folder / "script.tcl")], folder)

    for old in folder.glob("scid.s*"):
        old.unlink()
    cost = scid(SCID_IMPORT.format(folder=folder, pgn=pgn))
    more = f"{cost.wall:.1f} s in all, {cost.megabytes:.0f} MB, {size(folder.glob('scid.s*'))}"
    show(f"Scid: import of {cost.output.strip()}", cost.cpu, more)
    opening = scid(SCID_EXPLORE.format(folder=folder, fens="")).cpu
    show("Scid: opening the database", opening)
    for what, plies in [
        ("the first ten moves", range(20)),
        ("later positions", range(20, 100)),
    ]:
        fens = " ".join(f"{{{fen}}}" for fen in positions(plies))
        spent = scid(SCID_EXPLORE.format(folder=folder, fens=fens)).cpu - opening
        show(f"Scid: its tree, {what}", spent / POSITIONS)


def main() -> None:
    parlour, folder = sys.argv[1], Path(sys.argv[2]).resolve()
    count = int(sys.argv[3]) if len(sys.argv) > 3 else 1_000_000
    folder.mkdir(exist_ok=True)
    pgn = folder / f"{count}.pgn"
    if not pgn.exists():
        write_games(pgn, count)
    measure_parlour(parlour, folder, pgn, count)
    measure_plain_file(parlour, folder, pgn, count)
    if shutil.which("tkscid"):
        measure_scid(folder, pgn)


if __name__ == "__main__":
    main()
