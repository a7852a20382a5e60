// Drives Debian's Firefox with WebDriver BiDi, which Firefox speaks by itself.

import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { WebSocket } from "ws";
import { startProgram } from "../node/program.js";
import { temporaryDirectory } from "../node/temporary-directory.js";

/** These turn off updates, telemetry and all other traffic of Firefox's own. */
const PREFERENCES = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.search.update": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  // Whatever else it tries, it cannot look up a name.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.unified": false,
};

/** Runs Firefox until the test `t` ends, and resolves with the driver that a `Tab` needs. */
export async function startFirefox(t) {
  const profile = temporaryDirectory();
  const lines = Object.entries(PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const firefox = startProgram(t, {
    path: "firefox-esr",
    args: ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"],
    env: {
      PATH: process.env.PATH,
      HOME: profile,
      MOZ_CRASHREPORTER_DISABLE: "1",
      MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1",
    },
  });
  const [address] = await firefox.until("listens", () => firefox.stderr.match(/ws:\S+(?=\n)/));
  const send = await connect(`${address}/session`);
  const { capabilities } = await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });

  return {
    version: capabilities.browserVersion,
    navigate: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    perform: (source) => send("input.performActions", { context, actions: [source] }),
    screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
    async evaluate(expression) {
      const call = { expression, target: { context }, awaitPromise: false };
      const { result, exceptionDetails } = await send("script.evaluate", call);
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return result.value;
    },
  };
}

/** Resolves with a function that sends a command, and resolves with its result. */
async function connect(url) {
  const socket = new WebSocket(url);
  socket.on("message", (text) => {
    const answer = JSON.parse(text);
    socket.emit(`answer ${answer.id}`, answer);
  });
  await once(socket, "open");
  let lastId = 0;
  return async (method, params) => {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method, params }));
    const [{ error, message, result }] = await once(socket, `answer ${id}`);
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  };
}
