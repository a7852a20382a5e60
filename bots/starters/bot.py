"""A Snake Arena bot. Edit `choose`, and run: python3 bot.py [URL or invitation link]"""

import asyncio
import json
import sys
from contextlib import suppress
from typing import Any
from urllib.parse import urljoin, urlsplit

from websockets import ConnectionClosed, WebSocketException, connect  # type: ignore[attr-defined]

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def choose(me: dict[str, Any], state: dict[str, Any]) -> str:
    """The heading for the next tick: toward the nearest food, by a free cell."""
    taken = {(x, y) for snake in state["snakes"] for x, y in snake["body"]}

    def inside(x: int, y: int, box: dict[str, int]) -> bool:
        return 0 <= x - box["x"] < box["width"] and 0 <= y - box["y"] < box["height"]

    def cost(way: str) -> float:
        x, y = me["body"][0][0] + STEPS[way][0], me["body"][0][1] + STEPS[way][1]
        if (x, y) in taken or not inside(x, y, state["bounds"]):
            return float("inf")
        total: float = min((abs(x - fx) + abs(y - fy) for fx, fy in state["food"]), default=0)
        return total

    return min(STEPS, key=cost)


async def play(url: str, query: str) -> None:
    async with connect(urljoin(url, f"ws?{query}")) as socket:
        await socket.send(json.dumps({"type": "join", "name": "Starter", "bot": True}))
        async for text in socket:
            with suppress(ConnectionClosed):  # After a close, read on: the reason is still to come.
                match json.loads(text):
                    case {"type": "welcome"} as welcome:
                        my_id = welcome["id"]
                    case {"type": "state", "tick": now, "snakes": snakes} as state:
                        me = next((snake for snake in snakes if snake["id"] == my_id), None)
                        way = choose(me, state) if me else "up"  # Lockstep waits for the dead too.
                        await socket.send(json.dumps({"type": "turn", "dir": way, "tick": now + 1}))
                    case {"type": "died" | "won"}:
                        await socket.send(json.dumps({"type": "spawn"}))
                    case {"type": "round", "last": True}:
                        return
                    case {"type": "error", "code": "moved", "room": room}:
                        return await play(url, f"room={room}")
                    case {"type": "error", "message": reason}:
                        sys.exit(reason)
    sys.exit("The server closed the connection.")


link = sys.argv[1] if len(sys.argv) > 1 else "ws://localhost:8080/ws"
try:
    asyncio.run(play("ws" + link.removeprefix("http").removeprefix("ws"), urlsplit(link).query))
except (OSError, WebSocketException) as error:
    sys.exit(f"Cannot play at {link}: {error}")
