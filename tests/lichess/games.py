"""A game as the stand-in keeps it. python-chess knows the rules."""

import time
from dataclasses import dataclass, field
from typing import Any

import chess
import chess.pgn

Json = dict[str, Any]
COLORS = {chess.WHITE: "white", chess.BLACK: "black"}
RATINGS = {"anna": 1512, "boris": 1634, "clio": 1820}
COMPUTER = "ai"


class Refusal(Exception):
    def __init__(self, reason: str, status: int = 400) -> None:
        self.reason, self.status = reason, status


def profile(user: str) -> Json:
    return {"id": user, "name": user.title(), "title": None, "rating": RATINGS[user]}


@dataclass(frozen=True)
class Terms:
    """Seconds and an increment, or days a move, or neither."""

    clock: tuple[int, int] | None
    days: int | None
    rated: bool
    variant: str

    def speed(self) -> str:
        if self.clock is None:
            return "correspondence"
        seconds = self.clock[0] + 40 * self.clock[1]
        limits = [(180, "bullet"), (480, "blitz"), (1500, "rapid")]
        return next((name for limit, name in limits if seconds < limit), "classical")

    def json(self) -> Json:
        return {
            "variant": {"key": self.variant, "name": self.variant.title()},
            "speed": self.speed(),
            "rated": self.rated,
            "compat": {"bot": False, "board": self.speed() != "bullet"},
        }


@dataclass
class Game:
    id: str
    terms: Terms
    players: dict[chess.Color, str]
    board: chess.Board
    level: int | None = None
    status: str = "started"
    winner: chess.Color | None = None
    offers: set[str] = field(default_factory=set)
    # When each player who has left may be declared the loser.
    gone: dict[chess.Color, float] = field(default_factory=dict)
    clocks: list[float] = field(default_factory=list)

    def __post_init__(self) -> None:
        seconds = (
            self.terms.clock[0] if self.terms.clock else (self.terms.days or 24) * 86400
        )
        self.left = {color: float(seconds) for color in COLORS}
        self.since = time.monotonic()
        self.created = int(time.time() * 1000)

    def color_of(self, user: str) -> chess.Color:
        for color, player in self.players.items():
            if player == user:
                return color
        raise Refusal("Not your game", 404)

    def seconds(self, color: chess.Color) -> float:
        """The clocks stand until each side has moved."""
        runs = (
            self.is_on() and color == self.board.turn and len(self.board.move_stack) > 1
        )
        return max(
            0.0, self.left[color] - (time.monotonic() - self.since if runs else 0)
        )

    def is_on(self) -> bool:
        return self.status == "started"

    def charge(self) -> None:
        self.left = {color: self.seconds(color) for color in COLORS}
        self.since = time.monotonic()

    def end(self, status: str, winner: chess.Color | None = None) -> None:
        self.charge()
        self.status, self.winner = status, winner
        self.offers.clear()

    def move(self, color: chess.Color, text: str) -> None:
        if color != self.board.turn:
            raise Refusal("Not your turn")
        try:
            move = self.board.parse_uci(text)
        except ValueError:
            raise Refusal(f"Piece cannot play {text}") from None
        self.charge()
        if self.terms.clock and len(self.board.move_stack) > 1:
            self.left[color] += self.terms.clock[1]
        self.clocks.append(self.left[color])
        self.board.push(move)
        self.offers &= {COLORS[color][0] + "draw"}
        if self.board.is_checkmate():
            self.end("mate", color)
        elif self.board.is_stalemate():
            self.end("stalemate")
        elif self.board.is_insufficient_material() or self.board.is_fifty_moves():
            self.end("draw")

    def negotiate(self, color: chess.Color, deal: str, agrees: bool) -> None:
        own, other = COLORS[color][0] + deal, COLORS[not color][0] + deal
        if not agrees:
            self.offers -= {own, other}
        elif deal == "draw" and (other in self.offers or self.board.is_repetition()):
            self.end("draw")
        elif other in self.offers:
            self.take_back(not color)
        else:
            self.offers.add(own)

    def take_back(self, color: chess.Color) -> None:
        self.charge()
        self.offers.clear()
        while self.board.move_stack:
            self.board.pop()
            self.clocks.pop()
            if self.board.turn == color:
                break

    def act(self, color: chess.Color, action: str, argument: str) -> None:
        if not self.is_on():
            raise Refusal("The game is over")
        if action == "move":
            self.move(color, argument)
        elif action in ("draw", "takeback"):
            self.negotiate(color, action, argument in ("yes", "true"))
        elif action == "resign":
            self.end("resign", not color)
        elif action == "abort" and len(self.board.move_stack) < 2:
            self.end("aborted")
        elif (
            action.startswith("claim-")
            and self.gone.get(not color, 1e18) <= time.monotonic()
        ):
            self.end("timeout", color if action == "claim-victory" else None)
        else:
            raise Refusal(f"Cannot {action} now")

    def state(self) -> Json:
        """Castling is written as the king taking its rook."""
        board, moves = self.board.root(), []
        for move in self.board.move_stack:
            moves.append(board.uci(move, chess960=True))
            board.push(move)
        increment = self.terms.clock[1] * 1000 if self.terms.clock else 0
        state: Json = {
            "type": "gameState",
            "moves": " ".join(moves),
            "wtime": int(self.seconds(chess.WHITE) * 1000),
            "btime": int(self.seconds(chess.BLACK) * 1000),
            "winc": increment,
            "binc": increment,
            "status": self.status,
        }
        if self.terms.clock and self.is_on() and len(moves) < 2:
            state["expiration"] = {"idleMillis": 0, "millisToMove": 30000}
        return state | self.verdict() | dict.fromkeys(self.offers, True)

    def verdict(self) -> Json:
        return {} if self.winner is None else {"winner": COLORS[self.winner]}

    def full(self) -> Json:
        fen = self.board.root().fen()
        full = self.terms.json() | {
            "type": "gameFull",
            "id": self.id,
            "perf": {"name": self.terms.speed().title()},
            "createdAt": self.created,
            "initialFen": "startpos" if fen == chess.STARTING_FEN else fen,
            "state": self.state(),
        }
        for color, user in self.players.items():
            full[COLORS[color]] = (
                {"aiLevel": self.level} if user == COMPUTER else profile(user)
            )
        if clock := self.terms.clock:
            full["clock"] = {"initial": clock[0] * 1000, "increment": clock[1] * 1000}
        elif self.terms.days:
            full["daysPerTurn"] = self.terms.days
        return full

    def summary(self, user: str) -> Json:
        color = self.color_of(user)
        other = self.players[not color]
        if other == COMPUTER:
            opponent = {
                "id": None,
                "username": f"Stockfish level {self.level}",
                "ai": self.level,
            }
        else:
            opponent = {
                "id": other,
                "username": other.title(),
                "rating": RATINGS[other],
            }
        summary = self.terms.json() | {
            "gameId": self.id,
            "fullId": self.id + "abcd",
            "color": COLORS[color],
            "fen": self.board.fen(),
            "opponent": opponent,
            "isMyTurn": self.is_on() and self.board.turn == color,
            "secondsLeft": int(self.seconds(color)),
            "status": {"id": 20 if self.is_on() else 30, "name": self.status},
        }
        if self.terms.rated and self.winner is not None:
            summary["ratingDiff"] = 8 if self.winner == color else -8
        return summary | self.verdict()

    def pgn(self, address: str) -> str:
        game = chess.pgn.Game.from_board(self.board)
        results = {chess.WHITE: "1-0", chess.BLACK: "0-1", None: "1/2-1/2"}
        created = time.gmtime(self.created / 1000)
        game.headers.update(
            Event=f"{'Rated' if self.terms.rated else 'Casual'} {self.terms.speed()} game",
            Site=f"{address}/{self.id}",
            Date=time.strftime("%Y.%m.%d", created),
            UTCDate=time.strftime("%Y.%m.%d", created),
            UTCTime=time.strftime("%H:%M:%S", created),
            Result="*"
            if self.status in ("started", "aborted")
            else results[self.winner],
        )
        for color, user in self.players.items():
            side = COLORS[color].title()
            game.headers.update(
                {side: user.title(), f"{side}Elo": str(RATINGS.get(user, "?"))}
            )
        if self.terms.clock:
            for node, seconds in zip(game.mainline(), self.clocks, strict=True):
                node.set_clock(int(seconds))
        return f"{game}\n\n\n"
