// The chase. It starts paused, so the tests run its ticks themselves, however slow the machine is.

import assert from "node:assert/strict";
import { test } from "node:test";

import { boxOf, desktop, dragByMouse, dragByTouch, drawn, go, phone } from "../browser.js";
import { says, screenshot, visit } from "../browser.js";

/** Runs so many ticks, and gives the target and the circles as they then are. */
const after = (page, ticks) =>
  page.evaluate(async (ticks) => {
    const { advance, circles, target } = await import("./chase.js");
    for (let tick = 0; tick < ticks; tick++) advance(1 / 60);
    document.getElementById("zoom").dispatchEvent(new Event("input"));
    const { x, y, r } = circles;
    return { target, circles: Array.from(x, (_, i) => ({ x: x[i], y: y[i], r: r[i] })) };
  }, ticks);

/** Where a place in the level, which is 180 by 100 and is shown whole, lies on the screen. */
async function locate(page) {
  const { x: left, y: top, width, height } = await boxOf(page, "canvas");
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  const unit = Math.min(long / 180, short / 100);
  return (x, y) => {
    const [across, down] = width > height ? [x - 90, y - 50] : [y - 50, x - 90];
    return { x: left + width / 2 + across * unit, y: top + height / 2 + down * unit };
  };
}

const isNear = (a, b, reach) => Math.hypot(a.x - b.x, a.y - b.y) < reach;
const countNear = (circles, place) => circles.filter((each) => isNear(each, place, 15)).length;
const countOnLeft = (circles) => circles.filter(({ x }) => x < 90).length;

test("the crowd gathers at the mouse, and nobody stays in the shut door or passes it", () =>
  visit("#crowd", desktop, async (page) => {
    await page.click("#to-chase");
    await says(page, "crowd-size", "2,500");
    const place = { x: 110, y: 50 };
    const onScreen = await locate(page);
    await dragByMouse(page, onScreen(20, 20), onScreen(place.x, place.y));
    const start = await after(page, 0);
    assert.ok(isNear(start.target, place, 1));
    const gathered = await after(page, 200);
    assert.ok(countNear(gathered.circles, place) > 3 * countNear(start.circles, place));
    assert.ok(countOnLeft(gathered.circles) < countOnLeft(start.circles) - 100);
    await screenshot(page, "chase-desktop");

    const inDoor = ({ x, r }) => x + r > 88 + 1e-9 && x - r < 92 - 1e-9;
    assert.ok(gathered.circles.some(inDoor));
    await page.click("#door");
    const shut = await after(page, 0);
    const pressed = await after(page, 60);
    assert.deepEqual([...shut.circles, ...pressed.circles].filter(inDoor), []);
    assert.equal(countOnLeft(pressed.circles), countOnLeft(shut.circles));
    await screenshot(page, "chase-shut");

    await go(page, "#crowd");
    await says(page, "crowd-size", "20,000");
  }));

test("a finger and the arrow keys move the target, and Play sets the crowd off", () =>
  visit("#chase", { ...phone, scheme: "dark" }, async (page) => {
    const onScreen = await locate(page);
    const drag = phone.viewport.hasTouch ? dragByTouch : dragByMouse;
    await drag(page, onScreen(160, 80), onScreen(60, 40));
    assert.equal(await page.evaluate("scrollY"), 0);
    assert.ok(isNear((await after(page, 0)).target, { x: 60, y: 40 }, 1));
    // The level is upright here, so down the screen is along its x.
    await page.focus("canvas");
    await page.keyboard.press("ArrowDown");
    const still = await after(page, 150);
    assert.ok(isNear(still.target, { x: 65, y: 40 }, 1));
    await screenshot(page, "chase-phone");

    await page.focus("#pause");
    await page.keyboard.press("Enter");
    await drawn(page);
    await drawn(page);
    assert.notDeepEqual((await after(page, 0)).circles, still.circles);
    await says(page, "crowd-pairs", /^\d,\d{3}$/);
  }));
