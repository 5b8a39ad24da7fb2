"""Times the desktop's features through subcommands, pipes, UCI and the full screen.

usage: wide.py PARLOUR FOLDER

Each job runs on a small input and on one ten times as large, so a growth of well over 10 is a
cost that outgrows its input. The inputs are made in FOLDER from $PARLOUR_DATA. It needs
python-chess.
"""

import fcntl
import os
import pty
import select
import shutil
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Callable
from pathlib import Path

from library import rows, run, write_games

# A job's arguments and its standard input, for a size.
Job = Callable[[int], tuple[list[str], str]]

UP, DOWN, RIGHT, LEFT, END = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[F"
# No screen shows this letter, so its echo says that the keys before it have been dealt with.
MARK, ERASE = "ѣ".encode(), b"\x7f"
PATIENCE = 10
KEY_LIMIT = 0.05


def jobs(folder: Path) -> list[tuple[str, int, Job]]:
    data = Path(os.environ["PARLOUR_DATA"])
    longest = max((row[4].split() for row in rows()), key=len)

    def games(count: int) -> str:
        path = folder / f"{count}.pgn"
        if not path.exists():
            write_games(path, count)
        return str(path)

    def made(name: str, text: str) -> str:
        (folder / name).write_text(text)
        return str(folder / name)

    def head(name: str, count: int) -> str:
        lines = (data / name).read_text().splitlines(keepends=True)
        return made(Path(name).name, "".join(lines[: count + 1]))

    def moves(count: int) -> str:
        return "".join(f"{move}\n" for move in longest[:count])

    def comment(length: int) -> str:
        return made("comment.pgn", f"1. e4 {{{'word ' * (length // 5)}}} *")

    def imported(count: int, *arguments: str) -> tuple[list[str], str]:
        run([sys.argv[1], "import", games(count), "--as", "me"], folder)
        return list(arguments), ""

    shots = "auto\n" + "".join(f"{cell % 10},{cell // 10}\n" for cell in range(30))
    return [
        ("pgn, games", 2000, lambda n: (["pgn", games(n)], "")),
        ("games FILE, games", 2000, lambda n: (["games", games(n)], "")),
        ("import, games", 2000, lambda n: (["import", games(n)], "")),
        ("games lost, games", 2000, lambda n: imported(n, "games", "lost")),
        ("explore, games", 2000, lambda n: imported(n, "explore", "e4")),
        ("export, games", 2000, lambda n: imported(n, "export")),
        ("review, games", 1, lambda n: (["review", games(n)], "")),
        (
            "repertoire, games",
            20,
            lambda n: (["repertoire", games(n), "--side", "white"], ""),
        ),
        (
            "puzzles, rows",
            2000,
            lambda n: (["puzzles", head("lichess/puzzles.csv", n)], ""),
        ),
        ("sink, fleets", 10, lambda n: (["sink", head("fleets/uniform.txt", n)], "")),
        ("chess on a pipe, plies", 20, lambda n: (["chess"], moves(n))),
        ("analysis on a pipe, plies", 20, lambda n: (["analyse"], moves(n))),
        (
            "pgn on the board, bytes",
            100_000,
            lambda n: (["analyse", comment(n)], "pgn\n"),
        ),
        (
            "Battleship against hard, games",
            2,
            lambda n: ([], f"new battleship hard\n{shots}" * n),
        ),
        (
            "learn, lessons",
            2,
            lambda n: ([], "".join(f"learn {it + 1}\n" for it in range(n))),
        ),
        ("UCI, nodes", 200_000, lambda n: (["uci"], f"go nodes {n}\n")),
    ]


def time_jobs(parlour: str, folder: Path) -> None:
    print(f"{'CPU time':<34}{'size':>8}{'ms':>9}{'× 10, ms':>11}{'growth':>8}")
    for what, size, job in jobs(folder):
        times = []
        for count in (size, 10 * size):
            shutil.rmtree(folder / "home", ignore_errors=True)
            arguments, script = job(count)
            times.append(1000 * run([parlour, *arguments], folder, script).cpu)
        small, large = times
        print(f"{what:<34}{size:>8}{small:>9.1f}{large:>11.1f}{large / small:>8.1f}")


def wait_for(terminal: int, keys: str) -> float:
    """The seconds until the program has dealt with `keys`, and echoes the next."""
    began, shown = time.perf_counter(), bytearray()
    os.write(terminal, keys.encode() + MARK)
    while MARK not in shown:
        if not select.select([terminal], [], [], PATIENCE)[0]:
            sys.exit(f"no echo after {keys!r}")
        shown += os.read(terminal, 1 << 16)
    waited = time.perf_counter() - began
    os.write(terminal, ERASE)
    while (
        select.select([terminal], [], [], 0.02)[0] and time.perf_counter() < began + 1
    ):
        os.read(terminal, 1 << 16)
    return waited


def time_keys(parlour: str, folder: Path) -> None:
    pgn, game = folder / "20000.pgn", next(rows())[4].split()[:20]
    shutil.rmtree(folder / "home", ignore_errors=True)
    run([parlour, "import", str(pgn), "--as", "me"], folder)
    cells = [f"{cell % 10},{cell // 10}\r" for cell in range(20)]
    screens = {
        "the menu": [DOWN] * 13,
        "settings and help": ["settings\r", DOWN, "help\r", DOWN],
        "chess for two": ["new chess\r", *(f"{move}\r" for move in game)],
        "chess against max": ["new chess max white\r", "e4\r", "help\r"],
        "Battleship against hard": ["new battleship hard\r", "auto\r", "\r", *cells],
        "your games, 20,000": ["games\r", RIGHT, END, "lost black\r", "20000\r"],
        "a file of 20,000": [f"games {pgn}\r", RIGHT, END, "20000\r"],
        "analysis": ["games\r", "9\r", "explore\r", RIGHT, END, "review\r", LEFT],
        "insights": ["insights\r", DOWN, UP],
        "puzzles": ["new puzzles\r", "hint\r", "solution\r", "next\r"],
        "lessons": ["learn\r", "1\r", "e1e2\r", "next\r"],
        "Battleship's history": ["history\r"],
    }
    print(f"\n{'The full screen, at 120×40':<34}{'worst ms':>9}  key")
    for what, keys in screens.items():
        terminal, line = pty.openpty()
        fcntl.ioctl(line, termios.TIOCSWINSZ, struct.pack("4H", 40, 120, 0, 0))
        home = {"PARLOUR_HOME": str(folder / "home"), "LANG": "C.UTF-8"}
        child = subprocess.Popen(
            [parlour],
            stdin=line,
            stdout=line,
            env={"TERM": "xterm-256color", **home},
            start_new_session=True,
        )
        os.read(terminal, 1)
        wait_for(terminal, "")
        waited, key = max((wait_for(terminal, key), key) for key in keys)
        child.kill()
        child.wait()
        os.close(terminal)
        os.close(line)
        flag = "  (slow)" if waited > KEY_LIMIT else ""
        print(f"{what:<34}{1000 * waited:>9.1f}  {key[:24]!r}{flag}")


def main() -> None:
    parlour, folder = sys.argv[1], Path(sys.argv[2]).resolve()
    folder.mkdir(exist_ok=True)
    time_jobs(parlour, folder)
    time_keys(parlour, folder)


if __name__ == "__main__":
    main()
