// Dragging and the arrow keys. Each expected figure has a closed form.

import assert from "node:assert/strict";
import { test } from "node:test";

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
  visit,
} from "../browser.js";

const both = async (page) => [await numbersOf(page, "A"), await numbersOf(page, "B")];

/** In each, a knob would lie on a centre or on another knob if it did not stand off. */
const crowded = [
  "#a=0,0,1,1,0&b=2,0,1,-1,0",
  "#a=0,0,1,2,0&b=2,0,1,-2,0",
  "#a=0,0,2,-1,0&b=2,0,2,1,0",
  "#a=0,0,1&b=0.5,0,1,9,0",
];

for (const [means, device, drag] of [
  ["mouse", desktop, dragByMouse],
  ["touch", phone, dragByTouch],
]) {
  test(`dragging by ${means} changes a centre, a radius and a velocity`, () =>
    visit(headOn, device, async (page) => {
      let at = await locate(page);
      await drag(page, at(10, 0), at(10, 3));
      await says(page, "headline", "They graze at t = 5");

      await go(page, headOn);
      at = await locate(page);
      const knob = await middle(page, ".radius.b");
      const outward = Math.SQRT1_2;
      const [origin, step] = [at(0, 0), at(-outward, -outward)];
      await drag(page, knob, { x: knob.x + step.x - origin.x, y: knob.y + step.y - origin.y });
      await says(page, "headline", "They meet at t = 3");

      await go(page, headOn);
      await drag(page, await middle(page, ".velocity.a"), at(4, 0));
      await says(page, "headline", "They meet at t = 1.75");

      // At t = 2 the slider has taken A to (4, 0), and it can be picked up there.
      await go(page, `${headOn}&t=2`);
      await drag(page, at(4, 0), at(4, 3));
      await says(page, "headline", "They graze at t = 5");
      await assertDrawnAt(page, ".disc.a", at(4, 3));
      assert.equal(await page.evaluate(() => scrollY), 0);
    }));

  // It tests the page's own choice of a handle, which is the same in any browser, and it is slow.
  const once = { skip: process.env.BROWSER === "firefox" && "Chromium runs it" };
  test(`dragging by ${means} changes only what was pressed, however close the rest is`, once, () =>
    visit("", device, async (page) => {
      const fieldsOf = { centre: [0, 1], radius: [2], velocity: [3, 4] };
      for (const hash of crowded) {
        for (const [circle, name] of ["a", "b"].entries()) {
          for (const [part, fields] of Object.entries(fieldsOf)) {
            await go(page, hash);
            const before = await both(page);
            const from = await middle(page, `.${part}.${name}`);
            // A radius changes only if its knob moves toward or away from the centre.
            const centre = await middle(page, `.centre.${name}`);
            const to = part === "radius" ? centre : { x: from.x + 14, y: from.y - 40 };
            await drag(page, from, to);
            const after = await both(page);
            assert.notDeepEqual(after, before, `${name}'s ${part} in ${hash}`);
            for (const field of fields) before[circle][field] = after[circle][field];
            assert.deepEqual(after, before, `${name}'s ${part} in ${hash}`);
          }
        }
      }
    }));

  test(`a slip of a pixel or two by ${means} changes nothing`, () =>
    visit("#a=0.1,0.1,1.1&b=7.3,0.3,0.1,-0.1,0.1", device, async (page) => {
      for (const knob of [".centre.a", ".radius.a", ".velocity.a", ".radius.b", ".velocity.b"]) {
        const from = await middle(page, knob);
        await drag(page, from, { x: from.x + 1, y: from.y + 2 });
      }
      assert.deepEqual(await both(page), [
        [0.1, 0.1, 1.1, 0, 0],
        [7.3, 0.3, 0.1, -0.1, 0.1],
      ]);
    }));
}

test("the keyboard reaches and moves every handle, and the time", () =>
  visit(headOn, desktop, async (page) => {
    await page.focus("#presets a:last-child");
    for (const name of ["A", "B"]) {
      for (const field of [0, 2, 3]) {
        const expected = await numbersOf(page, name);
        expected[field] += 0.125;
        await page.keyboard.press("Tab");
        await page.keyboard.press("ArrowRight");
        assert.deepEqual(await numbersOf(page, name), expected);
      }
    }
    // The gap is now 6.75, and still closes at 2.
    await says(page, "headline", "They meet at t = 3.375");
    await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowRight");
    await says(page, "moment", /^At t = 0.1 they are separate. The centres are 9.8 apart/);
  }));

test("an arrow key goes to the next eighth, and leaves the other axis alone", () =>
  visit("#a=0.1,0.3,1.1,2.1,0.3&b=10,0,2", desktop, async (page) => {
    for (const [part, key, expected] of [
      ["centre", "ArrowRight", [0.125, 0.3, 1.1, 2.1, 0.3]],
      ["centre", "ArrowDown", [0.125, 0.25, 1.1, 2.1, 0.3]],
      ["radius", "ArrowLeft", [0.125, 0.25, 1, 2.1, 0.3]],
      ["velocity", "ArrowUp", [0.125, 0.25, 1, 2.1, 0.375]],
    ]) {
      await page.focus(labelled(`A's ${part}`));
      await page.keyboard.press(key);
      assert.deepEqual(await numbersOf(page, "A"), expected);
    }
    await page.keyboard.down("Shift");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.up("Shift");
    assert.deepEqual(await numbersOf(page, "A"), [0.125, 0.25, 1, 1.125, 0.375]);
  }));
