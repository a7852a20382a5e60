import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";

/** Serves `server` under `prefix`, and nothing elsewhere. Resolves with the proxy's port. */
export async function startProxy(t, server, prefix) {
  const target = { host: "127.0.0.1", port: server.port };
  const inner = (url) => (url.startsWith(prefix) ? `/${url.slice(prefix.length)}` : undefined);

  const proxy = createServer(({ url, headers }, response) => {
    const path = inner(url);
    if (!path) return response.writeHead(404).end();
    request({ ...target, path, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    }).end();
  });

  proxy.on("upgrade", ({ url, headers }, socket) => {
    const path = inner(url);
    if (!path) return socket.destroy();
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const upstream = connect(target);
    upstream.write(`GET ${path} HTTP/1.1\r\n${lines.join("")}\r\n`);
    pipeline(socket, upstream, socket, () => upstream.destroy());
  });

  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());
  return proxy.address().port;
}
