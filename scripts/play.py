"""Plays one life at the WebSocket URL given: joins, turns, runs until it dies, and spawns again."""

import asyncio
import json
import sys
from typing import Any

import websockets

Message = dict[str, Any]


async def play(url: str) -> None:
    async with websockets.connect(url) as socket:

        async def send(**message: str) -> None:
            await socket.send(json.dumps(message))

        async def receive(kind: str) -> Message:
            while True:
                message: Message = json.loads(await socket.recv())
                if message["type"] == kind:
                    return message
                if message["type"] == "error":
                    raise RuntimeError(f"the server answered {message}")

        async def heading(player: int) -> str:
            while True:
                for snake in (await receive("state"))["snakes"]:
                    if snake["id"] == player:
                        return str(snake["dir"])

        await send(type="join", name="Ada")
        player = (await receive("welcome"))["id"]
        turn = "up" if await heading(player) in ("left", "right") else "left"
        await send(type="turn", dir=turn)
        while await heading(player) != turn:
            pass
        died = await receive("died")
        await send(type="spawn")
        await heading(player)
        print(f"Joined, turned {turn}, died ({died['cause']}, score {died['score']}) and spawned again.")


asyncio.run(asyncio.wait_for(play(sys.argv[1]), timeout=60))
