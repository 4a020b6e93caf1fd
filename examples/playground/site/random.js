/** Numbers from 0 to 1 that are the same on every visit, so that times can be compared. */
export function seededRandom() {
  let seed = 1;
  return () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
}
