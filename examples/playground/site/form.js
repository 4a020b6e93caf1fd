// The table in which the circles' numbers are typed.

import { byId, html, write } from "./dom.js";
import { fields, names, readNumber } from "./state.js";

/** @import { Mover, State } from "./state.js" */

/**
 * Returns a function that fills the table in.
 * @param {(name: "a" | "b", part: Partial<Mover>) => void} change
 */
export function addForm(change) {
  /** @type {HTMLInputElement | undefined} */
  let typing;
  const cells = names.flatMap((name) => {
    const row = byId("numbers", HTMLTableElement).insertRow();
    row.className = name;
    row.append(html("th", { scope: "row", textContent: name.toUpperCase() }));
    return fields.map((field) => {
      const ariaLabel = `${name.toUpperCase()} ${field}`;
      const input = html("input", { type: "number", step: "any", ariaLabel });
      row.insertCell().append(input);
      input.addEventListener("input", () => {
        typing = input;
        try {
          change(name, { [field]: readNumber(input.value, field, name) });
        } catch (error) {
          if (!(error instanceof RangeError)) throw error;
          input.ariaInvalid = "true";
          write("problem", error.message);
        } finally {
          typing = undefined;
        }
      });
      return { name, field, input };
    });
  });
  return (/** @type {State} */ state) => {
    write("problem", "");
    for (const { name, field, input } of cells) {
      input.ariaInvalid = null;
      // Rewriting a number that is being typed would turn "1.0" into "1" on its way to "1.05".
      if (input !== typing) input.value = String(state[name][field]);
    }
  };
}
