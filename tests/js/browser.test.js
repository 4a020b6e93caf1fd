import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { after, test } from "node:test";

import { examples } from "./manual.js";

const { chromium } = createRequire(`${process.env.CAROM_ROOT}/bindings/js/`)("playwright-core");

const types = { ".html": "text/html", ".js": "text/javascript", ".jsonl": "text/plain" };
const server = createServer((request, response) => {
  const { pathname } = new URL(request.url, "http://localhost");
  readFile(`.${pathname}`).then(
    (body) => response.writeHead(200, { "content-type": types[extname(pathname)] }).end(body),
    () => response.writeHead(404).end(),
  );
});
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
await once(server.listen(0, "127.0.0.1"), "listening");
after(async () => {
  await browser.close();
  server.close();
});

async function open(html) {
  await writeFile("index.html", html);
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
  assert.deepEqual(errors, []);
  return page;
}

for (const { name, code, output } of examples("html")) {
  test(`${name} shows what it says in Chromium`, async () => {
    const page = await open(code);
    assert.equal(await page.innerText("body"), output.trim());
  });
}

test("Chromium gives the native bits and Carom's errors, with no leave to eval", async () => {
  const page = await open(`
    <meta http-equiv="Content-Security-Policy"
          content="script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'">
    <script type="importmap">{"imports": {"carom": "./node_modules/carom/dist/carom.js"}}</script>
    <script type="module">
      import { collides } from "carom";
      import { parseCases, replay } from "./replay.js";
      const text = fetch("cases.jsonl").then((response) => response.text());
      window.outcome = text.then(parseCases).then(replay);
      try {
        collides({ x: 0, y: 0, r: 1 }, { x: 0, y: 0, r: -1 });
      } catch (error) {
        document.title = String(error);
      }
    </script>`);
  const { compared, wrong } = await page.evaluate(() => globalThis.outcome);
  assert.deepEqual(wrong, []);
  assert.ok(compared > 25_000);
  assert.equal(await page.title(), "InvalidInput: b.r is negative");
});
