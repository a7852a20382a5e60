// Five ways to misbehave. Each lasts for one connection, and counts what it really did.
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const handshake =
  "GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n" +
  "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: c25ha2Utc25ha2Utc25haw==\r\n\r\n";

/** A frame of up to 125 bytes. Its mask of zeros leaves the payload as it is. */
const frame = (first, payload = "") =>
  Buffer.from([first, 0x80 | payload.length, 0, 0, 0, 0, ...Buffer.from(payload)]);
const message = (fields) => frame(0x81, JSON.stringify(fields));
const repeat = (bytes, times) => Buffer.alloc(bytes.length * times, bytes);
const pick = (choices, turn) => choices[turn % choices.length];

const floods = [
  repeat(message({ type: "turn", dir: "up" }), 2000),
  repeat(frame(0x81, "[[[[[[[["), 2000),
  repeat(frame(0x89), 10_000),
  Buffer.concat([frame(0x01), repeat(frame(0x00), 400_000)]),
];

const halves = [
  "",
  "GET / HTTP/1.1\r\nCookie: ",
  "POST /api/rooms HTTP/1.1\r\nHost: localhost\r\nContent-Length: 4000\r\n\r\n{",
  handshake.slice(0, -4),
];

/** A connection that answers nothing by itself. */
export class Line {
  constructor(port) {
    this.socket = connect({ host: "127.0.0.1", port, noDelay: true });
    this.socket.on("error", () => {}); // Being reset is what a nuisance expects; "close" follows.
    this.closed = new Promise((resolve) => this.socket.once("close", resolve));
  }

  /** Sends `bytes`, and reads until the input matches. Throws if the connection ends first. */
  ask(bytes, pattern) {
    return new Promise((resolve, reject) => {
      let input = "";
      const read = (chunk) => {
        input += chunk.toString("latin1");
        const match = pattern.exec(input);
        if (!match) return;
        this.socket.off("data", read);
        resolve(match);
      };
      this.socket.on("data", read).write(bytes);
      this.closed.then(() => reject(new Error("closed without an answer")));
    });
  }

  /** Returns the token for resuming. */
  async join(fields) {
    await this.ask(handshake, /^HTTP\/1.1 101.*\r\n\r\n/s);
    const join = message({ type: "join", feed: "delta", ...fields });
    const [, kind, value] = await this.ask(join, /"(resume|code)":"([^"]+)"/);
    if (kind === "code") throw new Error(value);
    return value;
  }

  /** Sends `bytes` once a second until the server ends the connection. */
  async nag(bytes) {
    const timer = setInterval(() => this.socket.write(bytes), 1000);
    await this.closed;
    clearInterval(timer);
  }
}

/** `rest` is the mean pause between connections in ms, which leaves the machine to the server and its players. */
export const nuisances = {
  "floods cut off": {
    rest: 8000,
    async act(line, self) {
      await line.join({});
      line.socket.write(pick(floods, self.turn));
      await line.closed;
    },
  },
  "half-sent requests timed out": {
    rest: 200,
    async act(line, self) {
      await once(line.socket, "connect");
      const half = pick(halves, self.turn);
      line.socket.resume().write(half);
      await line.nag(half && "a");
    },
  },
  "stalled readers dropped": {
    rest: 1000,
    async act(line) {
      await line.join({ feed: "full", spectate: true });
      line.socket.pause();
      await line.nag(message({ type: "ping", t: 1 }));
    },
  },
  "resets in mid-game": {
    rest: 4000,
    async act(line) {
      await line.join({});
      await sleep(300);
      line.socket.resetAndDestroy();
    },
  },
  reconnections: {
    rest: 500,
    async act(line, self) {
      const resume = self.token;
      self.token = undefined;
      self.token = await line.join({ resume });
    },
  },
};
