import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SHORT_GAME, scoreAs } from "../durability/players.js";
import { ADMIN_FLAGS, AS_ADMIN, from, keyOf } from "../node/admin.js";
import { waitForReplay } from "../node/api.js";
import { request } from "../node/http.js";
import { temporaryDirectory } from "../node/temporary-directory.js";
import { pointerTo } from "./contract.js";

export const ADMIN_SCENARIOS = {
  async "every route of the admin's"(start, contract, t) {
    const words = join(temporaryDirectory(), "words.txt");
    writeFileSync(words, "turnip");
    const server = await start({ ...ADMIN_FLAGS, ...SHORT_GAME, "blocked-words": words });
    const get = (route, status = 200) => server.get(`/api/admin/${route}`, status, AS_ADMIN);
    const post = (route, body, status = 200) => {
      const path = `/api/admin/${route}`;
      const operation = pointerTo("openapi.json#/paths", path, "post");
      const content = pointerTo(operation, "requestBody", "content", "application/json");
      contract.check(pointerTo(content, "schema"), body);
      contract.markSeen(content);
      return server.request("POST", path, status, {
        headers: AS_ADMIN,
        body: JSON.stringify(body),
      });
    };

    await server.get("/admin");
    assert.equal((await request(server.unchecked, "admin/")).status, 308);
    await server.get("/api/admin/status", 401);
    await get("status");
    await get("status?node=elsewhere", 421);

    const { code: room } = await server.createRoom({ walls: "block", bots: 0 });
    const keyless = await server.join({ room, name: "Turnip" });
    await keyless.next("renamed");
    const rude = await server.connect(from("203.0.113.9"));
    rude.send({ type: "join", room, name: "Rude", key: keyOf("Rude") });
    const { id } = await rude.next("welcome");
    await get("rooms");
    await post("notice", { text: "Hello", seconds: 60 });
    await rude.next("notice");
    await server.get("/api/notice");
    await post("rename", { room, id, name: "Polite" });
    await rude.next("renamed");

    await post("bans", { room, id: keyless.welcome.id, minutes: 1 }, 409);
    await post("kick", { room, id: keyless.welcome.id });
    await post("bans", { room, id, minutes: 1, by_key: true, by_address: true, block_name: true });
    assert.equal((await keyless.next("error")).code, "kicked");
    assert.equal((await rude.next("error")).code, "banned");
    await post("kick", { room, id }, 404);
    await post("rename", { room, id }, 404);
    await post("bans", { room, id, minutes: 1 }, 404);

    await get("names");
    await post("names", { unblock: ["Polite"] });
    await post("words", { block: ["swede"] });
    await get("words");

    const { replay } = await scoreAs(t, server.unchecked, "Ada");
    await waitForReplay(server.unchecked, replay);
    const { mode, period, scores } = await get("scores");
    const [ban] = (await get("bans")).bans;
    for (const status of [200, 404]) {
      await post("scores/remove", { mode, period, ids: [scores[0].id] }, status);
      await post("replays/remove", { id: replay }, status);
      await post("bans/lift", { id: ban.id }, status);
      await post("rooms/close", { room }, status);
    }
  },
};
