// Serves the site that SITE names, and opens it in the browser that CHROMIUM names.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const desktop = { viewport: { width: 1200, height: 900 } };
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

let server, origin, browser;

before(async () => {
  const script = fileURLToPath(new URL("../serve.js", import.meta.url));
  server = spawn(process.execPath, [script, process.env.SITE, "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  origin = String(await once(server.stdout, "data")).trim();
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic"],
  });
});

after(async () => {
  server?.kill();
  await browser?.close();
});

/** Runs `use` on a new page, which must log no error and fetch nothing from elsewhere. */
export async function visit(hash, device, use) {
  const page = await browser.newPage(device);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
  try {
    await page.goto(origin + hash);
    await page.locator("main:not([hidden])").waitFor();
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}

/** Follows an address within the page, and waits until it has been drawn. */
export function go(page, hash) {
  return page.evaluate(async (next) => {
    const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
    location.hash = next;
    await changed;
  }, hash);
}

/** Waits for the element to have this text, so that a failure shows what it has instead. */
export async function says(page, id, expected) {
  const element = page.locator(`#${id}`);
  const arrived = element.filter({ hasText: expected }).waitFor({ state: "attached" });
  await arrived.catch(() => {});
  (expected instanceof RegExp ? assert.match : assert.equal)(await element.textContent(), expected);
}

export async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function dragByMouse(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

export async function dragByTouch(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  await touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await touch("touchMove", to);
  await touch("touchEnd");
}
