// An HTTPS proxy on loopback, with a certificate of its own.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:https";
import { join } from "node:path";

export function certify(folder) {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(folder, name));
  const flags = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -days 1 -subj /CN=127.0.0.1
    -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE`;
  execFileSync("openssl", [...flags.split(/\s+/), "-keyout", key, "-out", cert], { stdio: "pipe" });
  return { key: readFileSync(key), cert: readFileSync(cert), file: cert };
}

/** Set `headers` to add to each reply, and `sockets` to false to pass no WebSocket. */
export async function httpsProxy({ key, cert }, target) {
  const proxy = { headers: {}, sockets: true };
  const server = createServer({ key, cert }, (incoming, outgoing) => {
    const forward = request(
      target + incoming.url,
      { method: incoming.method, headers: incoming.headers },
      (reply) => {
        reply.pipe(outgoing.writeHead(reply.statusCode, { ...reply.headers, ...proxy.headers }));
      },
    );
    incoming.pipe(forward).on("error", () => outgoing.writeHead(502).end());
  });
  server.on("upgrade", (incoming, socket) => {
    const answer = (status) => socket.end(`HTTP/1.1 ${status} -\r\ncontent-length: 0\r\n\r\n`);
    request(target + incoming.url, { headers: proxy.sockets ? incoming.headers : {} })
      .on("response", (reply) => answer(reply.resume().statusCode))
      .on("upgrade", (reply, upstream) => upstream.destroy() && answer(reply.statusCode))
      .end();
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return Object.assign(proxy, { url: `https://127.0.0.1:${server.address().port}` });
}
