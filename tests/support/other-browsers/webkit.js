// Drives WebKitGTK's MiniBrowser with WebDriver. It has no updates or telemetry, and no headless
// mode, so it gets an X server of its own.

import { accepts, freePort } from "../node/ports.js";
import { Program } from "../node/program.js";
import { temporaryDirectory } from "../node/temporary-directory.js";

/** Runs WebKit until the test `t` ends, and resolves with the driver that a `Tab` needs. */
export async function startWebKit(t) {
  // The browser must end before its driver, and both before their display.
  const cleanUps = [];
  t.after(async () => {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  });
  const start = (command) => {
    const program = new Program(command);
    cleanUps.push(() => program.stop());
    return program;
  };

  const xvfb = start({ path: "Xvfb", args: ["-displayfd", 1, "-nolisten", "tcp"] });
  const [display] = await xvfb.until("has a display", () => xvfb.stdout.match(/\d+(?=\n)/));
  const port = await freePort();
  const driver = start({
    path: "WebKitWebDriver",
    args: ["--host=127.0.0.1", `--port=${port}`],
    env: {
      PATH: process.env.PATH,
      HOME: temporaryDirectory(),
      DISPLAY: `:${display}`,
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      DBUS_SYSTEM_BUS_ADDRESS: "disabled:",
      GTK_A11Y: "none",
      NO_AT_BRIDGE: "1",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
  });
  await driver.until("listens", () => accepts(port));

  const sessions = `http://127.0.0.1:${port}/session`;
  const alwaysMatch = { proxy: { proxyType: "direct" } };
  const session = await command("POST", sessions, { capabilities: { alwaysMatch } });
  const post = (path, body) => command("POST", `${sessions}/${session.sessionId}/${path}`, body);
  cleanUps.push(() => command("DELETE", `${sessions}/${session.sessionId}`));

  return {
    version: session.capabilities.browserVersion,
    navigate: (url) => post("url", { url }),
    perform: (source) => post("actions", { actions: [source] }),
    screenshot: () => command("GET", `${sessions}/${session.sessionId}/screenshot`),
    evaluate: (expression) => post("execute/sync", { script: `return ${expression}`, args: [] }),
  };
}

async function command(method, url, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}
