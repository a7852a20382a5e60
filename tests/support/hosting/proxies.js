// Caddy and nginx, configured as the manual says.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { LAN_HOST } from "../browser/browser.js";
import { request } from "../node/http.js";
import { codeBlocks } from "../node/manual.js";
import { freePort } from "../node/ports.js";
import { startProgram } from "../node/program.js";
import { temporaryDirectory } from "../node/temporary-directory.js";
import { unpackedCommand } from "../node/unpacked.js";
import { LOAD_BALANCER } from "./forwarded-for.js";

/** The configuration that the manual gives in a block of `language`, with `changes` made. */
export function configFromManual(language, changes) {
  let [text] = codeBlocks("docs/hosting/deploying.md", language);
  for (const [from, to] of Object.entries(changes)) {
    assert.ok(text.includes(from), `The manual's ${language} block has no ${from}`);
    text = text.replaceAll(from, to);
  }
  return text;
}

/**
 * Caddy signs its own certificate for `host`, and does not install its authority on this machine. With
 * `certificate`, it shows that one instead, whatever name a client asks for. With `from`, every client
 * seems to come from that address.
 */
export async function startCaddy(t, server, { host = LAN_HOST, certificate, from } = {}) {
  const port = await freePort();
  const site = configFromManual("caddyfile", {
    "snake.example.org {": certificate
      ? `:${port} {\ntls ${certificate.file} ${certificate.keyFile}`
      : `${host}:${port} {`,
    "127.0.0.1:8080 {": `127.0.0.1:${server.port} {
      ${from ? `header_up X-Forwarded-For ${from}` : `trusted_proxies ${LOAD_BALANCER}`}`,
  });
  const config = `{
    admin off
    auto_https disable_redirects
    default_bind 127.0.0.1
    local_certs
    skip_install_trust
  }
  ${site}`;
  return startProxy(t, `https://${host}:${port}/`, config, {
    path: "bin/caddy",
    args: ["run", "--adapter", "caddyfile", "--config", "config"],
    caFile: certificate?.file ?? "caddy/pki/authorities/local/root.crt",
  });
}

export async function startNginx(t, server) {
  const port = await freePort();
  const temporaryFolders = ["client_body", "fastcgi", "proxy", "scgi", "uwsgi"];
  const config = `
    daemon off;
    master_process off;
    pid pid;
    events {}
    http {
      access_log off;
      ${temporaryFolders.map((kind) => `${kind}_temp_path ${kind};`).join("\n")}
      set_real_ip_from ${LOAD_BALANCER};
      real_ip_header X-Forwarded-For;
      server {
        listen 127.0.0.1:${port};
        ${configFromManual("nginx", { "127.0.0.1:8080": `127.0.0.1:${server.port}` })}
      }
    }`;
  return startProxy(t, `http://${LAN_HOST}:${port}/snake/`, config, {
    path: "sbin/nginx",
    args: ["-e", "stderr", "-p", ".", "-c", "config"],
  });
}

/** Runs a proxy in a folder of its own until the test `t` ends. `caFile` is relative to that folder. */
async function startProxy(t, url, config, { path, args, caFile }) {
  const cwd = temporaryDirectory();
  writeFileSync(join(cwd, "config"), config);
  const env = { HOME: cwd, XDG_CONFIG_HOME: cwd, XDG_DATA_HOME: cwd };
  const program = startProgram(t, { ...unpackedCommand(path, args, env), cwd }, "SIGKILL");

  // The proxy answers this path itself, so what stands behind it sees no request.
  const proxyIfReady = async () => {
    const file = caFile && resolve(cwd, caFile);
    const proxy = { url, caFile: file, ca: file && readFileSync(file) };
    return (await request(proxy, "metrics")).status === 404 && proxy;
  };
  return program.until("answers", () => proxyIfReady().catch(() => false));
}
