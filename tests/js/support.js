import assert from "node:assert/strict";

import { InvalidInput } from "carom";

/** The call throws InvalidInput, with a message that begins so. */
export function refused(call, beginning) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof InvalidInput, error);
    assert.equal(error.message.slice(0, beginning.length), beginning);
    return true;
  });
}

/** Seeded whole numbers below `limit`, which every kind of array holds exactly. */
export function integers(count, limit, seed) {
  return Array.from({ length: count }, () => (seed = (seed * 48271) % 2147483647) % limit);
}
