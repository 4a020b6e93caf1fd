import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** The blocks of code in this language in the docs, each with the output that follows it. */
export function examples(language) {
  const blocks = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`\n(?:\n\`\`\`output\n(.*?)^\`\`\`)?`, "gms");
  const found = ["README.md", "bindings/js/README.md", "docs/javascript.md"].flatMap((page) => {
    const text = readFileSync(`${process.env.CAROM_ROOT}/${page}`, "utf8");
    return [...text.matchAll(blocks)].map(([, code, output], i) => {
      return { name: `${language} example ${i + 1} of ${page}`, code, output };
    });
  });
  assert.ok(found.length > 0);
  return found;
}
