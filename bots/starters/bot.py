# A Snake Arena bot. Edit `choose`, and run: python3 bot.py [URL or invitation link]
import asyncio
import json
import os
import sys
from contextlib import suppress
from typing import Any
from urllib.parse import urljoin, urlsplit

from websockets import ConnectionClosed, WebSocketException, connect  # type: ignore[attr-defined]

NAME, KEY = os.getenv("SNAKE_NAME", "Starter"), os.getenv("SNAKE_KEY")
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def choose(me: dict[str, Any], state: dict[str, Any]) -> str:
    """The heading for the next tick: toward the nearest food, by a free cell."""
    taken = {(x, y) for snake in state["snakes"] for x, y in snake["body"]}

    def inside(x: int, y: int, box: dict[str, int]) -> bool:
        return 0 <= x - box["x"] < box["width"] and 0 <= y - box["y"] < box["height"]

    def cost(way: str) -> float:
        x, y = me["body"][0][0] + STEPS[way][0], me["body"][0][1] + STEPS[way][1]
        blocked = (x, y) in taken or any(inside(x, y, box) for box in state.get("obstacles", []))
        total = 0 if inside(x, y, state["bounds"]) and not blocked else float("inf")
        total += min((abs(x - fx) + abs(y - fy) for fx, fy in state["food"]), default=0)
        return total

    return min(STEPS, key=cost)


async def play(url: str, new: dict[str, Any]) -> object:  # `new` has the last of each message.
    async with connect(urljoin(url, f"ws?{urlsplit(url).query}")) as socket:
        await socket.send(json.dumps({"type": "join", "name": NAME, "key": KEY, "bot": True}))
        while True:
            with suppress(asyncio.TimeoutError):  # Read up to a state, and all that has come since.
                while text := await asyncio.wait_for(socket.recv(), new.get("state") and 1e-9):
                    match message := json.loads(text):
                        case {"type": "error", "code": "moved", "room": room}:
                            return await play(urljoin(url, f"?room={room}"), {})
                        case {"type": "error"} | {"type": "round", "last": True}:
                            return message.get("message")
                        case {"type": "died" | "won"}:
                            await socket.send(json.dumps({"type": "spawn"}))
                    new[message["type"]] = message
            state = new["welcome"]["rules"] | new.pop("state")
            me = next((it for it in state["snakes"] if it["id"] == new["welcome"]["id"]), None)
            way = choose(me, state) if me else "up"  # Lockstep waits for the dead too.
            await socket.send(json.dumps({"type": "turn", "dir": way, "tick": state["tick"] + 1}))


link = sys.argv[1] if len(sys.argv) > 1 else "ws://localhost:8080/ws"
try:
    raise SystemExit(asyncio.run(play("ws" + link.removeprefix("http").removeprefix("ws"), {})))
except ConnectionClosed:
    sys.exit("The server closed the connection.")
except (OSError, WebSocketException) as error:
    sys.exit(f"Cannot play at {link}: {error}")
