// Circles that accelerate. Each expected figure has a closed form.

import assert from "node:assert/strict";
import { test } from "node:test";

import { presets } from "../../site/state.js";
import {
  assertDrawnAt,
  desktop,
  dragByMouse,
  dragByTouch,
  go,
  headOn,
  labelled,
  locate,
  middle,
  numbersOf,
  phone,
  says,
  screenshot,
  texts,
  type,
  visit,
} from "../browser.js";

const count = async (page, selector) => (await page.$$(selector)).length;

for (const device of [desktop, phone]) {
  test(`a thrown ball meets its target twice on a ${device.name}`, () =>
    visit(presets["Thrown ball"], device, async (page) => {
      await says(page, "headline", "They meet at t = 1");
      await says(page, "detail", "They part at t = 2. They meet again from t = 5 to 6.");
      await says(page, "formula", "|d + v·t + g·t²/2|² − R² ≤ 0");
      await says(page, "working", /= 1c₃.*= −14c₂.*= 65c₁.*= −112c₀.*= 60.*t = 1, 2, 5 and 6$/);
      assert.deepEqual(await texts(page, "#graph .event"), ["1", "2", "5", "6"]);
      assert.equal(await count(page, "#graph .during"), 2);
      assert.equal(await count(page, "#plane .ghost"), 4);
      assert.equal(await count(page, "#plane .point"), 2);
      await screenshot(page, `${device.name}-thrown`);
      for (const [button, time] of [
        ["enter", 1],
        ["enter", 5],
        ["exit", 6],
        ["exit", 2],
      ]) {
        await page.click(`#to-${button}`);
        await says(page, "moment", new RegExp(`^At t = ${time} they are touching.* are 5 apart`));
      }
    }));
}

for (const [means, device, drag] of [
  ["mouse", desktop, dragByMouse],
  ["touch", phone, dragByTouch],
]) {
  test(`an acceleration can be dragged by ${means}`, () =>
    visit("#a=0,0,1,0,0,0,-3&b=10,0,2", device, async (page) => {
      const at = await locate(page);
      await assertDrawnAt(page, ".acceleration.a", at(0, -3));
      await drag(page, await middle(page, ".acceleration.a"), at(3.5, 0));
      // 3.5 t² / 2 = 7
      await says(page, "headline", "They meet at t = 2");
    }));
}

test("a typed acceleration reaches the address, and the keys can take it through 0", () =>
  visit(headOn, desktop, async (page) => {
    await type(page, "A ax", "12");
    // 2 t + 6 t² = 7
    await says(page, "headline", "They meet at t = 0.9262");
    await page.waitForFunction(() => location.hash === "#a=0,0,1,2,0,12,0&b=10,0,2,0,0");
    await type(page, "A ax", "1/8");
    await page.focus(labelled("A's acceleration"));
    await page.keyboard.press("ArrowLeft");
    await says(page, "formula", "|d + v·t|² − R² ≤ 0");
    await page.keyboard.press("ArrowLeft");
    assert.ok((await numbersOf(page, "A"))[5] < 0);
  }));

test("equal accelerations cancel, but still bend the paths", () =>
  visit("#a=0,0,1,2,0,0,-0.5&b=10,0,2,0,0,0,-0.5", desktop, async (page) => {
    const at = await locate(page);
    await says(page, "by-textbook", "Hit at t = 3.5");
    await says(page, "working", /both have \(0, −0.5\), which cancels.*t = 3.5 and 6.5$/);
    await assertDrawnAt(page, "#plane .point", at(8, -3.0625));
  }));

test("grazes, starts in contact and extremes get their own words", () =>
  visit("", desktop, async (page) => {
    // The ball's height is 4 t − t².
    const ball = "#a=0,0,1,0,4,0,-2";
    for (const [hash, headline, detail] of [
      [`${ball}&b=0,6,1`, "They graze at t = 2", "They touch for one instant."],
      [`${ball}&b=0,7,1`, "They never meet", "The least gap is 1, at t = 2."],
      [`${ball}&b=0,-2,1`, "They touch now", /^They part at t = 0\. .* from t = 4 to 4\.828\.$/],
      [`${ball}&b=0,1,1`, "They overlap now", /part at t = 1\. .* from t = 3 to 4\.236\.$/],
      ["#a=-2,-3,0,1,4,0,-2&b=0,0,0", "They never meet", /^The least gap is 0\.866, at t = 1\.293/],
      ["#a=0,0,0,0,4,0,-2&b=0,3,0", "They graze at t = 1", /They graze again at t = 3\.$/],
      ["#a=0,0,1,0,0,2e-300,0&b=1e300,0,1", "They meet at t = 1e+300", "They part a hair later."],
      ["#a=0,0,1,0,0,1e308,0&b=1e308,0,1,0,0,-1e308,0&frames", "They meet at t = 1", /hair/],
    ]) {
      await go(page, hash);
      await says(page, "headline", headline);
      await says(page, "detail", detail);
      assert.doesNotMatch(await page.$eval("#pair", (pair) => pair.innerText), /NaN|undefined/);
    }
    await go(page, `${ball}&b=0,2,1&t=2`);
    await says(page, "moment", /^At t = 2 they are touching/);
  }));

test("a wrong time from Ferrari's formula is set beside the true one", () =>
  visit("#a=0,0,1,0,0,2,0&b=1e10,0,1", desktop, async (page) => {
    // t² = 1e10 − 2, and one square root is correctly rounded, as Carom's times are.
    await says(page, "by-carom", `Hit at t = ${Math.sqrt(1e10 - 2)}`);
    await says(page, "textbook-reason", /^The first root is 99999\.99999, and Ferrari's formula/);
  }));
