// Writes what the C# package needs to know of the C headers.
//   node generate-csharp.js HEADER FOLDER CLANG [FLAG...]
//
// FOLDER gets Native.g.cs, which is the raw layer, Layouts.g.cs, which the tests run to compare its
// layouts with Clang's, and exports.txt, which lists the functions.
import { writeFileSync } from "node:fs";

import { printCSharp, printLayoutChecks } from "./csharp.js";
import { readModel } from "./model.js";

const [header, folder, ...compiler] = process.argv.slice(2);
const model = readModel(compiler, header);
const names = model.functions.map(({ name }) => `${name}\n`);

writeFileSync(`${folder}/Native.g.cs`, printCSharp(model));
writeFileSync(`${folder}/Layouts.g.cs`, printLayoutChecks(model));
writeFileSync(`${folder}/exports.txt`, names.sort().join(""));
