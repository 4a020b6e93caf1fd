// Crowds that cover 30% of a square. Their numbers are floats, which is what Rapier takes.

/** @typedef {{ x: Float64Array, y: Float64Array, r: Float64Array }} Crowd */

/** The radius for a random number in [0, 1). @type {Record<string, (u: number) => number>} */
export const scenes = {
  uniform: () => 0.5,
  mixed: (u) => 0.5 / Math.sqrt(1 - u * (1 - 1e-6)),
};

/**
 * @param {string} scene
 * @param {number} length
 * @param {number} seed
 * @returns {Crowd}
 */
export function crowd(scene, length, seed) {
  // A stream of one multiplier, whose seeds are set far apart.
  let state = (seed * 987654321) % 2147483647;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const r = Float64Array.from({ length }, () => Math.fround(scenes[scene](random())));
  const side = Math.sqrt(r.reduce((area, radius) => area + Math.PI * radius ** 2, 0) / 0.3);
  const place = () => Float64Array.from({ length }, () => Math.fround(random() * side));
  return { x: place(), y: place(), r };
}
