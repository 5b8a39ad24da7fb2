"""Peers for Parlour that share no code with it. They are made of Magic Wormhole's Python client.

usage: peer.py join URL CODE VERSION    meets an inviter, and prints what that says of itself
       peer.py invite URL VERSION       prints a code, meets whoever joins, and prints the same
       peer.py direct ADDRESS CODE      takes a listening game's seat, and sends each line of its
                                        input, "PHASE HEX", under the right key
"""

import json
import socket
import struct
import sys
from collections.abc import Generator
from typing import Any

import wormhole
from spake2 import SPAKE2_Symmetric
from twisted.internet import defer, task
from wormhole._key import decrypt_data, derive_phase_key, encrypt_data
from wormhole.errors import WrongPasswordError

APP_ID = "parlour/friend"


def versions(version: int) -> dict[str, Any]:
    return {"parlour": version, "greeting": {"id": 1, "has_game": False}}


@defer.inlineCallbacks
def meet(
    reactor: Any, url: str, code: str | None, version: str
) -> Generator[Any, Any, None]:
    assert url.startswith("ws://127.0.0.1:")
    peer = wormhole.create(APP_ID, url, reactor, versions=versions(int(version)))
    if code is None:
        code = "900-042-718-365"
        print(code, flush=True)
    peer.set_code(code)
    try:
        print(json.dumps((yield peer.get_versions())), flush=True)
        yield peer.close()
    except WrongPasswordError:
        print("wrong code", flush=True)


def counted(data: bytes) -> bytes:
    """The data after its length, as postcard writes it."""
    length, prefix = len(data), b""
    while length >= 0x80:
        length, prefix = length >> 7, prefix + bytes([length & 0x7F | 0x80])
    return prefix + bytes([length]) + data


def direct(address: str, code: str) -> None:
    host, port = address.split(":")
    assert host == "127.0.0.1"
    stream = socket.create_connection((host, int(port)))
    incoming = stream.makefile("rb")

    def send(phase: str, body: bytes) -> None:
        frame = counted(b"guest") + counted(phase.encode()) + counted(body)
        stream.sendall(struct.pack(">I", len(frame)) + frame)

    def receive(phase: str) -> bytes:
        frame = incoming.read(*struct.unpack(">I", incoming.read(4)))
        rest = frame.removeprefix(counted(b"host") + counted(phase.encode()))
        return rest[1 if rest[0] < 0x80 else 2 :]

    def seal(phase: str, text: bytes) -> None:
        send(phase, encrypt_data(derive_phase_key(key, "guest", phase), text))

    incoming.readline()
    exchange = SPAKE2_Symmetric(code.encode(), idSymmetric=APP_ID.encode())
    send("pake", json.dumps({"pake_v1": exchange.start().hex()}).encode())
    key = exchange.finish(bytes.fromhex(json.loads(receive("pake"))["pake_v1"]))
    seal("version", json.dumps({"app_versions": versions(2)}).encode())
    theirs = decrypt_data(derive_phase_key(key, "host", "version"), receive("version"))
    print(theirs.decode(), flush=True)
    try:
        for line in sys.stdin:
            phase, text = line.split()
            seal(phase, bytes.fromhex(text))
    except OSError:
        sys.stdin.read()


match sys.argv[1:]:
    case ["join", url, code, version]:
        task.react(meet, (url, code, version))
    case ["invite", url, version]:
        task.react(meet, (url, None, version))
    case ["direct", address, code]:
        direct(address, code)
    case _:
        sys.exit(__doc__)
