// A Snake Arena bot. Edit `choose`, and run: npm install ws; node bot.mjs [URL or invitation link]
import WebSocket from "ws";

const { SNAKE_NAME: name = "Starter", SNAKE_KEY: key } = process.env;
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** The heading for the next tick: toward the nearest food, by a free cell. */
function choose(me, state) {
  const taken = new Set(state.snakes.flatMap((snake) => snake.body.map(String)));
  const inside = (x, y, box) =>
    x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

  function cost(way) {
    const [x, y] = [me.body[0][0] + STEPS[way][0], me.body[0][1] + STEPS[way][1]];
    const blocked = taken.has(`${x},${y}`) || state.obstacles?.some((box) => inside(x, y, box));
    let total = inside(x, y, state.bounds) && !blocked ? 0 : Infinity;
    total += Math.min(200, ...state.food.map(([fx, fy]) => Math.abs(x - fx) + Math.abs(y - fy)));
    return total;
  }

  return Object.keys(STEPS).reduce((best, way) => (cost(way) < cost(best) ? way : best));
}

function fail(reason) {
  console.error(reason);
  process.exit(1);
}

function play(link, query) {
  const socket = new WebSocket(new URL(`ws${query}`, link).href.replace(/^http/, "ws"));
  const send = (message) => socket.send(JSON.stringify(message));
  const newest = {}; // The newest message of each type.
  function answer(state) {
    if (state !== newest.state) return;
    const me = state.snakes.find((snake) => snake.id === newest.welcome.id);
    const dir = me ? choose(me, { ...newest.welcome.rules, ...state }) : "up";
    send({ type: "turn", dir, tick: state.tick + 1 }); // Lockstep waits for the dead too.
  }
  socket.on("error", (error) => fail(`Cannot play at ${link}: ${error.message || error.code}`));
  socket.on("close", () => fail("The server closed the connection."));
  socket.on("open", () => send({ type: "join", name, key, bot: true }));
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    const { type, code, last } = message;
    newest[type] = message;
    if (type === "state") setImmediate(answer, message); // First read all that has come.
    if (type === "died" || type === "won") send({ type: "spawn" });
    if (type === "error" && code !== "moved") fail(message.message);
    if (last || code === "moved") socket.removeAllListeners("close").close(1000);
    if (code === "moved") play(link, `?room=${message.room}`);
  });
}

const url = process.argv[2] ?? "ws://localhost:8080/ws";
play(url, new URL(url).search);
