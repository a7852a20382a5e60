// Walks through the players' screens by their ids, so that it works in any language.

import { createRoom } from "../node/api.js";
import { PHONE } from "./devices.js";
import { visit } from "./player.js";

/** The flags for the tour's server, on which a snake that goes straight soon crashes. */
export const TOUR_FLAGS = { walls: "solid", bots: 3 };

/** Calls `look(page, screen)` at each screen of a phone whose language is `locale`. */
export async function tour(t, server, locale, look) {
  const options = { ...PHONE, locale, reducedMotion: "reduce", expectedError: /404/ };
  const { page } = await visit(t, server.url, options);
  const press = (selector) => page.locator(selector).dispatchEvent("click");
  const reach = async (id, screen = id) => {
    await page.locator(`#${id}`).waitFor();
    await look(page, screen);
  };

  await page.locator("#room-rows li").first().waitFor();
  await reach("start");
  await press("[data-action=together]");
  await reach("together");
  await press("#together [data-action=home]");
  await press("#play");
  await reach("stats", "playing");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowLeft");
  await reach("death");
  await press("#death-watch");
  await reach("watching");
  await press("#menu [data-action=home]");

  await press("#start [data-action=new-game]");
  await page.locator("#new-game summary").click();
  await reach("new-game");

  const settings = { mode: "royale", width: 12, height: 12, tick_ms: 50, teams: 2, rounds: 2 };
  const { code, host } = await createRoom(server, { ...settings, max_players: 2, bots: 2 });
  const hostToken = [`snake-arena.host.${code}`, JSON.stringify(host)];
  await page.evaluate((it) => sessionStorage.setItem(...it), hostToken);
  await page.goto(`${server.url}?room=${code}`);
  await reach("invited-to:not(:empty)", "invitation");
  await press("#play");
  await page.locator("#lobby").waitFor();
  for (const summary of await page.locator("#lobby summary").all()) await summary.click();
  await reach("lobby");
  await press("#start-round");
  await reach("countdown");
  await reach("result");
  const replay = await page.locator("#podium .round-links a").first().getAttribute("href");
  await reach("podium");

  for (const [url, id] of [
    [replay, "replay-controls"],
    [`${server.url}?replay=0`, "replay-error"],
    [`${server.url}?room=AAAAAA`, "disconnect"],
  ]) {
    await page.goto(url);
    await reach(id);
  }
  await page.goto(`${server.url}?scores`, { waitUntil: "networkidle" });
  await reach("scores");
  await page.setViewportSize({ width: 960, height: 540 });
  await page.goto(`${server.url}?room=${code}&screen`);
  await reach("screen-table");
}
