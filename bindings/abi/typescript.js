// Prints a model of the C API, for 32-bit WebAssembly, as the module bindings/js/src/abi.ts.

/** The types of layout.ts that read and write each scalar in a struct. */
const scalarTypes = {
  bool: "bool",
  double: "f64",
  int32_t: "i32",
  ptrdiff_t: "i32",
  size_t: "count",
  uint32_t: "u32",
  uint64_t: "u64",
};

function camelCase(name) {
  return name.toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase());
}

/** carom_cast_hit is castHit. */
function shortName(name) {
  return camelCase(name.slice("carom_".length));
}

function layoutOf(type) {
  if (type.kind === "pointer" || type.kind === "callback") return "u32";
  if (type.kind === "array") return `array(${layoutOf(type.of)}, ${type.length})`;
  if (type.kind !== "scalar") return shortName(type.name);
  if (type.name in scalarTypes) return scalarTypes[type.name];
  throw new Error(`layout.ts has no type for a field of ${type.name}`);
}

/** A value is named without the words that they all begin with: CAROM_KIND_WALL is "wall". */
function printEnum({ name, values }) {
  let prefix = values[0].name.replace(/[^_]+$/, "");
  while (!values.every((value) => value.name.startsWith(prefix))) {
    prefix = prefix.replace(/[^_]*_$/, "");
  }
  const codes = values.map((each) => `${camelCase(each.name.slice(prefix.length))}: ${each.value}`);
  return `export const ${shortName(name)} = oneOf({ ${codes.join(", ")} });`;
}

/** The size and the reserved fields are no business of JavaScript's callers. */
function printStruct({ name, size, sized, fields }) {
  const members = fields
    .slice(sized ? 1 : 0)
    .filter((field) => !field.name.startsWith("reserved"))
    .map((field) => `${camelCase(field.name)}: [${field.offset}, ${layoutOf(field.type)}]`);
  return `export const ${shortName(name)} = struct(${size}, { ${members.join(", ")} });`;
}

/** WebAssembly passes a 64-bit integer as a bigint, and any other scalar or address as a number. */
function passedAs({ name }) {
  if (name === "void") return "void";
  return name === "uint64_t" || name === "int64_t" ? "bigint" : "number";
}

function printFunction({ name, result, parameters }) {
  const list = parameters.map((each) => `${camelCase(each.name)}: ${passedAs(each.type)}`);
  return `  ${name}: (${list.join(", ")}) => ${passedAs(result)};`;
}

/** The functions that JavaScript can call, which are those that pass no struct by value. */
export function callableFunctions(model) {
  return model.functions.filter(({ result, parameters }) =>
    [result, ...parameters.map(({ type }) => type)].every(({ kind }) => kind !== "struct"),
  );
}

export function printTypeScript(model) {
  return [
    "// Generated from the C headers by bindings/abi/generate.js. Do not edit it.",
    'import { array, bool, count, f64, i32, oneOf, struct, u32, u64 } from "./layout.js";',
    ...model.constants.map(({ name, value }) => `export const ${shortName(name)} = ${value};`),
    ...model.enums.map(printEnum),
    ...model.structs.map(printStruct),
    "export interface Functions {",
    ...callableFunctions(model).map(printFunction),
    "}\n",
  ].join("\n");
}
