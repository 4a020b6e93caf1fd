// The crowd, which starts paused as the browser asks for reduced motion.

import assert from "node:assert/strict";
import { test } from "node:test";

import { desktop, says, visit } from "../browser.js";

test("the crowd moves, and lights the circles that a plain sweep finds colliding", () =>
  visit("#crowd", desktop, async (page) => {
    await says(page, "crowd-size", "20,000");
    await says(page, "crowd-time", /^\d+\.\d ms$/);
    const { pairs, wronglyLit } = await page.evaluate(async () => {
      const { circles, lit } = await import("./drift.js");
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
      page.$eval("canvas", (canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, 300, 300);
        const reds = data.filter((_, i) => i % 4 === 0 && data[i + 3] > 150 && data[i + 2] < 50);
        return { lit: reds.length, sum: data.reduce((sum, value, i) => sum + value * i) };
      });
    const still = await paint();
    assert.ok(still.lit > 1000);
    assert.deepEqual(await paint(), still);
    await page.focus("#pause");
    await page.keyboard.press("Enter");
    await page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    await page.keyboard.press("Enter");
    assert.notEqual((await paint()).sum, still.sum);
  }));
