// Arithmetic that does not round, so that the page can say what rounding did.

/** @param {bigint} value */
const magnitude = (value) => (value < 0n ? -value : value);

/** @param {bigint} value */
const bitLength = (value) => magnitude(value).toString(2).length;

/**
 * The square root, rounded down, by Newton's method.
 * @param {bigint} value
 */
function integerRoot(value) {
  let root = 1n << BigInt(Math.ceil(bitLength(value) / 2));
  while (root * root > value) root = (root + value / root) / 2n;
  return root;
}

/** A dyadic rational: significand × 2^exponent. Doubles, their sums and their products are such. */
export class Exact {
  /**
   * @param {bigint} significand
   * @param {number} exponent
   */
  constructor(significand, exponent) {
    this.significand = significand;
    this.exponent = exponent;
  }

  /** @param {number} value Must be finite. */
  static of(value) {
    let exponent = 0;
    for (; value % 1; exponent--) value *= 2;
    return new Exact(BigInt(value), exponent);
  }

  get sign() {
    return Math.sign(Number(this.significand));
  }

  /** @param {Exact} other */
  plus(other) {
    const exponent = Math.min(this.exponent, other.exponent);
    const aligned = (/** @type {Exact} */ x) => x.significand << BigInt(x.exponent - exponent);
    return new Exact(aligned(this) + aligned(other), exponent);
  }

  /** @param {Exact} other */
  minus(other) {
    return this.plus(new Exact(-other.significand, other.exponent));
  }

  /** @param {Exact} other */
  times(other) {
    return new Exact(this.significand * other.significand, this.exponent + other.exponent);
  }

  /**
   * The quotient to at least 64 bits, since most quotients have no end.
   * @param {Exact} other
   */
  roughlyOver(other) {
    const shift = bitLength(other.significand) + 64;
    const significand = (this.significand << BigInt(shift)) / other.significand;
    return new Exact(significand, this.exponent - other.exponent - shift);
  }

  /** Rounds to 53 bits with ties to even, as doubles do, but never overflows or underflows. */
  rounded() {
    const excess = bitLength(this.significand) - 53;
    if (excess <= 0) return this;
    const shift = BigInt(excess);
    const odd = (this.significand >> shift) & 1n;
    const significand = (this.significand + (1n << (shift - 1n)) - 1n + odd) >> shift;
    return new Exact(significand, this.exponent + excess);
  }

  /**
   * The square root times 10^places, rounded down, and whether that dropped nothing.
   * @param {number} places
   */
  scaledRoot(places) {
    const power = (/** @type {bigint} */ base, /** @type {number} */ exponent) =>
      base ** BigInt(Math.max(exponent, 0));
    const numerator = this.significand * power(2n, this.exponent) * power(100n, places);
    const denominator = power(2n, -this.exponent) * power(100n, -places);
    const root = integerRoot(numerator / denominator);
    return { root, exact: root * root * denominator === numerator };
  }

  /** The power of ten of the square root's first digit. The number must be positive. */
  rootOrder() {
    const estimate = ((bitLength(this.significand) + this.exponent) * Math.log10(2)) / 2;
    const places = 2 - Math.floor(estimate);
    return String(this.scaledRoot(places).root).length - 1 - places;
  }
}
