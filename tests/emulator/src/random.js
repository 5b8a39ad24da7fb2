/**
 * A repeatable stream of numbers in [0, 1).
 * @param {number} seed
 * @returns {() => number}
 */
export function seededRandom(seed) {
  let state = BigInt(seed);
  return () => {
    // Knuth's MMIX generator, of which only the high bits are any good.
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 32n) / 2 ** 32;
  };
}
