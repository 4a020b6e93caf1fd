// The table of numbers, and the address.

import assert from "node:assert/strict";
import { test } from "node:test";

import { desktop, go, headOn, labelled, numbersOf, phone, says, type, visit } from "../browser.js";

test("typed numbers reach the address, which brings them back", () =>
  visit(headOn, desktop, async (page) => {
    await type(page, "B r", "-1");
    await says(page, "problem", "B's r must not be negative. The page is using 2.");
    await says(page, "headline", "They meet at t = 3.5");
    await type(page, "B r", "2.05");
    await says(page, "problem", "");
    await type(page, "B x", "1e21");
    await page.waitForFunction(() => location.hash.endsWith("b=1e21,0,2.05,0,0"));
    await page.reload();
    await says(page, "headline", "They meet at t = 5e+20");
    assert.deepEqual(await numbersOf(page, "B"), [1e21, 0, 2.05, 0, 0]);
  }));

test("a fraction and a true minus sign are read, and a comma is refused", () =>
  visit(headOn, desktop, async (page) => {
    await type(page, "A vx", "1/2");
    await says(page, "headline", "They meet at t = 14");
    await type(page, "B vx", "−0.2");
    await says(page, "headline", "They meet at t = 10");
    await type(page, "A r", "1,5");
    await says(page, "problem", /^A's r must have no comma.* The page is using 1\.$/);
    await says(page, "headline", "They meet at t = 10");
  }));

test("a phone shows the whole of a dragged number, and marks a longer one as cut", () =>
  visit("#a=-0.375,-100.015625,0.30000000000000004&b=9,0,1", phone, async (page) => {
    const fit = (input) =>
      input.scrollWidth <= input.clientWidth ? "whole" : getComputedStyle(input).textOverflow;
    assert.equal(await page.$eval(labelled("A x"), fit), "whole");
    assert.equal(await page.$eval(labelled("A y"), fit), "whole");
    assert.equal(await page.$eval(labelled("A r"), fit), "ellipsis");
  }));

test("a bad address is explained, and extreme circles are answered", () =>
  visit("#a=<b>,0,1&b=0,0,1", desktop, async (page) => {
    await says(page, "notice", /A's x must be a finite number/);
    for (const [hash, headline] of [
      ["#a=0,0,0&b=0,0,0", "They touch now"],
      ["#a=0,0,1,1,1&b=1,0,1,1,1", "They overlap now"],
      ["#a=0,0,1,-1,0&b=5,0,1", "They parted before t = 0"],
      ["#a=0,0,5e-324&b=1.5e-323,0,5e-324", "They never meet"],
      ["#a=-1e308,0,5e307,1e308,0&b=1e308,0,5e307,-1e308,0&t=9&frames", "They meet at t = 0.5"],
      ["#a=1e17,0,1,1,0&b=2e17,0,1", "They meet at t = 1e+17"],
      ["#a=0,0,1,1,0&b=1e17,2,1", "They graze at t = 1e+17"],
      ["#a=0,0,1,1,0&b=1e+21,0,1", "They meet at t = 1e+21"],
      ["#a=0,0,1,1e-300,0&b=1e100,0,1", "They meet after t = 1e+308"],
    ]) {
      await go(page, hash);
      await says(page, "headline", headline);
      // Only the reason for an error of the textbook's may speak of NaN.
      const text = await page.$eval("#pair", (pair) => pair.innerText);
      assert.doesNotMatch(text, /(?<!made it )NaN|undefined/);
    }
    await says(page, "notice", "");
  }));
