// Serves a folder on loopback: node serve.js FOLDER PORT. Port 0 takes any that is free.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string | undefined>} */
const types = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

const [folder, port] = process.argv.slice(2);
// Only these are served, so no address can name a file outside the folder.
const names = new Set(readdirSync(folder, { recursive: true, encoding: "utf8" }));

const server = createServer((request, response) => {
  const name = (request.url ?? "").replace(/^\/|\?.*/g, "") || "index.html";
  const type = types[extname(name)];
  if (!type || !names.has(name)) {
    response.writeHead(404).end("Not found\n");
    return;
  }
  response.writeHead(200, { "content-type": `${type}; charset=utf-8` });
  response.end(readFileSync(join(folder, name)));
});

server.on("error", ({ message }) => {
  console.error(`Cannot serve the playground: ${message}. Try another --port.`);
  process.exit(1);
});

server.listen(Number(port), "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${address.port}/`);
});
