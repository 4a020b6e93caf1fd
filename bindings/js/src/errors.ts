// The errors that the package throws.

/** Its message names the element, the field and the cause: "circles[7].r is negative". */
export class InvalidInput extends Error {
  override name = "InvalidInput";
}

/** A search or a crowd's step found more than its `maxPairs` or `maxEncounters`. */
export class TooManyPairs extends Error {
  override name = "TooManyPairs";
}
