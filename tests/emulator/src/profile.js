// Where the cycles go, and how much of the work depends on the flash cache.

import { FLASH_BYTES, FLASH_START, isFlash, RAM_START } from "./hardware.js";

/** @import { Board } from "./board.js" */
/** @import { Elf } from "./elf.js" */

const CACHE_LINE_BYTES = 8;

export class Profile {
  /** Cycles by instruction: a slot for each halfword of flash, then of RAM. */
  #cycles;
  /** Reads by cache line of flash. */
  #lines = new Float64Array(FLASH_BYTES / CACHE_LINE_BYTES);
  #reads = 0;

  /**
   * Starts to watch a board.
   * @param {Board} board
   */
  constructor(board) {
    this.#cycles = new Float64Array((FLASH_BYTES + board.chip.sram.length) / 2);
    board.observer = this;
    board.chip.onRead = (address) => {
      this.#reads++;
      if (isFlash(address)) this.#lines[(address - FLASH_START) >> 3]++;
    };
  }

  /**
   * @param {number} address
   * @param {number} cycles
   */
  count(address, cycles) {
    if (address >= FLASH_START) this.#cycles[slot(address)] += cycles;
  }

  /** The share of instruction and data reads that went to flash. */
  get flashShare() {
    return sum(this.#lines) / this.#reads;
  }

  /** The bytes of flash cache that would hold everything read from flash. */
  get flashWorkingSet() {
    return this.#lines.filter((reads) => reads > 0).length * CACHE_LINE_BYTES;
  }

  /**
   * A table of the functions that took the most cycles, without their callees.
   * @param {Elf} elf
   * @param {number} rows
   */
  report(elf, rows) {
    const total = sum(this.#cycles);
    const byAddress = new Map(elf.symbols.filter(({ size }) => size).map((s) => [s.address, s]));
    const functions = [...byAddress.values()]
      .filter(({ address }) => address >= FLASH_START)
      .map((symbol) => {
        const start = slot(symbol.address);
        return { ...symbol, cycles: sum(this.#cycles.subarray(start, start + symbol.size / 2)) };
      })
      .filter(({ cycles }) => cycles > 0)
      .sort((one, other) => other.cycles - one.cycles);
    const lines = functions.slice(0, rows).map(({ name, address, size, cycles }) => {
      const share = `${((100 * cycles) / total).toFixed(1)}%`;
      const cells = [cycles, share, size, isFlash(address) ? "flash" : "RAM"];
      return `${columns(cells)}  ${name}`;
    });
    const share = (100 * this.flashShare).toFixed(2);
    return [
      `${columns(["cycles", "share", "bytes", "in"])}  function`,
      ...lines,
      `${share}% of reads went to flash, to ${this.flashWorkingSet} bytes of it`,
    ].join("\n");
  }
}

/** @param {(string | number)[]} cells */
function columns(cells) {
  return cells.map((cell, index) => String(cell).padStart(index === 0 ? 11 : 7)).join("");
}

/** @param {number} address */
function slot(address) {
  return (address >= RAM_START ? address - RAM_START + FLASH_BYTES : address - FLASH_START) >> 1;
}

/** @param {Float64Array} values */
function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
