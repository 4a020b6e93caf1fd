// The table in which the circles' numbers are typed.

import { byId, html, write } from "./dom.js";
import { inFull } from "./numbers.js";
import { readTyped } from "./reading.js";
import { fields, names } from "./state.js";

/** @import { Mover, State } from "./state.js" */

/**
 * Returns a function that fills the table in.
 * @param {() => State} current
 * @param {(name: "a" | "b", mover: Mover) => void} change
 */
export function addForm(current, change) {
  /** @type {HTMLInputElement | undefined} */
  let typing;
  const cells = fields.flatMap((field) => {
    const row = byId("numbers", HTMLTableElement).insertRow();
    row.append(html("th", { scope: "row", textContent: field }));
    return names.map((name) => {
      // An input of type "number" drops the characters that it does not know, so "1/2" would be 12.
      const input = html("input", {
        type: "text",
        ariaLabel: `${name.toUpperCase()} ${field}`,
        autocomplete: "off",
        spellcheck: false,
      });
      row.insertCell().append(input);
      input.addEventListener("input", () => {
        const mover = current()[name];
        typing = input;
        try {
          change(name, { ...mover, [field]: readTyped(input.value, field, name) });
        } catch (error) {
          if (!(error instanceof RangeError)) throw error;
          input.ariaInvalid = "true";
          write("problem", `${error.message} The page is using ${inFull(mover[field])}.`);
        } finally {
          typing = undefined;
        }
      });
      return { name, field, input };
    });
  });
  return () => {
    write("problem", "");
    for (const { name, field, input } of cells) {
      input.ariaInvalid = null;
      // Rewriting a number that is being typed would turn "1.0" into "1" on its way to "1.05".
      if (input !== typing) input.value = String(current()[name][field]);
    }
  };
}
