// A contest's entrant that knows nothing of contests: it joins its last argument as "Starter", and
// heads for food. Its first argument can make it misbehave:
//   slow-start  waits before it connects
//   crashes     exits with status 3 just after its 40th answer
//   hangs       answers nothing after its 10th answer
//   stalls      answers nothing once round 3 is being played
//   junk        sends and prints rubbish in place of its turns
import { setTimeout } from "node:timers/promises";
import WebSocket from "ws";

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const [behaviour, address] = [process.argv[2], process.argv.at(-1)];
if (behaviour === "slow-start") await setTimeout(500);

const socket = new WebSocket(address);
const send = (message, done) => socket.send(JSON.stringify(message), done);
let id;
let answers = 0;

function steer({ snakes, food, bounds }) {
  const own = snakes.find((snake) => snake.id === id);
  if (!own) return "up";
  const taken = new Set(snakes.flatMap(({ body }) => body.map(String)));
  const cost = (way) => {
    const [x, y] = own.body[0].map((at, axis) => at + STEPS[way][axis]);
    const margin = Math.min(x - bounds.x, y - bounds.y, bounds.x + bounds.width - 1 - x);
    if (taken.has(`${x},${y}`) || margin < 0 || y >= bounds.y + bounds.height) return 1000;
    return Math.min(200, ...food.map(([fx, fy]) => Math.abs(x - fx) + Math.abs(y - fy)));
  };
  return Object.keys(STEPS).sort((a, b) => cost(a) - cost(b))[0];
}

function answer(state) {
  answers++;
  if (behaviour === "hangs" && answers > 10) return;
  if (behaviour === "junk") {
    console.log("\x1b[2J".repeat(200_000));
    return socket.send("junk");
  }
  const crashes = behaviour === "crashes" && answers === 40;
  if (crashes) socket.removeAllListeners("message");
  send({ type: "turn", dir: steer(state), tick: state.tick + 1 }, () => crashes && process.exit(3));
}

socket.on("open", () => send({ type: "join", name: "Starter", bot: true }));
socket.on("message", (text) => {
  const message = JSON.parse(text);
  if (message.type === "welcome") id = message.id;
  if (behaviour === "stalls" && message.phase === "playing" && message.number === 3)
    socket.removeAllListeners("message");
  if (message.type === "state") answer(message);
  if (message.last) socket.close(1000);
});
