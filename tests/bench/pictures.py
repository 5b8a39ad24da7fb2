"""Measures the processor time and the bytes of a whole board of pictures.

`python3 tests/bench/pictures.py target/release/parlour` plays a terminal that has each
protocol. The cost of a board is that of a run with many redraws, less one with none.
"""

import fcntl
import itertools
import os
import pty
import struct
import subprocess
import sys
import termios

REDRAWS = 20

# The arguments that open each board, and the least pictures that it has.
BOARDS = {"chess": (["chess"], 64), "sea": (["battleship", "--vs", "easy"], 100)}

# What the terminal answers, and what begins one of its pictures.
PROTOCOLS = {
    "sixel": (b"\x1b[?62;4c", b"\x1bP"),
    "kitty": (b"\x1b[?62c\x1b_Gi=31;OK\x1b\\", b"\x1b_Ga=T"),
}
# Columns, rows, and the pixels across and down a character.
WINDOWS = [(80, 24, 9, 19), (120, 40, 9, 19), (190, 60, 9, 19), (190, 60, 18, 38)]

Window = tuple[int, int, int, int]


def read_board(terminal: int, start: bytes, pictures: int) -> int:
    """Reads until a whole board has come and the cursor is back. Returns its bytes."""
    sent = bytearray()
    while not (sent.endswith(b"\x1b[?25h") and sent.count(start) >= pictures):
        sent += os.read(terminal, 1 << 16)
    return len(sent)


def run(
    program: str, board: str, protocol: str, window: Window, redraws: int
) -> tuple[float, int]:
    """Returns the program's processor time in seconds, and the bytes of its last board."""
    (answers, start), (columns, rows, across, down) = PROTOCOLS[protocol], window
    arguments, pictures = BOARDS[board]
    terminal, line = pty.openpty()
    size = struct.pack("4H", rows, columns, columns * across, rows * down)
    fcntl.ioctl(line, termios.TIOCSWINSZ, size)
    child = subprocess.Popen(
        [program, *arguments, "--no-save"],
        stdin=line,
        stdout=line,
        env={"TERM": "xterm-256color"},
        start_new_session=True,
    )
    os.read(terminal, 1)
    os.write(terminal, answers + f"\x1b[6;{down};{across}t".encode())
    length = read_board(terminal, start, pictures)
    for _ in range(redraws):
        os.write(terminal, b"\x0c")
        length = read_board(terminal, start, pictures)
    child.kill()
    usage = os.wait4(child.pid, 0)[2]
    os.close(terminal)
    os.close(line)
    return usage.ru_utime + usage.ru_stime, length


def main(program: str) -> None:
    for board, window in itertools.product(BOARDS, WINDOWS):
        for protocol in PROTOCOLS:
            idle, _ = run(program, board, protocol, window, 0)
            busy, length = run(program, board, protocol, window, REDRAWS)
            milliseconds = 1000 * (busy - idle) / REDRAWS
            name = "{}x{}, characters of {}x{}".format(*window)
            print(
                f"{board}, {name}, {protocol}: {milliseconds:.1f} ms, {length / 1000:.0f} KB"
            )


if __name__ == "__main__":
    main(sys.argv[1])
