// Reads the C headers with Clang, and returns a model of their ABI that belongs to no language.
//
// The declarations come from Clang's syntax tree, as JSON. Every size, offset and constant comes
// from a second pass, in which Clang evaluates `sizeof` and `offsetof` for the target. So nothing
// here parses C or knows its rules of padding. An emitter, such as typescript.js, prints the model.
//
//   constants  [{name, value}]                 macros that are integers, such as CAROM_NOTHING
//   enums      [{name, values: [{name, value}]}]
//   structs    [{name, size, sized, fields: [{name, type, offset, size}]}]
//   functions  [{name, result, parameters: [{name, type}]}]
//
// A struct is `sized` if it begins with its own size. A type is one of:
//
//   {kind: "scalar", name}                     such as double, uint32_t, size_t, bool or void
//   {kind: "enum" | "struct" | "opaque", name}
//   {kind: "pointer", to, constant}
//   {kind: "array", of, length}
//   {kind: "callback", result, parameters}     its parameters are types, without names
import { execFileSync } from "node:child_process";

const scalars = /^(void|bool|char|double|float|size_t|ptrdiff_t|u?int(8|16|32|64)_t)$/;

function children(node, kind) {
  return (node.inner ?? []).filter((child) => child.kind === kind);
}

/** Runs Clang on the header and then on `code`, with CAROM_API visible as an attribute. */
function compile([program, ...flags], header, options, code = "") {
  const input = `#include "${header}"\n${code}`;
  const all = [...flags, "-DCAROM_SHARED", "-std=c99", ...options, "-xc", "-"];
  return execFileSync(program, all, { input, encoding: "utf8", maxBuffer: Infinity });
}

function declarations(compiler, header, code) {
  const options = ["-fsyntax-only", "-Xclang", "-ast-dump=json"];
  return JSON.parse(compile(compiler, header, options, code)).inner;
}

/** Replaces each `{expression}` within the model by the value that Clang gives it. */
function evaluate(compiler, header, model) {
  const lines = [];
  const numbered = JSON.stringify(model, (_, value) => {
    if (value?.expression === undefined) return value;
    lines.push(`enum { value_${lines.length} = ${value.expression} };`);
    return { line: lines.length - 1 };
  });
  const nodes = declarations(compiler, header, lines.join("\n")).slice(-lines.length);
  const valueOf = (node) => (node.kind === "ConstantExpr" ? +node.value : valueOf(node.inner[0]));
  return JSON.parse(numbered, (_, value) =>
    value?.line === undefined ? value : valueOf(nodes[value.line]),
  );
}

/** The model of a type, from Clang's spelling of it. `named` holds the API's own types. */
function typeOf(spelling, named) {
  const text = spelling.trim();
  const callback = /^([^(]+)\(\*\)\((.*)\)$/.exec(text);
  if (callback) {
    const parameters = callback[2] === "void" ? [] : callback[2].split(",");
    return {
      kind: "callback",
      result: typeOf(callback[1], named),
      parameters: parameters.map((parameter) => typeOf(parameter, named)),
    };
  }
  const array = /^([^[]+)\[(\d+)\]$/.exec(text);
  if (array) return { kind: "array", of: typeOf(array[1], named), length: Number(array[2]) };
  if (text.endsWith("*")) {
    const target = text.slice(0, -1);
    return { kind: "pointer", to: typeOf(target, named), constant: /^const [^*]*$/.test(target) };
  }
  const name = text.replace(/^const /, "").replace(/^_Bool$/, "bool");
  if (scalars.test(name)) return { kind: "scalar", name };
  if (named.has(name)) return named.get(name);
  throw new Error(`the C API uses the type "${text}", which other languages cannot be given`);
}

function structOf({ name, ...node }, named) {
  const fields = children(node, "FieldDecl").map((field) => ({
    name: field.name,
    type: typeOf(field.type.qualType, named),
    offset: { expression: `offsetof(${name}, ${field.name})` },
    size: { expression: `sizeof(((${name}*)0)->${field.name})` },
  }));
  const sized = fields[0].name === "size";
  return { name, size: { expression: `sizeof(${name})` }, sized, fields };
}

function functionOf(node, named) {
  if (children(node, "VisibilityAttr").length === 0) {
    throw new Error(`${node.name} lacks CAROM_API`);
  }
  return {
    name: node.name,
    result: typeOf(node.type.qualType.split("(")[0], named),
    parameters: children(node, "ParmVarDecl").map(({ name, type }) => ({
      name,
      type: typeOf(type.qualType, named),
    })),
  };
}

/** A later version's field would lie in the padding, where an older caller leaves garbage. */
function checkCanGrow({ name, size, sized, fields }) {
  const last = fields.at(-1);
  if (sized && last.offset + last.size !== size) {
    throw new Error(`${name} ends in padding: fill it with a reserved field`);
  }
}

/** `compiler` is Clang and its flags, which name the target and the include path. */
export function readModel(compiler, header) {
  const macros = compile(compiler, header, ["-E", "-dM"]);
  const integers = macros.matchAll(/^#define (CAROM_(?!SHARED\b)\w+) (0x[\dA-F]+|\d+)U?$/gm);
  const constants = Array.from(integers, ([, name, value]) => ({ name, value: Number(value) }));
  const model = { constants, enums: [], structs: [], functions: [] };
  const named = new Map();

  declarations(compiler, header).forEach((node, i, nodes) => {
    const { kind, name } = node;
    if (!name?.startsWith("carom_")) return;
    if (kind === "FunctionDecl") {
      model.functions.push(functionOf(node, named));
    } else if (kind === "RecordDecl") {
      named.set(name, { kind: node.completeDefinition ? "struct" : "opaque", name });
      if (node.completeDefinition) model.structs.push(structOf(node, named));
    } else if (node.type.qualType === "int32_t" && nodes[i + 1]?.kind === "EnumDecl") {
      // An enumeration is a typedef, which fixes its size, followed by its values.
      const values = children(nodes[i + 1], "EnumConstantDecl");
      named.set(name, { kind: "enum", name });
      model.enums.push({
        name,
        values: values.map((value) => ({ name: value.name, value: { expression: value.name } })),
      });
    } else if (!named.has(name)) {
      named.set(name, typeOf(node.type.qualType, named));
    }
  });

  const evaluated = evaluate(compiler, header, model);
  evaluated.structs.forEach(checkCanGrow);
  return evaluated;
}
