import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = { ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * A static host that serves the site below its root, lets browsers cache it for an hour, and
 * redirects index.html to its folder, as many do. It sends gzip, after awaiting `beforeSending`
 * with the size.
 */
export async function host(site, beforeSending = () => {}) {
  const server = createServer(async ({ url }, response) => {
    if (url.endsWith("/index.html")) return response.writeHead(308, { location: "./" }).end();
    const file = join(site, url.replace("/games/", "").replace(/(^|\/)$/, "/index.html"));
    const body = await readFile(file).then(gzipSync, () => null);
    await beforeSending(body?.length ?? 0);
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(file)] ?? "text/html",
      "content-encoding": "gzip",
      "cache-control": "max-age=3600",
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/games/`, stop };
}
