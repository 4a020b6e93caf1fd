// Writes what the JavaScript package needs to know of the C headers.
//   node generate.js HEADER FOLDER CLANG [FLAG...]
//
// FOLDER gets abi.ts, with the layouts and signatures, and exports.json, which tells the linker
// what to export.
import { writeFileSync } from "node:fs";

import { readModel } from "./model.js";
import { callableFunctions, printTypeScript } from "./typescript.js";

const [header, folder, ...compiler] = process.argv.slice(2);
const model = readModel(compiler, header);
const names = ["malloc", "free", ...callableFunctions(model).map(({ name }) => name)];

writeFileSync(`${folder}/abi.ts`, printTypeScript(model));
writeFileSync(`${folder}/exports.json`, JSON.stringify(names.map((name) => `_${name}`)));
