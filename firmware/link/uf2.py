"""Writes what an ELF file puts in flash as a UF2 file: uf2.py ELF FAMILY UF2.

The image has a gap, in which finished games lie. The RP2040's boot ROM writes such a file
correctly only if every sector in it is whole (erratum RP2040-E14).
"""

import struct
import sys
from collections import defaultdict
from pathlib import Path

PAGE, SECTOR = 256, 4096
LOADABLE, HAS_FAMILY = 1, 0x2000


def sectors_of(elf: bytes) -> dict[int, bytearray]:
    """The content of each sector that the program touches, by its address."""
    sectors: dict[int, bytearray] = defaultdict(lambda: bytearray(b"\xff" * SECTOR))
    table, size, count = struct.unpack_from("<28xI10xHH", elf)
    for index in range(count):
        kind, offset, _, start, length = struct.unpack_from(
            "<5I", elf, table + index * size
        )
        if kind == LOADABLE:
            for address, byte in enumerate(elf[offset : offset + length], start):
                sectors[address - address % SECTOR][address % SECTOR] = byte
    return sectors


def uf2_of(sectors: dict[int, bytearray], family: int) -> bytes:
    """A block for each page."""
    pages = [
        (sector, at) for sector in sorted(sectors) for at in range(0, SECTOR, PAGE)
    ]
    blocks = bytearray()
    for number, (sector, at) in enumerate(pages):
        header = (0x9E5D5157, HAS_FAMILY, sector + at, PAGE, number, len(pages), family)
        page = sectors[sector][at : at + PAGE]
        blocks += struct.pack("<4s7I476sI", b"UF2\n", *header, page, 0x0AB16F30)
    return bytes(blocks)


if __name__ == "__main__":
    source, family, target = sys.argv[1:]
    Path(target).write_bytes(
        uf2_of(sectors_of(Path(source).read_bytes()), int(family, 16))
    )
