// What the page says. Each expected figure has a closed form.

import assert from "node:assert/strict";
import { test } from "node:test";

import { desktop, go, says, texts, type, visit } from "../browser.js";

const choose = (page, preset) => page.click(`#presets ::-p-text(${preset})`);

test("each preset shows what its name says", () =>
  visit("", desktop, async (page) => {
    await choose(page, "Overlap");
    await says(page, "headline", "They overlap now");
    await says(page, "working", /√\(3² \+ 2²\) = √13 ≈ 3\.606 < 5/);
    await choose(page, "Graze");
    await says(page, "headline", "They graze at t = 2");
    await choose(page, "Missed bullet");
    await says(page, "by-frames", "No hit, which is wrong");
    await says(page, "blunder", "A frame-by-frame test misses it.");
    // 21.25 t² − 68 t + 52.1875 = 0
    await says(page, "headline", "They meet at t = 1.277");
    await says(page, "reason", "");
    await choose(page, "Textbook error");
    await says(page, "by-textbook", "No hit, which is wrong");
    await says(page, "blunder", "The textbook formula misses it.");
    await says(page, "reason", /^The discriminant is exactly 0, and rounding made it −2\.3e−13,/);
    // One division is correctly rounded, as Carom's times are.
    await says(page, "by-carom", `Hit at t = ${6.1 / 2.9}`);
  }));

test("a false hit and a wrong time get their reasons", () =>
  visit("#a=0,0,1,1,0&b=1e9,2.5,1", desktop, async (page) => {
    // D = 4 (2² − 2.5²)
    await says(page, "reason", /^The discriminant is exactly −9, and rounding made it 0,/);
    await go(page, "#a=0,0,1,1,0&b=1e9,0,1");
    await says(page, "reason", "");
    const reason = "The first root is 999999998, and rounding made it 1000000000.";
    await says(page, "textbook-reason", reason);
  }));

test("the headline says now only of the time that is drawn, and an edit goes to the start", () =>
  visit("#a=0,0,1,1,0&b=2,0,1,-1,0", desktop, async (page) => {
    await says(page, "headline", "They touch now");
    await page.click("#to-exit");
    await says(page, "headline", "They touch at t = 0");
    assert.deepEqual(await texts(page, ".clock"), ["t = 2"]);
    await type(page, "A vx", "9");
    await says(page, "headline", "They touch now");
    await says(page, "moment", /^At t = 0 they are touching/);
    assert.deepEqual(await texts(page, ".clock"), []);
  }));

test("numbers that differ are shown to differ", () =>
  visit("#a=0,0,1&b=2.0001,0,1", desktop, async (page) => {
    await says(page, "moment", /separate\. The centres are 2\.0001 apart, .* add up to 2\.$/);
    await says(page, "working", /2\.0001 > 2Contact.*2\.0001² \+ 0² − 2² = 0\.0004/);
    assert.deepEqual(await texts(page, ".side"), ["2.0001"]);

    // They meet and part at 500 ∓ 0.002.
    await go(page, "#a=0,0,0.001,1,0&b=500,0,0.001&t=499.997");
    await says(page, "headline", "They meet at t = 499.998");
    await says(page, "detail", "They part at t = 500.002.");
    await says(page, "moment", /^At t = 499\.997 they are separate\. The centres are 0\.003 apart/);
    assert.deepEqual(await texts(page, "#graph .event"), ["499.998", "500.002"]);
  }));
