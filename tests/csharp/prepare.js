// Writes what the C# tests need into their project's folder.
//   node prepare.js FOLDER CASES PAGE
//
// cases.bin holds the corpus's cases, for Cases.cs to read. They are not left as JSON because Mono
// does not parse every double to the nearest. Examples.g.cs holds the examples of the page.
import { readFileSync, writeFileSync } from "node:fs";

const [folder, casesFile, pageFile] = process.argv.slice(2);

function encodeCases(text) {
  // No value takes more than nine bytes for each character of its JSON.
  const bytes = Buffer.allocUnsafe(9 * text.length);
  let end = 0;
  function write(value) {
    const tag = (letter) => (end = bytes.writeUInt8(letter.charCodeAt(0), end));
    if (value === null || typeof value === "boolean") {
      tag(String(value));
    } else if (typeof value === "number") {
      end = bytes.writeDoubleLE(value, tag("d"));
    } else if (typeof value === "string") {
      end = bytes.writeUInt8(value.length, tag("s"));
      end += bytes.write(value, end);
    } else if (Array.isArray(value)) {
      end = bytes.writeInt32LE(value.length, tag("["));
      value.forEach(write);
    } else {
      const keys = Object.keys(value);
      end = bytes.writeInt32LE(keys.length, tag("{"));
      for (const key of keys) [key, value[key]].forEach(write);
    }
  }
  for (const line of text.trim().split("\n")) write(JSON.parse(line));
  return bytes.subarray(0, end);
}

/** Each example is a whole program: usings, statements, and then perhaps structs. */
function printExamples(page) {
  const found = [...page.matchAll(/```csharp\n([^`]*)```\n\n```output\n([^`]*)```/g)];
  if (found.length === 0 || found.length !== page.split("```csharp").length - 1) {
    throw new Error(`each example of ${pageFile} needs an output block after it`);
  }
  const programs = found.map(([, code], i) => {
    const [, usings, statements, types] = /^((?:using [\w.]+;\n)*)(.*?)(\nstruct .*)?$/s.exec(code);
    const program = `static class Program { public static void Run() {\n${statements}\n} }`;
    return `namespace Example${i} {\n${usings}${program}${types ?? ""}\n}\n`;
  });
  const list = found.map((each, i) => `(Example${i}.Program.Run, ${JSON.stringify(each[2])})`);
  const all = `public static readonly (System.Action, string)[] All = { ${list.join(", ")} };`;
  return `${programs.join("")}static class Examples { ${all} }\n`;
}

writeFileSync(`${folder}/cases.bin`, encodeCases(readFileSync(casesFile, "utf8")));
writeFileSync(`${folder}/Examples.g.cs`, printExamples(readFileSync(pageFile, "utf8")));
