"""Checks the stand-in at the given address with berserk, a client that was written for the real site."""

import sys
from concurrent.futures import ThreadPoolExecutor

import berserk


def client(token: str) -> berserk.Client:
    session = berserk.TokenSession(token)
    session.trust_env = False
    return berserk.Client(session, base_url=sys.argv[1])


def is_refused(token: str) -> bool:
    try:
        client(token).account.get()
    except berserk.exceptions.ResponseError as error:
        return error.status_code == 401
    return False


def main() -> None:
    anna, boris = client("lip_anna"), client("lip_boris")
    assert anna.account.get()["perfs"]["rapid"]["rating"] == 1512
    assert is_refused("lip_nobody")

    key = anna.challenges.create("boris", True, clock_limit=300, clock_increment=3)[
        "id"
    ]
    events = boris.board.stream_incoming_events()
    assert next(events)["challenge"]["timeControl"]["limit"] == 300
    boris.challenges.accept(key)
    assert next(events)["game"]["color"] == "black"
    assert [game["gameId"] for game in anna.games.get_ongoing()] == [key]

    states = anna.board.stream_game_state(key)
    assert next(states)["black"]["name"] == "Boris"
    anna.board.make_move(key, "e2e4")
    assert next(states)["wtime"].total_seconds() == 300
    anna.board.offer_takeback(key)
    assert next(states)["wtakeback"]
    boris.board.accept_takeback(key)
    assert next(states)["moves"] == ""
    boris.board.offer_draw(key)
    assert next(states)["bdraw"]
    anna.board.decline_draw(key)
    assert "bdraw" not in next(states)
    boris.board.post_message(key, "Good luck")
    assert next(states)["text"] == "Good luck"
    for ply, move in enumerate(["f2f3", "e7e5", "g2g4", "d8h4"]):
        (boris if ply % 2 else anna).board.make_move(key, move)
    last = list(states)[-1]
    assert (last["status"], last["winner"]) == ("mate", "black")
    assert next(events)["type"] == "gameFinish"
    assert "Qh4#" in anna.games.export(key, as_pgn=True)
    assert len(list(anna.games.export_by_player("boris", as_pgn=True))) == 1

    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda player: player.board.seek(10, 5), [anna, boris]))
    anna.board.abort_game(next(events)["game"]["gameId"])
    assert next(events)["game"]["status"]["name"] == "aborted"

    key = boris.challenges.create_ai(level=2, clock_limit=300, clock_increment=0)["id"]
    assert next(events)["game"]["opponent"]["ai"] == 2
    boris.board.resign_game(key)
    assert next(events)["game"]["winner"] == "black"


if __name__ == "__main__":
    main()
