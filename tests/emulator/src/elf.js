// Reads the little of a 32-bit ELF file that loading and profiling need.

import { readFileSync } from "node:fs";

/** @typedef {{ address: number, bytes: Uint8Array, size: number }} Segment */
/** @typedef {{ name: string, address: number, size: number }} ElfSymbol */

const LOADABLE = 1;
const SYMBOL_TABLE = 2;
const FUNCTION = 2;

export class Elf {
  /** @type {Segment[]} What to load, at its load address. `size` includes zeroed memory. */
  segments = [];
  /** @type {ElfSymbol[]} */
  symbols = [];

  /** @param {string} path */
  constructor(path) {
    const file = readFileSync(path);
    if (file.toString("latin1", 0, 5) !== "\x7fELF\x01") {
      throw new Error(`${path} is not a 32-bit ELF file`);
    }
    /** @param {number} at */
    const word = (at) => file.readUInt32LE(at);
    this.entry = word(24) & ~1;

    for (let index = 0; index < file.readUInt16LE(44); index++) {
      const at = word(28) + 32 * index;
      if (word(at) !== LOADABLE) continue;
      const bytes = file.subarray(word(at + 4), word(at + 4) + word(at + 16));
      this.segments.push({ address: word(at + 12), bytes, size: word(at + 20) });
    }

    /** @param {number} index */
    const section = (index) => word(32) + 40 * index;
    for (let index = 0; index < file.readUInt16LE(48); index++) {
      const header = section(index);
      if (word(header + 4) !== SYMBOL_TABLE) continue;
      const names = word(section(word(header + 24)) + 16);
      const end = word(header + 16) + word(header + 20);
      for (let at = word(header + 16); at < end; at += 16) {
        const start = names + word(at);
        const name = demangle(file.toString("latin1", start, file.indexOf(0, start)));
        const thumbBit = (file[at + 12] & 0xf) === FUNCTION ? word(at + 4) & 1 : 0;
        this.symbols.push({ name, address: word(at + 4) - thumbBit, size: word(at + 8) });
      }
    }
  }

  /**
   * The address of the first symbol whose name is, or matches, `name`.
   * @param {string | RegExp} name
   */
  address(name) {
    const found = this.symbols.find((symbol) =>
      typeof name === "string" ? symbol.name === name : name.test(symbol.name),
    );
    if (!found) throw new Error(`the image has no symbol ${name}`);
    return found.address;
  }
}

/** @type {Record<string, string>} */
const ESCAPES = { LT: "<", GT: ">", RF: "&", LP: "(", RP: ")", C: ",", BP: "*" };

/**
 * The path in a Rust symbol, without its hash.
 * @param {string} symbol
 */
function demangle(symbol) {
  if (!/^_(ZN|R)/.test(symbol)) return symbol;
  // Both of Rust's schemes put a length before each name. The newer one has base-62 tags between.
  const nextLength = /^(?:[sB][0-9a-zA-Z]*_|[^\dsB])*(\d+)_?/;
  const parts = [];
  let rest = symbol.replace(/\.llvm\.\d+$/, "");
  for (let found = nextLength.exec(rest); found; found = nextLength.exec(rest)) {
    const underscore = symbol.startsWith("_ZN") && found[0].endsWith("_") ? 1 : 0;
    const end = found[0].length + Number(found[1]) - underscore;
    parts.push(rest.slice(found[0].length, end));
    rest = rest.slice(end);
  }
  return parts
    .filter((part) => !/^h[0-9a-f]{16}$/.test(part))
    .join("::")
    .replaceAll("..", "::")
    .replace(/\$(\w+)\$/g, (_, code) => {
      return ESCAPES[code] ?? String.fromCodePoint(Number.parseInt(code.slice(1), 16));
    });
}
