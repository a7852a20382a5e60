// A Snake Arena bot. Edit `choose`, and run: npm install ws; node bot.mjs [URL or invitation link]
import WebSocket from "ws";

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** The heading for the next tick: toward the nearest food, by a free cell. */
function choose(me, state) {
  const taken = new Set(state.snakes.flatMap((snake) => snake.body.map(String)));
  const inside = (x, y, box) =>
    x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

  function cost(way) {
    const [x, y] = [me.body[0][0] + STEPS[way][0], me.body[0][1] + STEPS[way][1]];
    if (taken.has(`${x},${y}`) || !inside(x, y, state.bounds)) return Infinity;
    let total = 0;
    total += Math.min(200, ...state.food.map(([fx, fy]) => Math.abs(x - fx) + Math.abs(y - fy)));
    return total;
  }

  return Object.keys(STEPS).reduce((best, way) => (cost(way) < cost(best) ? way : best));
}

function fail(reason) {
  console.error(reason);
  process.exit(1);
}

/** Plays until the room's last round. */
function play(link, query) {
  const socket = new WebSocket(new URL(`ws${query}`, link).href.replace(/^http/, "ws"));
  const send = (message) => socket.send(JSON.stringify(message));
  const leave = () => socket.removeAllListeners("close").close(1000);
  let myId;
  socket.on("error", (error) => fail(`Cannot play at ${link}: ${error.message || error.code}`));
  socket.on("close", () => fail("The server closed the connection."));
  socket.on("open", () => send({ type: "join", name: "Starter", bot: true }));
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    const { type } = message;
    if (type === "welcome") myId = message.id;
    if (type === "state") {
      const me = message.snakes.find((snake) => snake.id === myId);
      // Lockstep waits for the dead too.
      send({ type: "turn", dir: me ? choose(me, message) : "up", tick: message.tick + 1 });
    }
    if (type === "died" || type === "won") send({ type: "spawn" });
    if (type === "round" && message.last) leave();
    if (type === "error") {
      if (message.code !== "moved") fail(message.message);
      leave();
      play(link, `?room=${message.room}`);
    }
  });
}

const url = process.argv[2] ?? "ws://localhost:8080/ws";
play(url, new URL(url).search);
