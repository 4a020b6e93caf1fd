// What the queries of an Index and of a World have in common.
import { putEach, type Type } from "./layout.js";
import { checkNames } from "./options.js";
import { filterFields } from "./views.js";

/**
 * How many results a query first has room for. One with more is run again. It is a judgement: few
 * queries find more, and this many still fit in the stack that `borrow` lends from.
 */
export const usualCount = 256;

/**
 * Makes a function that gives the address of the options that all queries have, and of `more`.
 * `ignored` is the type of what they may ignore.
 */
export function filtering(
  ignored: Type<unknown>,
  putOptions: (changes: unknown) => number,
  more: string[],
) {
  const names = [...filterFields, "ignore", ...more, "holdStill"];
  return (options: { readonly ignore?: readonly unknown[] } | undefined): number => {
    if (options === undefined) return 0;
    checkNames(options, names);
    const { ignore = [] } = options;
    const first = putEach(ignored, ignore, "options.ignore");
    return putOptions({ ...options, ignore: first, ignoreCount: ignore.length });
  };
}
