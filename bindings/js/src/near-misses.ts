// Warnings about names that are probably misspelt fields. A caller's objects may have any other
// fields, so an unknown name is no error. The Python package has the same rules.

/** The names that have had their warning. */
const warned = new Set<string>();
/** A judgement, which bounds the memory that objects with ever new names can take. */
const mostRemembered = 4096;

/** A judgement, which trades the speed of a long loop against how soon a rare mistake is seen. */
const checkedInFull = 10_000;
/** It is prime, so that a loop over the same objects samples a different one each time round. */
const sampleInterval = 251;

/**
 * The errors that seldom turn a short word into another word. Any one edit would be too many: it
 * turns "mask" into "mark", and "layer" into "player".
 */
function typingErrors(field: string): string[] {
  return [...field].flatMap((letter, i) => {
    const [before, after] = [field.slice(0, i), field.slice(i + 1)];
    const replacements = [];
    if (field.length >= 4 && i > 0) replacements.push("", letter + letter);
    if (field.length >= 5 && "aeiou".includes(letter)) replacements.push(..."aeiou");
    const swapped = before + after.slice(0, 1) + letter + after.slice(1);
    return [swapped, ...replacements.map((replacement) => before + replacement + after)];
  });
}

/** Whether the Levenshtein distance between a and b is at most `edits`. */
function withinEdits(a: string, b: string, edits: number): boolean {
  if (a === "" || b === "") return (a + b).length <= edits;
  const [restOfA, restOfB] = [a.slice(1), b.slice(1)];
  if (a[0] === b[0]) return withinEdits(restOfA, restOfB, edits);
  const after = (first: string, second: string) => withinEdits(first, second, edits - 1);
  return edits > 0 && (after(restOfA, b) || after(a, restOfB) || after(restOfA, restOfB));
}

/** Whether the name is the field but for its case, its separators or a typing error. */
function isNearMiss(name: string, field: string): boolean {
  if (name === field || name.startsWith("_") || name.endsWith("_")) return false;
  const letters = name.replace(/[\s_.-]/g, "").toLowerCase();
  if (field.length >= 8) return letters[0] === field[0] && withinEdits(letters, field, 2);
  return letters === field || typingErrors(field).includes(letters);
}

/** Looks for near misses of the optional fields of one kind of object. */
export class NameChecker {
  readonly #subject: string;
  readonly #fields: readonly string[];
  /** For each name that has been seen, the fields that it looks like. */
  readonly #lookalikes = new Map<string, readonly string[]>();
  /** The prototypes that can give no further warning. */
  readonly #settledPrototypes = new WeakSet<object>();
  #untilNextSample = 0;
  #untilSampling = checkedInFull;

  /** The subject names the object in a warning, as "a circle" does. */
  constructor(subject: string, fields: readonly string[]) {
    this.#subject = subject;
    this.#fields = fields;
  }

  /** Warns once of each name that looks like a field which the object lacks. */
  check(object: object): void {
    for (const name of Object.keys(object)) this.#settle(object, name);
    this.#settlePrototype(object, Object.getPrototypeOf(object));
  }

  /**
   * Listing an object's names can take far longer than a pair call does. So this checks all of the
   * first objects that it is given, and then only a sample, in which a misspelling soon recurs.
   */
  sample(object: object): void {
    if (--this.#untilNextSample > 0) return;
    if (this.#untilSampling > 0) --this.#untilSampling;
    this.#untilNextSample = this.#untilSampling > 0 ? 1 : sampleInterval;
    this.check(object);
  }

  /** As `#settle`, for the names in a chain of prototypes, such as a class's getters. */
  #settlePrototype(object: object, prototype: object | null): boolean {
    if (prototype === Object.prototype || prototype === null) return true;
    if (this.#settledPrototypes.has(prototype)) return true;
    const settled = Object.getOwnPropertyNames(prototype).map((name) => this.#settle(object, name));
    settled.push(this.#settlePrototype(object, Object.getPrototypeOf(prototype)));
    if (settled.includes(false)) return false;
    this.#settledPrototypes.add(prototype);
    return true;
  }

  /** Warns of the name if that is due, and returns whether it can give no further warning. */
  #settle(object: object, name: string): boolean {
    let fields = this.#lookalikes.get(name);
    if (fields === undefined) {
      if (this.#lookalikes.size > mostRemembered) this.#lookalikes.clear();
      fields = this.#fields.filter((field) => isNearMiss(name, field));
      this.#lookalikes.set(name, fields);
    }
    if (fields.length === 0 || warned.has(name)) return true;
    const absent = fields.filter((field) => !(field in object));
    if (absent.length === 0) return false;
    warned.add(name);
    const guess = absent.map((field) => `"${field}"`).join(" or ");
    console.warn(`carom: ${this.#subject} has "${name}", which is ignored. Did you mean ${guess}?`);
    return true;
  }
}
