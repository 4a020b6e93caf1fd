// What is drawn, and where.

import assert from "node:assert/strict";
import { test } from "node:test";

import { presets } from "../../site/state.js";
import {
  assertDrawnAt,
  boxOf,
  desktop,
  go,
  headOn,
  locate,
  phone,
  says,
  screenshot,
  slide,
  texts,
  visit,
} from "../browser.js";

test("ghosts, roots, the triangle and the working follow the circles", () =>
  visit(headOn, desktop, async (page) => {
    const at = await locate(page);
    await assertDrawnAt(page, "#plane .ghost.enter", at(7, 0));
    await assertDrawnAt(page, "#plane .ghost.exit", at(13, 0));
    assert.deepEqual(await texts(page, "#graph .event"), ["3.5", "6.5"]);
    await says(page, "working", /= 4b = .*= −40c = .*= 91D = .*= 144.*\(40 ± 12\) \/ 8/);
    await says(page, "working", /t = 3.5 and 6.5$/);
    await page.click("#to-enter");
    await says(page, "moment", /^At t = 3.5 they are touching/);
    await assertDrawnAt(page, ".disc.a", at(7, 0));
    await slide(page, 5);
    await says(page, "moment", /^At t = 5 they are overlapping/);

    await go(page, "#a=0,0,1&b=3,4,4");
    await says(page, "headline", "They touch now");
    assert.deepEqual(await texts(page, ".side"), ["5", "3", "4"]);
  }));

test("the key has the dashes of each ghost", () =>
  visit(headOn, desktop, async (page) => {
    const dashes = (circle) => getComputedStyle(circle).strokeDasharray;
    const key = await page.$$eval("#key li", (items) =>
      items.map((item) => [
        item.textContent,
        getComputedStyle(item.querySelector("circle")).strokeDasharray,
      ]),
    );
    const meaning = (pattern) => key.filter(([, other]) => other === pattern).map(([text]) => text);
    assert.deepEqual(meaning(await page.$eval("#plane .enter", dashes)), ["as they meet"]);
    assert.deepEqual(meaning(await page.$eval("#plane .exit", dashes)), ["as they part"]);
  }));

async function assertBothInPicture(page) {
  const plane = await boxOf(page, "#plane");
  for (const disc of [".disc.a", ".disc.b"]) {
    const { left, right, top, bottom, width } = await boxOf(page, disc);
    assert.ok(left > plane.left && right < plane.right, `${disc} is off to the side`);
    assert.ok(top > plane.top && bottom < plane.bottom, `${disc} is above or below`);
    assert.ok(width > 10, `${disc} is a speck`);
  }
}

/** The labels and knobs that lie on one another, or beyond the edge of the plane. */
function clashes() {
  const plane = document.getElementById("plane").getBoundingClientRect();
  const marks = document.querySelectorAll(
    "#plane :is(.side, .event, .name, .radius, .velocity, .acceleration):not([hidden])",
  );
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

/** Whether the verdict or its reason runs into a card, or the page is wider than the window. */
function spills() {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
  const meet = (p, q) =>
    p.left < q.right && q.left < p.right && p.top < q.bottom && q.top < p.bottom;
  return (
    document.documentElement.scrollWidth > innerWidth ||
    boxes("#verdict p, #reason").some((text) => boxes(".card").some((card) => meet(text, card)))
  );
}

for (const device of [desktop, phone]) {
  test(`both circles stay in the picture on a ${device.name}, wherever the time takes them`, () =>
    visit("", device, async (page) => {
      for (const hash of ["#a=0,0,1,2,0&b=10,0,1,1.5,0", "#a=0,0,1,0,-2&b=0,-10,1,0,-1.999"]) {
        await go(page, hash);
        for (const button of ["#to-enter", "#to-exit", "#to-start"]) {
          await page.click(button);
          await assertBothInPicture(page);
        }
        await slide(page, await page.$eval("#time", ({ max }) => max));
        await assertBothInPicture(page);
        await go(page, `${hash}&t=16`);
        await assertBothInPicture(page);
      }
    }));

  test(`every preset and the longest verdicts fit a ${device.name}`, () =>
    visit("", device, async (page) => {
      for (const [name, hash] of Object.entries(presets)) {
        await go(page, hash);
        assert.equal(await page.evaluate(spills), false, name);
        assert.deepEqual(await page.evaluate(clashes), [], name);
        assert.equal((await texts(page, "#plane :is(.name, .side)")).length, 5, name);
        assert.equal((await texts(page, "#plane .event")).length > 0, name !== "Overlap", name);
      }
      const extremes = ["#a=0,0,1,1,0&b=1e9,2.5,1", "#a=0,0,1e-9,3,0&b=1e5,0,1e-9"];
      extremes.push("#a=0,0,1e-6,0,4,0,-2&b=0,2,1e-6");
      for (const hash of [...extremes, "#crowd", "#chase"]) {
        await go(page, hash);
        assert.equal(await page.evaluate(spills), false, hash);
      }
    }));

  for (const scheme of ["light", "dark"]) {
    test(`a ${device.name} that prefers ${scheme} gets it`, () =>
      visit("", { ...device, scheme }, async (page) => {
        const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
        assert.equal(Number(colour.match(/\d+/)) < 128, scheme === "dark");
        await screenshot(page, `${device.name}-pair-${scheme}`);
        await go(page, "#crowd");
        await screenshot(page, `${device.name}-crowd-${scheme}`);
      }));
  }
}
