// Each way in which the textbook formula goes wrong gets its own reason.

import assert from "node:assert/strict";
import { test } from "node:test";

import { textbookReason } from "../site/reason.js";
import { fromAddress } from "../site/state.js";

/** Each has the circles, the start of the reason, and the true first root if that is needed. */
const cases = {
  // D = 4 vx² (R² − y²), with R = y.
  "a graze lost to rounding": [
    "#a=-6.1,3,1,2.9,0&b=0,0,2",
    "The discriminant is exactly 0, and rounding made it −2.3e−13, so the formula finds no root.",
  ],
  "a root made by rounding": [
    "#a=0,0,1,1,0&b=1e9,2.5,1",
    "The discriminant is exactly −9, and rounding made it 0, so the formula finds a root where",
  ],
  // c = y²
  "a gap lost to rounding": [
    "#a=0,0,1&b=2,1e-9,1",
    "The term c is about 1e−18, and rounding made it 0, so the formula has them in contact",
  ],
  // c = 3² − 2², times the square of the scale.
  "a gap lost to underflow": [
    "#a=0,0,1e-200&b=3e-200,0,1e-200",
    "The term c is about 5e−400, and underflow made it 0, so the formula has them in contact",
  ],
  // c = 1² − 2², times the square of the scale.
  "an overlap lost to overflow": [
    "#a=0,0,1e200&b=1e200,0,1e200",
    "The term c is about −3e+400, and overflow made it NaN, so the formula does not see that",
  ],
  // D = 4 vx² R²
  "a discriminant lost to overflow": [
    "#a=0,0,1,1e200,0&b=10,0,1",
    "The discriminant is about 1.6e+401, and overflow made it NaN, so the formula finds no root.",
  ],
  // b = −2 x vx
  "an approach lost to underflow": [
    "#a=0,0,0,1e-300,0&b=1e-100,0,0",
    "The term b is about −2e−400, and underflow made it 0, so the formula does not see them",
  ],
  // The root is (x − R) / vx, but vx² is 0 in doubles.
  "a root lost to underflow": [
    "#a=0,0,1,1e-200,0&b=10,0,1",
    "The first root is 8e+200, and underflow made it ∞.",
    8e200,
  ],
  // b² is 4e308, while 4ac is less than a tenth of that.
  "a root lost to overflow": [
    "#a=0,0,99,1e152,0&b=100,0,0",
    "The first root is 1e−152, and overflow made it −∞.",
    1e-152,
  ],
};

for (const [name, [hash, expected, enter]] of Object.entries(cases)) {
  test(`the reason is given for ${name}`, () => {
    const { a, b } = fromAddress(hash);
    assert.equal(textbookReason(a, b, enter).slice(0, expected.length), expected);
  });
}
