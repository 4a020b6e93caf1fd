// The pool table. With reduced motion a shot ends at once, unless Animate is ticked.

import assert from "node:assert/strict";
import { test } from "node:test";

import { boxOf, desktop, dragByTouch, drawn, go, phone } from "../browser.js";
import { says, screenshot, texts, visit } from "../browser.js";

const hashOf = async (page) => (await texts(page, "#pool-hash"))[0];
const addressOf = (page) => page.evaluate("location.hash");

/** Where a place on the table, which is 115 by 65 with its frame, lies on the screen. */
async function locate(page) {
  const { x: left, y: top, width, height } = await boxOf(page, "#pool-canvas");
  const unit = Math.min(Math.max(width, height) / 115, Math.min(width, height) / 65);
  return (x, y) => {
    const [across, down] = width > height ? [x - 50, y - 25] : [y - 25, 50 - x];
    return { x: left + width / 2 + across * unit, y: top + height / 2 + down * unit };
  };
}

test("the address of a game played by mouse and keys replays to the same hash", async () => {
  let address, hash;
  await visit("#crowd", desktop, async (page) => {
    await page.click("#to-table");
    await says(page, "pool-outcome", "Your break.");
    const onScreen = await locate(page);
    const [cushion, apex] = [onScreen(30, 2), onScreen(72, 25.3)];
    await page.mouse.move(cushion.x, cushion.y);
    await says(page, "pool-aim", "Aiming at a cushion.");
    await page.mouse.move(apex.x, apex.y);
    await says(page, "pool-aim", "Aiming at the 1.");
    await page.mouse.click(apex.x, apex.y);
    await says(page, "pool-outcome", /^Shot 1 /);
    const afterBreak = await hashOf(page);

    // This one is gentle, and rolls frame by frame.
    await page.click("#animate");
    await page.focus("#power");
    await page.keyboard.press("Home");
    await page.focus("#pool-canvas");
    for (const key of ["ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
    await says(page, "pool-outcome", /^Shot 2 /);
    [address, hash] = [await addressOf(page), await hashOf(page)];
    assert.match(address, /^#pool=[-\d.,]+;[-\d.,]+$/);
    assert.notEqual(hash, afterBreak);
    await page.click("#undo");
    await says(page, "pool-hash", afterBreak);
    assert.equal(await addressOf(page), address.split(";")[0]);
  });
  await visit(address, desktop, async (page) => {
    await says(page, "pool-hash", hash);
    await screenshot(page, "pool-desktop");
  });
});

test("a finger aims, the button shoots, and a pocketed cue ball comes back", () =>
  visit("#pool", { ...phone, scheme: "dark" }, async (page) => {
    const onScreen = await locate(page);
    const corner = onScreen(0, 0);
    if (phone.viewport.hasTouch) await dragByTouch(page, onScreen(60, 40), corner);
    else await page.mouse.move(corner.x, corner.y);
    await says(page, "pool-aim", "Aiming at a pocket.");
    await says(page, "pool-shots", "0");
    assert.equal(await page.evaluate("scrollY"), 0);
    await page.click("#shoot");
    await says(page, "pool-outcome", "Shot 1 pocketed nothing. Scratch: the cue ball is back.");
    await says(page, "pool-left", "15");
    await drawn(page);
    await screenshot(page, "pool-phone");
    assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
  }));

test("an address that is no game says why, and gives a new rack", () =>
  visit("#pool", desktop, async (page) => {
    const racked = await hashOf(page);
    for (const [address, reason] of [
      ["#pool=100,0;fast,2", /shot 2 must be the two parts of a velocity.*, not "fast,2"/],
      ["#pool=100", /shot 1 must be the two parts of a velocity/],
      ["#pool=300,300", /shot 1 is too fast/],
      ["#pool/100,0", /must begin with #pool=/],
      [`#pool=${Array(501).fill("1,0").join(";")}`, /more than 500 shots/],
    ]) {
      await go(page, address);
      await says(page, "notice", reason);
      assert.equal(await hashOf(page), racked);
    }
  }));
