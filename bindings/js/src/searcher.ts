// The C API's searcher, which the searches among circles and among tracks share.
import { answer } from "./calls.js";
import { u32, type Struct } from "./layout.js";
import { borrowing, wasm } from "./wasm.js";

/** The results that the searcher lends until its next call. */
export interface Lent {
  count: number;
  items: number;
}

/** One searcher serves every search, because its results are copied out at once. */
let searcher = 0;

/** `prepare` gives the arguments that come between the searcher and `out`. */
export function search<Values extends number[]>(
  call: NoInfer<(...values: [number, ...Values, number]) => number>,
  result: Struct<Lent>,
  prepare: () => readonly [...Values],
): Lent {
  return borrowing(() => {
    const values = prepare();
    searcher ||= answer(u32, wasm.carom_searcher_create);
    try {
      return answer(result, (out) => call(searcher, ...values, out));
    } catch (error) {
      // A search that ran out of memory must not keep it all.
      wasm.carom_searcher_destroy(searcher);
      searcher = 0;
      throw error;
    }
  });
}
