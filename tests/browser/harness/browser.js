import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** Reaches this machine, yet is not a secure context: it stands for an address on a LAN. */
export const LAN_HOST = "arena.test";

export async function launchBrowser(t) {
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: [
      "--disable-gpu",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND`,
    ],
  });
  t.after(() => browser.close());
  return browser;
}

function findBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROME || candidates.find((path) => existsSync(path));
  if (!found) throw new Error("No Chromium or Chrome on PATH: install one, or set CHROME");
  return found;
}
