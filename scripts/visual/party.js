// Plays a party in teams, and puts the big screen and two of the phones side by side in one picture.
import { writeFileSync } from "node:fs";
import { openProfile } from "../../tests/support/browser/browser.js";
import { PHONE } from "../../tests/support/browser/devices.js";
import { visit } from "../../tests/support/browser/player.js";
import { createRoom } from "../../tests/support/node/api.js";
import { Client } from "../../tests/support/node/client.js";
import { startServer } from "../../tests/support/node/server.js";
import { steerOneMove } from "./autopilot.js";
import { withCleanup } from "./cleanup.js";

const OUTPUT = "docs/party.webp";
const BOARD = { width: 34, height: 34, map: "stars", seed: 1 };
const ROOM = { mode: "party", teams: 2, wins: 3, bots: 8, max_players: 8, ...BOARD };
const MOVES = 25;
const HEIGHT = 780;
const BIG_SCREEN = { viewport: { width: 1080, height: HEIGHT } };
const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: HEIGHT } };

/** Resolves with screenshots of the big screen, of a phone in play, and of one in the lobby. */
async function play(run) {
  const server = await startServer(run, { "public-url": "https://snake.example.org/" });
  const { code: room, host } = await createRoom(server, ROOM);
  const link = `${server.url}?room=${room}`;
  const referee = new Client(run, server);
  await referee.join({ room, host, name: "Cy", spectate: true });
  const ada = await visit(run, link, TALL_PHONE);
  await ada.join("Ada");
  const bo = await visit(run, `${link}&lang=es`, TALL_PHONE);
  await bo.page.getByLabel("Tu nombre").fill("Bo");
  await bo.page.keyboard.press("Enter");
  await bo.waitForText("Ada");
  // The first pings wait for the page to load.
  await bo.waitForText(/Ping \d\d?\sms/);
  const lobby = await bo.page.screenshot({ animations: "disabled" });
  await bo.page.close();

  const screen = await visit(run, `${link}&screen`, BIG_SCREEN);
  await screen.waitForText("Ada");
  referee.send({ type: "start" });
  for (let moves = 0; moves < MOVES || !ada.states.at(-1).pickups?.length; ) {
    if (ada.received("round").at(-1)?.last)
      throw new Error("No life lasted long enough to show: run it again");
    await steerOneMove(ada);
    const own = ada.snake();
    moves = own && !own.still ? moves + 1 : 0;
  }
  return [...(await Promise.all([screen, ada].map(({ page }) => page.screenshot()))), lobby];
}

/** Resolves with the screenshots in a row, as one WebP picture. */
async function compose(run, screenshots) {
  const profile = await openProfile(run, { viewport: { width: 1988, height: HEIGHT + 56 } });
  const page = await profile.newPage();
  await page.setContent(`
    <style>
      body { display: flex; gap: 20px; margin: 20px; background: #2b3350 }
      img { border: 8px solid #000; border-radius: 24px }
    </style>
    ${screenshots.map((it) => `<img src="data:image/png;base64,${it.toString("base64")}">`).join("")}`);
  const session = await profile.newCDPSession(page);
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 80 });
  return Buffer.from(data, "base64");
}

const picture = await withCleanup(async (run) => compose(run, await play(run)));
writeFileSync(OUTPUT, picture);
console.log(`${OUTPUT}: ${picture.length} bytes`);
