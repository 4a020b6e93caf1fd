// Uses the playground as a person would. Each expected figure has a closed form.

import assert from "node:assert/strict";
import { test } from "node:test";

import { presets } from "../site/state.js";
import { desktop, dragByMouse, dragByTouch, go, middle, phone, says, visit } from "./browser.js";

/** The centres are 10 apart and the radii add up to 3: they meet at 7/2 and part at 13/2. */
const headOn = "#a=0,0,1,2,0&b=10,0,2,0,0";

const handle = (page, name) => page.getByLabel(name, { exact: true });
const typed = async (page, name) => Number(await handle(page, name).inputValue());
const click = (page, name) => page.getByText(name, { exact: true }).first().click();

/** From the plane to the screen, going by where the circles of `headOn` are drawn. */
async function locate(page) {
  const [a, b] = [await middle(page.locator(".disc.a")), await middle(page.locator(".disc.b"))];
  const unit = (b.x - a.x) / 10;
  return (x, y) => ({ x: a.x + x * unit, y: a.y - y * unit });
}

async function assertDrawnAt(locator, place) {
  const { x, y } = await middle(locator);
  assert.ok(Math.hypot(x - place.x, y - place.y) < 1, `${x}, ${y} is not ${place.x}, ${place.y}`);
}

for (const [means, device, drag] of [
  ["mouse", desktop, dragByMouse],
  ["touch", phone, dragByTouch],
]) {
  test(`dragging by ${means} changes a centre, a radius and a velocity`, () =>
    visit(headOn, device, async (page) => {
      let at = await locate(page);
      await drag(page, at(10, 0), at(10, 3));
      await says(page, "headline", "They graze at t = 5");

      await go(page, "#a=0,0,1,2,0&b=10,0,2");
      at = await locate(page);
      const knob = await middle(handle(page, "B's radius"));
      const outward = Math.SQRT1_2;
      const [origin, step] = [at(0, 0), at(-outward, -outward)];
      await drag(page, knob, { x: knob.x + step.x - origin.x, y: knob.y + step.y - origin.y });
      await says(page, "headline", "They meet at t = 3");

      await go(page, "#a=0,0,1,2,0&b=10,0,2,0,0&t=0");
      at = await locate(page);
      await drag(page, await middle(handle(page, "A's velocity")), at(4, 0));
      await says(page, "headline", "They meet at t = 1.75");

      // At t = 2 the slider has taken A to (4, 0), and it can be picked up there.
      await go(page, `${headOn}&t=2`);
      await drag(page, at(4, 0), at(4, 3));
      await says(page, "headline", "They graze at t = 5");
      await assertDrawnAt(page.locator(".disc.a"), at(4, 3));
      assert.equal(await page.evaluate(() => scrollY), 0);
    }));
}

test("the keyboard reaches and moves every handle, and the time", () =>
  visit(headOn, desktop, async (page) => {
    await page.getByText("Textbook error").focus();
    for (const name of ["A", "B"]) {
      for (const field of ["x", "r", "vx"]) {
        const before = await typed(page, `${name} ${field}`);
        await page.keyboard.press("Tab");
        await page.keyboard.press("ArrowRight");
        assert.equal(await typed(page, `${name} ${field}`), before + 0.125);
      }
    }
    // The gap is now 6.75, and still closes at 2.
    await says(page, "headline", "They meet at t = 3.375");
    await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowRight");
    await says(page, "moment", /^At t = 0.1 they are separate. The centres are 9.8 apart/);
  }));

test("ghosts, roots, the triangle and the working follow the circles", () =>
  visit(headOn, desktop, async (page) => {
    const at = await locate(page);
    await assertDrawnAt(page.locator(".ghost.enter"), at(7, 0));
    await assertDrawnAt(page.locator(".ghost.exit"), at(13, 0));
    assert.deepEqual(await page.locator("#parabola .event").allTextContents(), ["3.5", "6.5"]);
    await says(page, "working", /= 4b = .*= −40c = .*= 91D = .*= 144.*\(40 ± 12\) \/ 8/);
    await says(page, "working", /t = 3.5 and 6.5$/);
    await click(page, "Meet");
    await says(page, "moment", /^At t = 3.5 they are touching/);
    await assertDrawnAt(page.locator(".disc.a"), at(7, 0));
    await page.getByLabel("Time", { exact: true }).fill("5");
    await says(page, "moment", /^At t = 5 they are overlapping/);

    await go(page, "#a=0,0,1&b=3,4,4");
    await says(page, "headline", "They touch now");
    assert.deepEqual(await page.locator(".side").allTextContents(), ["5", "3", "4"]);
  }));

test("each preset shows what its name says", () =>
  visit("", desktop, async (page) => {
    await click(page, "Graze");
    await says(page, "headline", "They graze at t = 2");
    await click(page, "Missed bullet");
    await says(page, "by-frames", "No hit, which is wrong");
    await says(page, "blunder", "A frame-by-frame test misses it.");
    // 21.25 t² − 68 t + 52.1875 = 0
    await says(page, "headline", "They meet at t = 1.277");
    await click(page, "Textbook error");
    await says(page, "by-textbook", "No hit, which is wrong");
    await says(page, "blunder", "The textbook formula misses it.");
    // One division is correctly rounded, as Carom's times are.
    await says(page, "by-carom", `Hit at t = ${6.1 / 2.9}`);
  }));

test("typed numbers reach the address, which brings them back", () =>
  visit(headOn, desktop, async (page) => {
    await handle(page, "B r").fill("-1");
    await says(page, "problem", "B's r must not be negative.");
    await says(page, "headline", "They meet at t = 3.5");
    await handle(page, "B r").clear();
    await handle(page, "B r").pressSequentially("2.05");
    await says(page, "problem", "");
    await handle(page, "B x").fill("1e21");
    await page.waitForURL(/b=1e21,0,2.05,0,0$/);
    await page.reload();
    await says(page, "headline", "They meet at t = 5e+20");
    assert.equal(await typed(page, "B r"), 2.05);
  }));

test("a bad address is explained, and extreme circles are answered", () =>
  visit("#a=<b>,0,1&b=0,0,1", desktop, async (page) => {
    await says(page, "notice", /A's x must be a finite number/);
    for (const [hash, headline] of [
      ["#a=0,0,0&b=0,0,0", "They touch now"],
      ["#a=0,0,1,1,1&b=1,0,1,1,1", "They overlap now"],
      ["#a=0,0,1,-1,0&b=5,0,1", "They have already parted"],
      ["#a=0,0,5e-324&b=1.5e-323,0,5e-324", "They never meet"],
      ["#a=-1e308,0,5e307,1e308,0&b=1e308,0,5e307,-1e308,0&t=9&frames", "They meet at t = 0.5"],
      ["#a=1e17,0,1,1,0&b=2e17,0,1", "They meet at t = 1e+17"],
      ["#a=0,0,1,1,0&b=1e17,2,1", "They graze at t = 1e+17"],
    ]) {
      await go(page, hash);
      await says(page, "headline", headline);
      assert.doesNotMatch(await page.locator("#pair").innerText(), /NaN|undefined/);
    }
    await says(page, "notice", "");
  }));

test("the crowd moves, and lights the circles that a plain sweep finds colliding", () =>
  visit("#crowd", { ...desktop, reducedMotion: "reduce" }, async (page) => {
    await says(page, "crowd-size", "20,000");
    await says(page, "crowd-time", /^\d+\.\d ms$/);
    const { pairs, wronglyLit } = await page.evaluate(async () => {
      const { circles, lit } = await import("./crowd.js");
      const { x, y, r } = circles;
      const order = [...x.keys()].sort((i, j) => x[i] - x[j]);
      const widest = 2 * Math.max(...r);
      const colliding = [];
      order.forEach((i, place) => {
        for (let j; (j = order[++place]) !== undefined && x[j] - x[i] <= widest; ) {
          if (Math.hypot(x[j] - x[i], y[j] - y[i]) <= r[i] + r[j]) colliding.push(i, j);
        }
      });
      const expected = new Set(colliding);
      const wronglyLit = order.filter((i) => Boolean(lit[i]) !== expected.has(i));
      return { pairs: colliding.length / 2, wronglyLit };
    });
    await says(page, "crowd-pairs", pairs.toLocaleString("en"));
    assert.deepEqual(wronglyLit, []);

    const paint = () =>
      page.locator("canvas").evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, 300, 300);
        const reds = data.filter((_, i) => i % 4 === 0 && data[i + 3] > 150 && data[i + 2] < 50);
        return { lit: reds.length, sum: data.reduce((sum, value, i) => sum + value * i) };
      });
    const still = await paint();
    assert.ok(still.lit > 1000);
    assert.deepEqual(await paint(), still);
    await page.locator("#pause").press("Enter");
    await page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    await page.locator("#pause").press("Enter");
    assert.notEqual((await paint()).sum, still.sum);
  }));

/** The labels and knobs that lie on one another, or beyond the edge of the plane. */
function clashes() {
  const plane = document.getElementById("plane").getBoundingClientRect();
  const marks = document.querySelectorAll("#plane :is(.side, .event, .name, .radius, .velocity)");
  const boxes = [...marks].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    // A handle is larger than its knob, and a line of text is taller than its letters.
    const [across, down] = element.ariaLabel ? [7, 7] : [width / 2, 6];
    const name = element.ariaLabel ?? element.textContent;
    return { name, x: x + width / 2, y: y + height / 2, across, down };
  });
  return boxes
    .filter(
      (p) =>
        Math.min(p.x - plane.left, plane.right - p.x) < p.across ||
        Math.min(p.y - plane.top, plane.bottom - p.y) < p.down ||
        boxes.some(
          (q) =>
            p !== q &&
            Math.abs(p.x - q.x) < p.across + q.across &&
            Math.abs(p.y - q.y) < p.down + q.down,
        ),
    )
    .map(({ name }) => name);
}

for (const [name, device] of Object.entries({ desktop, phone })) {
  test(`every preset and the crowd fit a ${name}, in light and dark`, () =>
    visit("", { ...device, reducedMotion: "reduce" }, async (page) => {
      for (const [view, hash] of Object.entries({ ...presets, crowd: "#crowd" })) {
        await go(page, hash);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        assert.equal(width, device.viewport.width);
        if (view !== "crowd") {
          assert.deepEqual(await page.evaluate(clashes), []);
          assert.equal(await page.locator("#plane :is(.name, .side)").count(), 5);
          assert.ok((await page.locator("#plane .event").count()) > 0);
        }
        if (view !== "crowd" && view !== "Collision") continue;
        for (const colorScheme of ["light", "dark"]) {
          await page.emulateMedia({ colorScheme });
          const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
          assert.equal(Number(colour.match(/\d+/)) < 128, colorScheme === "dark");
          const path = `${process.env.SITE}-screenshots/${name}-${view}-${colorScheme}.png`;
          await page.screenshot({ path, fullPage: true });
        }
      }
    }));
}
