// The cache between the processor and flash: 16 KB, two ways, lines of 8 bytes.

const SETS = 1024;
const NO_LINE = -1;

export class FlashCache {
  /** For each set, the line used last and the one before. */
  #lines = new Int32Array(2 * SETS).fill(NO_LINE);

  /**
   * Reads through the cache. True if the line had to be fetched.
   * @param {number} address
   */
  misses(address) {
    const lines = this.#lines;
    const line = address >>> 3;
    const at = 2 * (line & (SETS - 1));
    if (lines[at] === line) return false;
    const isMiss = lines[at + 1] !== line;
    lines[at + 1] = lines[at];
    lines[at] = line;
    return isMiss;
  }

  flush() {
    this.#lines.fill(NO_LINE);
  }
}
