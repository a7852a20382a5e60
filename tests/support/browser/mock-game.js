import { startServer } from "../node/server.js";
import { isBackdropJoin, visit } from "./player.js";

const RULES = { mode: "arena", solo: false, width: 20, height: 20, walls: "solid", tick_ms: 100 };
export const WELCOME = {
  type: "welcome",
  id: 1,
  room: "ROOM",
  resume: "ROOM.1",
  tick: 0,
  rules: RULES,
};

/**
 * Visits the real page, but answers each of its `join`s with `answer(join, socket)`. It answers
 * pings too, unless it is `silent`. The other options are as for `visit`.
 */
export async function visitMockGame(t, query, answer, { silent = false, ...device } = {}) {
  const server = await startServer(t);
  const joins = [];
  const mockServer = (socket) =>
    socket.onMessage((text) => {
      const message = JSON.parse(text);
      if (message.type === "ping" && !silent) {
        socket.send(JSON.stringify({ type: "pong", t: message.t, tick: 0, elapsed_ms: 0 }));
      }
      if (message.type !== "join" || isBackdropJoin(message)) return;
      joins.push(new URL(socket.url()).search);
      const reply = answer(message, socket);
      if (reply) socket.send(JSON.stringify(reply));
    });
  const prepare = async (page) => {
    await page.clock.install();
    // The server does not know the mock's room, so it has no QR code for it.
    await page.route(/api\/rooms\/./, (route) => route.fulfill({ json: {} }));
    await page.routeWebSocket(/\/ws/, mockServer);
  };
  return { ada: await visit(t, server.url + query, { ...device, prepare }), joins };
}
