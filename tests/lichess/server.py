"""A stand-in for Lichess on 127.0.0.1. It prints its address, and runs until its input ends.

usage: server.py [CERTIFICATE KEY]

Each line of input is an order, and gets one line of JSON. PART is any part of a path or a topic,
and the topics of streams are event/USER, game/ID, seek/USER and challenge/ID.

    as USER METHOD PATH [FORM]   makes a call as that user
    fault PART KIND [TIMES]      spoils the next requests. KIND is a status, or else
                                 drop (unheard), unanswered (obeyed), garbage or redirect
    cut PART                     breaks streams off
    mute PART                    silences streams, and leaves them open
    flood PART                   sends a line of 2 MB
    inject PART LINE             sends a line
    end ID STATUS [WINNER]       ends a game
    gone ID USER SECONDS         has a player leave a game
    fen FEN                      sets the next game's start
    archive FILE                 adds a PGN file to the games that can be exported
    state ID | streams | log     shows a game, the open streams, or the requests so far
"""

import contextlib
import json
import queue
import re
import select
import socket
import ssl
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from api import Answer, Form, Redirect, Site, Stream
from games import Refusal

KEEP_ALIVE_SECONDS = 7


class Server(ThreadingHTTPServer):
    def __init__(self, certificate: list[str]) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate[0], certificate[1])
            self.socket = context.wrap_socket(
                self.socket, True, do_handshake_on_connect=False
            )
        self.site = Site(
            f"{'https' if certificate else 'http'}://127.0.0.1:{self.server_port}"
        )
        self.lock = threading.Lock()
        self.faults: list[tuple[str, str]] = []
        self.log: list[str] = []

    def service_actions(self) -> None:
        with self.lock:
            self.site.watch_flags()

    def take_fault(self, path: str) -> str:
        fault = next((it for it in self.faults if it[0] in path), None)
        if fault:
            self.faults.remove(fault)
        return fault[1] if fault else ""

    def obey(self, order: str) -> object:
        site, (verb, _, rest) = self.site, order.partition(" ")
        part, _, line = rest.partition(" ")
        streams = [it for it in site.streams if part in it.topic]
        match verb, rest.split():
            case "as", [user, method, path, *form]:
                answer = site.answer(
                    f"lip_{user}", method, path, dict(parse_qsl("".join(form)))
                )
                return answer if isinstance(answer, dict | str) else None
            case "fault", [_, kind, *times]:
                self.faults += [(part, kind)] * int(times[0] if times else 1)
            case "cut", _:
                for stream in streams:
                    stream.is_cut = True
                    stream.lines.put(None)
                    site.forget(stream)
            case "mute", _:
                for stream in streams:
                    stream.is_mute = True
            case "flood" | "inject", _:
                for stream in streams:
                    stream.lines.put((line or "x" * 2_000_000).encode() + b"\n")
            case "end", [key, status, *winner]:
                site.game(key).end(status, winner[0] == "white" if winner else None)
                site.publish(site.game(key))
            case "gone", [key, user, seconds]:
                game = site.game(key)
                game.gone[game.color_of(user)] = time.monotonic() + int(seconds)
                event = {
                    "type": "opponentGone",
                    "gone": True,
                    "claimWinInSeconds": int(seconds),
                }
                site.tell(f"game/{key}", event)
            case "fen", _:
                site.next_fen = rest
            case "archive", _:
                games = re.split(
                    r"(?m)^(?=\[Event )", Path(rest).read_text(encoding="utf-8")
                )
                site.old_games += [
                    game.strip() + "\n\n\n" for game in games if game.strip()
                ]
            case "state", [key]:
                return site.game(key).state()
            case "streams", _:
                return [it.topic for it in site.streams]
            case "log", _:
                return self.log
            case _:
                raise Refusal(f"No such order: {order}")
        return None


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def log_message(self, format: str, *args: object) -> None:
        pass

    def handle(self) -> None:
        # Clients are killed, and refuse certificates.
        with contextlib.suppress(OSError):
            super().handle()

    def read_form(self) -> tuple[Form, str]:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        form = dict(parse_qsl(urlsplit(self.path).query))
        if "json" in self.headers.get("Content-Type", ""):
            given = json.loads(body or "{}").items()
            return form | {
                name: str(value) for name, value in given if value is not None
            }, body
        return form | dict(parse_qsl(body)), body

    def serve(self) -> None:
        (form, body), path = self.read_form(), urlsplit(self.path).path
        token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        status = 200
        answer: Answer
        with self.server.lock:
            self.server.log.append(f"{self.command} {self.path} {body}".strip())
            fault = self.server.take_fault(path)
            try:
                if fault.isdigit():
                    raise Refusal("As ordered", int(fault))
                spoilt = {
                    "drop": None,
                    "garbage": "<html>",
                    "redirect": Redirect("/elsewhere"),
                }
                if fault in spoilt:
                    answer = spoilt[fault]
                else:
                    answer = self.server.site.answer(token, self.command, path, form)
            except Refusal as refusal:
                status, answer = refusal.status, {"error": refusal.reason}
        if fault in ("drop", "unanswered"):
            self.close_connection = True
        elif isinstance(answer, Stream):
            self.stream(answer)
        elif isinstance(answer, Redirect):
            self.reply(303, "", {"Location": answer.location})
        elif isinstance(answer, dict):
            self.reply(status, json.dumps(answer), {"Content-Type": "application/json"})
        elif answer is None:
            self.reply(204, "", {})
        else:
            self.reply(status, answer, {"Content-Type": "application/x-chess-pgn"})

    do_GET = do_POST = do_DELETE = serve

    def reply(self, status: int, text: str, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in (
            headers | {"Content-Length": str(len(text.encode()))}
        ).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def stream(self, stream: Stream) -> None:
        self.close_connection = True
        try:
            self.send_response(200)
            self.send_header("Content-Type", "application/x-ndjson")
            self.send_header("Transfer-Encoding", "chunked")
            self.send_header("Connection", "close")
            self.end_headers()
            while (line := self.next_line(stream)) is not None:
                self.wfile.write(b"%x\r\n%s\r\n" % (len(line), line))
            if stream.is_cut:
                self.connection.shutdown(socket.SHUT_RDWR)
            else:
                self.wfile.write(b"0\r\n\r\n")
        finally:
            with self.server.lock:
                self.server.site.forget(stream)

    def next_line(self, stream: Stream) -> bytes | None:
        """`None` at its end, or once the client has hung up."""
        due = time.monotonic() + KEEP_ALIVE_SECONDS
        while stream.is_mute or time.monotonic() < due:
            with contextlib.suppress(queue.Empty):
                return stream.lines.get(timeout=0.1)
            if select.select([self.connection], [], [], 0)[0]:
                return None
        return b"\n"


def main() -> None:
    server = Server(sys.argv[1:])
    threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
    print(server.site.address, flush=True)
    for order in sys.stdin:
        with server.lock:
            try:
                answer = {"ok": server.obey(order.strip())}
            except Refusal as refusal:
                answer = {"error": refusal.reason}
            print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
