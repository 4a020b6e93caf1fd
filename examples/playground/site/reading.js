// Reads the numbers that are typed, or that stand in the address.

/** Text that is copied from a document, or from this page, may have any of these for a minus. */
const minusSigns = /[\u2010-\u2013\u2212]/g;

/** Doubles hold these whole numbers exactly, so the fraction is rounded only once. */
const fraction = /^([+-]?\d{1,15}) *\/ *(\d{1,15})$/;

/** @type {(field: string, owner: string | undefined, complaint: string) => RangeError} */
const refusal = (field, owner, complaint) =>
  new RangeError(`${owner ? `${owner.toUpperCase()}'s ${field}` : field} ${complaint}.`);

/**
 * Throws a RangeError that says what is wrong with it.
 * @param {string} text
 * @param {string} field
 * @param {string} [owner]
 */
export function readNumber(text, field, owner) {
  const plain = text.trim().replace(minusSigns, "-");
  // A comma marks decimals in some countries and thousands in others, so neither is assumed.
  if (plain.includes(",")) throw refusal(field, owner, "must have no comma: write 1.5 or 1500");
  const [, numerator, denominator] = fraction.exec(plain) ?? [plain, plain || NaN, 1];
  const value = Number(numerator) / Number(denominator);
  if (!Number.isFinite(value)) {
    throw refusal(field, owner, "must be a finite number, such as −1.5, 3/4 or 2e−9");
  }
  if (field === "r" && value < 0) throw refusal(field, owner, "must not be negative");
  return value;
}

/**
 * As `readNumber`, but also refuses what would become 0, as its box would go on showing it.
 * @type {(text: string, field: string, owner: string) => number}
 */
export function readTyped(text, field, owner) {
  const value = readNumber(text, field, owner);
  if (value === 0 && /^[^e/]*[1-9]/i.test(text)) {
    throw refusal(field, owner, "is too small for a double, the least of which is 5e−324");
  }
  return value;
}
