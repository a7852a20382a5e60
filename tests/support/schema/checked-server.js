import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { text } from "node:stream/consumers";
import { parseJsonLines, waitForFinishedRoom, waitForReplay } from "../node/api.js";
import { Client, openSocket } from "../node/client.js";
import { request } from "../node/http.js";
import { startServer } from "../node/server.js";
import { GAME_DEADLINE_MS } from "../node/until.js";
import { defined, pointerTo } from "./contract.js";

/** The build copies the definitions of schema.json into the OpenAPI file. */
function assertHoldsEverySchema({ paths, components }, contract) {
  const keysAt = (pointer) => Object.keys(contract.at(pointer));
  assert.deepEqual(Object.keys(paths), keysAt("openapi.json#/paths"));
  assert.deepEqual(Object.keys(components.schemas), [
    ...keysAt("schema.json#/$defs"),
    ...keysAt("openapi.json#/components/schemas"),
  ]);
}

/** A real server, all of whose traffic is checked against a `Contract`. */
export class CheckedServer {
  #t;
  #contract;

  static async start(t, contract, flags = {}) {
    return new CheckedServer(
      t,
      contract,
      await startServer(t, { "allow-lockstep": true, ...flags }),
    );
  }

  constructor(t, contract, unchecked) {
    this.#t = t;
    this.#contract = contract;
    /** What `startServer` gave. */
    this.unchecked = unchecked;
  }

  /** Resolves with the answer's parsed body. The answer must come with `status`. */
  async request(method, target, status, options = {}) {
    const contract = this.#contract;
    const answer = await request(this.unchecked, target.slice(1), { method, ...options });
    assert.equal(answer.status, status, `${method} ${target}: ${answer.body}`);
    const [path] = target.split("?");
    const [type] = answer.headers["content-type"].split(";");
    const response = this.#findResponse(method, path, status, answer.body);
    const content = pointerTo(response, "content", type);
    assert.ok(contract.at(content), `OpenAPI lacks ${content}`);
    contract.markSeen(content);

    let body = /[/+]json$/.test(type) ? JSON.parse(answer.body) : answer.body;
    if (type === "application/jsonl") body = parseJsonLines(answer.body);
    if (path === "/api/schema.json") assert.deepEqual(body, contract.at("schema.json#"));
    else if (path === "/api/openapi.json") assertHoldsEverySchema(body, contract);
    else contract.check(pointerTo(content, "schema"), body);
    return body;
  }

  get(target, status = 200, headers = {}) {
    return this.request("GET", target, status, { headers });
  }

  createRoom(settings, status = 201, headers = {}) {
    return this.request("POST", "/api/rooms", status, { body: JSON.stringify(settings), headers });
  }

  async getReplay(id) {
    await waitForReplay(this.unchecked, id);
    return this.get(`/api/replays/${id}`);
  }

  async getFinishedRoom(code) {
    await waitForFinishedRoom(this.unchecked, code);
    return this.get(`/api/rooms/${code}`);
  }

  async connect(options) {
    const client = await new CheckedClient(this.#t, this.unchecked, this.#contract, options).open();
    const response = this.#findResponse("GET", "/ws", 101);
    this.#contract.markSeen(pointerTo(response, "content", "application/json"));
    return client;
  }

  /** `steer` answers each update with a direction. */
  async join(fields, steer) {
    const client = await this.connect();
    client.steer = steer;
    client.send({ type: "join", ...fields });
    client.welcome = await client.next("welcome");
    return client;
  }

  async assertHandshakeRefused(status, options) {
    const [, answer] = await once(openSocket(this.unchecked, options), "unexpected-response");
    assert.equal(answer.statusCode, status);
    const response = this.#findResponse("GET", "/ws", status);
    const schema = pointerTo(response, "content", "application/json", "schema");
    this.#contract.check(schema, JSON.parse(await text(answer)));
  }

  /** The pointer to the part of OpenAPI that describes this answer. */
  #findResponse(method, path, status, body) {
    const contract = this.#contract;
    const routes = Object.keys(contract.at("openapi.json#/paths"));
    const fits = (route) => new RegExp(`^${route.replace(/{\w+}/, "[^/]+")}$`).test(path);
    const route = routes.includes(path) ? path : routes.find(fits);
    const own = pointerTo("openapi.json#/paths", route, method.toLowerCase(), "responses", status);
    if (contract.at(own)) {
      contract.markSeen(own);
      contract.markSeen(contract.follow(own));
      return contract.follow(own);
    }
    const general = "openapi.json#/components/responses/Refusal";
    const mention = new RegExp(`${status}[^,]*\`${JSON.parse(body).code}\``);
    assert.match(contract.at(general).description, mention, `OpenAPI lacks ${own}`);
    contract.markSeen(general);
    return general;
  }
}

/** A client that checks each message that it sends or receives. */
class CheckedClient extends Client {
  #contract;
  #unread = [];
  #arrivals = new EventEmitter();

  constructor(t, server, contract, options) {
    super(t, server, options);
    this.#contract = contract;
  }

  /** What this throws is uncaught, so it fails the test even if nothing waits for the message. */
  onMessage(message) {
    this.#contract.check(defined("ServerMessage"), message);
    this.#unread.push(message);
    this.#arrivals.emit("message");
    const dir = ["state", "delta"].includes(message.type) && this.steer?.(message);
    if (dir) this.send({ type: "turn", dir, tick: message.tick + 1 });
  }

  send(message) {
    this.#contract.check(defined("ClientMessage"), message);
    super.send(message);
  }

  sendUnchecked(message) {
    super.send(message);
  }

  /** Takes the first unread message that has one of `types` and `matches`. */
  async next(types, matches = () => true) {
    const signal = AbortSignal.timeout(GAME_DEADLINE_MS);
    for (let i = 0; ; i++) {
      if (i === this.#unread.length) {
        await once(this.#arrivals, "message", { signal }).catch(() => {
          throw new Error(`Gave up waiting for ${types}: ${matches}`);
        });
      }
      const message = this.#unread[i];
      if ([types].flat().includes(message.type) && matches(message)) {
        return this.#unread.splice(i, 1)[0];
      }
    }
  }

  async assertRefused(message, code) {
    this.send(message);
    assert.equal((await this.next("error")).code, code);
  }
}
