"""The calls of the Lichess API that Parlour makes, and what the site remembers between them."""

import base64
import calendar
import hashlib
import itertools
import json
import queue
import re
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import urlencode

import chess
from games import COMPUTER, RATINGS, Game, Json, Refusal, Terms, profile

Form = dict[str, str]
OK = {"ok": True}
SHUFFLED = "rknbbnqr/pppppppp/8/8/8/8/PPPPPPPP/RKNBBNQR w KQkq - 0 1"


@dataclass(eq=False)
class Stream:
    """An answer that stays open. `None` in its queue ends it."""

    topic: str
    user: str
    lines: queue.SimpleQueue[bytes | None] = field(default_factory=queue.SimpleQueue)
    on_close: Callable[[], None] = lambda: None
    is_mute: bool = False
    is_cut: bool = False

    def send(self, value: Json) -> None:
        if not self.is_mute:
            self.lines.put(json.dumps(value | {"notInTheSpec": [{}]}).encode() + b"\n")


@dataclass
class Redirect:
    location: str


Answer = Json | str | Stream | Redirect | None


@dataclass
class Challenge:
    id: str
    challenger: str
    target: str
    terms: Terms
    color: str

    def json(self) -> Json:
        control: Json = {"type": "unlimited"}
        if clock := self.terms.clock:
            control = {"type": "clock", "limit": clock[0], "increment": clock[1]}
        elif self.terms.days:
            control = {"type": "correspondence", "daysPerTurn": self.terms.days}
        people = {
            "challenger": profile(self.challenger),
            "destUser": profile(self.target),
        }
        about = {
            "id": self.id,
            "status": "created",
            "timeControl": control,
            "color": self.color,
        }
        return self.terms.json() | people | about

    def event(self, kind: str, **more: str) -> Json:
        compat = self.terms.json()["compat"]
        return {"type": kind, "challenge": self.json() | more, "compat": compat}


def read_terms(form: Form) -> Terms:
    clock = None
    if "time" in form:
        clock = (round(float(form["time"]) * 60), int(form["increment"]))
    elif "clock.limit" in form:
        clock = (int(form["clock.limit"]), int(form["clock.increment"]))
        if clock[0] % 60 and clock[0] not in (15, 30, 45, 90) or clock[1] > 60:
            raise Refusal("Invalid clock")
    days = int(form["days"]) if "days" in form else None
    if days not in (None, 1, 2, 3, 5, 7, 10, 14) or clock and clock[0] > 10800:
        raise Refusal("Invalid time control")
    return Terms(
        clock,
        days,
        form.get("rated", "").lower() == "true",
        form.get("variant", "standard"),
    )


def milliseconds(pgn: str) -> int:
    """When a game began, by its tags."""
    tags = dict(re.findall(r'\[(\w+) "(.*)"\]', pgn))
    moment = f"{tags.get('UTCDate', '2020.01.01')} {tags.get('UTCTime', '00:00:00')}"
    return calendar.timegm(time.strptime(moment, "%Y.%m.%d %H:%M:%S")) * 1000


class Site:
    """Its users are those of `RATINGS`, and each has the token `lip_NAME`."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.tokens = {f"lip_{user}": user for user in RATINGS}
        self.codes: dict[str, Form] = {}
        self.games: dict[str, Game] = {}
        self.old_games: list[str] = []
        self.challenges: dict[str, Challenge] = {}
        self.seeks: list[tuple[str, Terms, str]] = []
        self.streams: list[Stream] = []
        self.ids = (f"game{number:04}" for number in itertools.count(1))
        self.next_fen: str | None = None

    def answer(self, token: str, method: str, path: str, form: Form) -> Answer:
        match method, path.strip("/").split("/"):
            case "GET", ["oauth"]:
                return self.authorize(form)
            case "POST", ["api", "token"]:
                return self.issue_token(form)
            case "GET", ["api", "games", "user", name]:
                return self.export(name.lower(), form)
            case "GET", ["game", "export", key]:
                return self.game(key).pgn(self.address)
        if token not in self.tokens:
            raise Refusal("No such token", 401)
        user = self.tokens[token]
        match method, path.strip("/").split("/")[1:]:
            case "DELETE", ["token"]:
                del self.tokens[token]
                return None
            case "GET", ["account"]:
                perfs = {
                    "rapid": {"games": 40, "rating": RATINGS[user]},
                    "storm": {"runs": 1},
                }
                perfs["blitz"] = {"games": 2, "rating": 1450, "prov": True}
                return {"id": user, "username": user.title(), "perfs": perfs}
            case "GET", ["account", "playing"]:
                return {
                    "nowPlaying": [game.summary(user) for game in self.playing(user)]
                }
            case "GET", ["stream", "event"]:
                return self.stream_events(user)
            case "POST", ["board", "seek"]:
                return self.seek(user, form)
            case "GET", ["board", "game", "stream", key]:
                return self.stream_game(user, self.game(key))
            case "POST", ["board", "game", key, "chat"]:
                line = {
                    "room": form["room"],
                    "username": user.title(),
                    "text": form["text"],
                }
                self.tell(f"game/{self.game(key).id}", line | {"type": "chatLine"})
                return OK
            case "POST", ["board", "game", key, action, *rest]:
                game = self.game(key)
                game.act(game.color_of(user), action, "".join(rest))
                self.publish(game)
                return OK
            case "POST", ["challenge", "ai"]:
                color, level = form.get("color", ""), int(form["level"])
                game = self.start(
                    next(self.ids), user, COMPUTER, read_terms(form), color, level
                )
                return {"id": game.id}
            case "POST", ["challenge", name]:
                return self.challenge(user, name.lower(), form)
            case "POST", ["challenge", key, verb] if key in self.challenges:
                self.settle(
                    user, self.challenges[key], verb, form.get("reason", "generic")
                )
                return OK
        raise Refusal("Not found", 404)

    def authorize(self, form: Form) -> Redirect:
        """Anna agrees at once, if no more is asked than playing needs."""
        asked = (form["response_type"], form["code_challenge_method"], form["scope"])
        if asked != ("code", "S256", "board:play"):
            raise Refusal("Invalid request")
        code = secrets.token_hex(8)
        self.codes[code] = form
        query = urlencode({"code": code, "state": form["state"]})
        return Redirect(f"{form['redirect_uri']}?{query}")

    def issue_token(self, form: Form) -> Json:
        asked = self.codes.pop(form["code"], {})
        digest = hashlib.sha256(form["code_verifier"].encode()).digest()
        shown = form | {
            "code_challenge": base64.urlsafe_b64encode(digest).decode().rstrip("=")
        }
        is_same = all(
            asked.get(it) == shown[it]
            for it in ("code_challenge", "client_id", "redirect_uri")
        )
        if not is_same or len(form["code_verifier"]) < 43:
            raise Refusal("invalid_grant")
        token = "lio_" + secrets.token_hex(254)
        self.tokens[token] = "anna"
        return {"token_type": "Bearer", "access_token": token, "expires_in": 31536000}

    def export(self, user: str, form: Form) -> str:
        played = [it.pgn(self.address) for it in self.games.values() if not it.is_on()]
        is_own = re.compile(
            rf'\[(White|Black) "{re.escape(user)}"\]', re.IGNORECASE
        ).search
        games = [it for it in self.old_games + played if is_own(it)]
        if not games and user not in RATINGS:
            raise Refusal("Not found", 404)
        games = [it for it in games if milliseconds(it) >= int(form.get("since", 0))]
        games.sort(key=milliseconds, reverse=form.get("sort") != "dateAsc")
        return "".join(games[: int(form.get("max", len(games)))])

    def game(self, key: str) -> Game:
        if key not in self.games:
            raise Refusal("No such game", 404)
        return self.games[key]

    def playing(self, user: str) -> list[Game]:
        return [
            it
            for it in self.games.values()
            if it.is_on() and user in it.players.values()
        ]

    def open(self, topic: str, user: str) -> Stream:
        self.streams.append(Stream(topic, user))
        return self.streams[-1]

    def forget(self, stream: Stream) -> None:
        """Its client has hung up."""
        if stream in self.streams:
            self.streams.remove(stream)
            stream.on_close()

    def tell(self, topic: str, value: Json) -> None:
        for stream in self.streams:
            if stream.topic == topic:
                stream.send(value)

    def finish(self, topic: str) -> None:
        for stream in [
            it for it in self.streams if it.topic == topic and not it.is_mute
        ]:
            self.streams.remove(stream)
            stream.lines.put(None)

    def stream_events(self, user: str) -> Stream:
        self.finish(f"event/{user}")
        stream = self.open(f"event/{user}", user)
        for game in self.playing(user):
            stream.send({"type": "gameStart", "game": game.summary(user)})
        for challenge in self.challenges.values():
            if user in (challenge.challenger, challenge.target):
                stream.send(challenge.event("challenge"))
        return stream

    def stream_game(self, user: str, game: Game) -> Stream:
        game.color_of(user)
        if game.terms.speed() == "bullet":
            raise Refusal("This game cannot be played with the Board API")
        stream = self.open(f"game/{game.id}", user)
        stream.send(game.full())
        if not game.is_on():
            self.finish(stream.topic)
        return stream

    def start(
        self,
        key: str,
        user: str,
        other: str,
        terms: Terms,
        color: str,
        level: int | None = None,
    ) -> Game:
        """`user` has White, unless `color` says black."""
        is_white, is_shuffled = color != "black", terms.variant == "chess960"
        fen = self.next_fen or (SHUFFLED if is_shuffled else chess.STARTING_FEN)
        board = chess.Board(fen, chess960=is_shuffled)
        game = Game(key, terms, {is_white: user, not is_white: other}, board, level)
        self.games[key], self.next_fen = game, None
        self.announce("gameStart", game)
        self.publish(game)
        return game

    def announce(self, kind: str, game: Game) -> None:
        for user in game.players.values():
            if user != COMPUTER:
                self.tell(f"event/{user}", {"type": kind, "game": game.summary(user)})

    def publish(self, game: Game) -> None:
        self.tell(f"game/{game.id}", game.state())
        if not game.is_on():
            self.finish(f"game/{game.id}")
            self.announce("gameFinish", game)
        elif game.players[game.board.turn] == COMPUTER:
            game.move(
                game.board.turn, min(move.uci() for move in game.board.legal_moves)
            )
            self.publish(game)

    def watch_flags(self) -> None:
        for game in self.games.values():
            if game.is_on() and game.seconds(game.board.turn) == 0:
                game.end("outoftime", not game.board.turn)
                self.publish(game)

    def seek(self, user: str, form: Form) -> Answer:
        terms = read_terms(form)
        if terms.speed() in ("bullet", "blitz"):
            raise Refusal("Invalid time control: must be rapid or slower")
        seek = (user, terms, form.get("color", ""))
        stream = self.open(f"seek/{user}", user) if terms.clock else None
        if match := next(
            (it for it in self.seeks if it[0] != user and it[1] == terms), None
        ):
            self.seeks.remove(match)
            self.start(next(self.ids), match[0], user, terms, match[2])
            for player in (user, match[0]):
                self.finish(f"seek/{player}")
        else:
            self.seeks.append(seek)
            if stream:
                stream.on_close = lambda: self.seeks.remove(seek)
        return stream or {"id": "seek0001"}

    def challenge(self, user: str, target: str, form: Form) -> Answer:
        if target not in RATINGS or target == user:
            raise Refusal(f"No such user: {target}")
        challenge = Challenge(
            next(self.ids), user, target, read_terms(form), form.get("color", "")
        )
        self.challenges[challenge.id] = challenge
        for player in (user, target):
            self.tell(f"event/{player}", challenge.event("challenge"))
        if form.get("keepAliveStream", "").lower() != "true":
            return challenge.json()
        stream = self.open(f"challenge/{challenge.id}", user)
        stream.send(challenge.json())
        return stream

    def settle(self, user: str, challenge: Challenge, verb: str, reason: str) -> None:
        if user != (challenge.challenger if verb == "cancel" else challenge.target):
            raise Refusal("Not found", 404)
        del self.challenges[challenge.id]
        people = (challenge.challenger, challenge.target)
        if verb == "accept":
            self.start(challenge.id, *people, challenge.terms, challenge.color)
        elif verb == "decline":
            event = challenge.event(
                "challengeDeclined", declineReason=f"Reason: {reason}."
            )
            self.tell(f"event/{challenge.challenger}", event)
        else:
            self.tell(f"event/{challenge.target}", challenge.event("challengeCanceled"))
        done = {"accept": "accepted", "decline": "declined", "cancel": "canceled"}[verb]
        self.tell(f"challenge/{challenge.id}", {"done": done})
        self.finish(f"challenge/{challenge.id}")
