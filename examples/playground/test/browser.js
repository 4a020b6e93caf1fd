// Serves the site that SITE names, and opens its pages in a browser.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";

import { launch } from "./launch.js";

export const desktop = { name: "desktop", viewport: { width: 1200, height: 900 } };
export const phone = {
  name: "phone",
  viewport: { width: 320, height: 740, hasTouch: process.env.BROWSER !== "firefox" },
};

let server, origin;
const browsers = {};

before(async () => {
  const script = fileURLToPath(new URL("../serve.js", import.meta.url));
  server = spawn(process.execPath, [script, process.env.SITE, "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  origin = String(await once(server.stdout, "data")).trim();
});

after(async () => {
  server?.kill();
  for (const browser of Object.values(browsers)) await browser.close();
});

/** Runs `use` on a new page, which must log no error and fetch nothing from elsewhere. */
export async function visit(hash, { viewport, scheme = "light" }, use) {
  browsers[scheme] ??= await launch(scheme);
  const page = await browsers[scheme].newPage();
  const faults = [];
  try {
    await page.setViewport(viewport);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
    await page.goto(origin + hash);
    await page.waitForSelector("main:not([hidden])");
    await drawn(page);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}

/** Waits for a whole frame, in which the page answers input and any change of size. */
export const drawn = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });

/** Follows an address within the page, and waits until it has been drawn. */
export async function go(page, hash) {
  await page.evaluate(async (next) => {
    const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
    history.replaceState(null, "", "#elsewhere");
    location.hash = next;
    await changed;
    scrollTo(0, 0);
  }, hash);
  await drawn(page);
}

export const texts = (page, selector) =>
  page.$$eval(selector, (elements) => elements.map((element) => element.textContent));

/** Waits for the element to have this text, so that a failure shows what it has instead. */
export async function says(page, id, expected) {
  const pattern = expected instanceof RegExp;
  const has = (id, pattern, wanted) => {
    const text = document.getElementById(id).textContent;
    return pattern ? new RegExp(wanted).test(text) : text === wanted;
  };
  await page.waitForFunction(has, {}, id, pattern, expected.source ?? expected).catch(() => {});
  const [text] = await texts(page, `#${id}`);
  (pattern ? assert.match : assert.equal)(text, expected);
}

export const labelled = (name) => `[aria-label="${name}"]`;

/** The circle's x, y, r, vx and vy as the table shows them, and ax and ay unless both are 0. */
export async function numbersOf(page, name) {
  const read = (inputs) => inputs.map(({ value }) => +value);
  const numbers = await page.$$eval(`input[aria-label^="${name} "]`, read);
  return numbers[5] === 0 && numbers[6] === 0 ? numbers.slice(0, 5) : numbers;
}

export const boxOf = (page, selector) =>
  page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

export async function middle(page, selector) {
  const { x, y, width, height } = await boxOf(page, selector);
  return { x: x + width / 2, y: y + height / 2 };
}

export async function assertDrawnAt(page, selector, place) {
  const { x, y } = await middle(page, selector);
  assert.ok(Math.hypot(x - place.x, y - place.y) < 1, `${x}, ${y} is not ${place.x}, ${place.y}`);
}

/** The centres are 10 apart and the radii add up to 3: they meet at 7/2 and part at 13/2. */
export const headOn = "#a=0,0,1,2,0&b=10,0,2,0,0";

/** From the plane to the screen, going by where the circles of `headOn` are drawn. */
export async function locate(page) {
  const [a, b] = [await middle(page, ".centre.a"), await middle(page, ".centre.b")];
  const unit = (b.x - a.x) / 10;
  return (x, y) => ({ x: a.x + x * unit, y: a.y - y * unit });
}

/** Replaces the text of a box in the table, key by key. */
export async function type(page, name, text) {
  await page.focus(labelled(name));
  await page.$eval(labelled(name), (input) => input.select());
  await page.keyboard.type(text);
}

/** Moves the time slider. */
export const slide = (page, time) =>
  page.$eval(
    "#time",
    (slider, value) => Object.assign(slider, { value }).dispatchEvent(new Event("input")),
    time,
  );

export async function dragByMouse(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await drawn(page);
}

export async function dragByTouch(page, from, to) {
  const finger = await page.touchscreen.touchStart(from.x, from.y);
  await finger.move((from.x + to.x) / 2, (from.y + to.y) / 2);
  await finger.move(to.x, to.y);
  await finger.end();
  await drawn(page);
}

export const screenshot = (page, name) =>
  page.screenshot({
    path: `${process.env.SITE}-screenshots/${process.env.BROWSER}-${name}.png`,
    fullPage: true,
  });
