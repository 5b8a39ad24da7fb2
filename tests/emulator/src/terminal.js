// The far end of a serial port: what a person types and sees.

/** @import { Board } from "./board.js" */

const [LF, CR, CARET] = [0x0a, 0x0d, 0x5e];

export class Terminal {
  /** @type {number[]} Typed and not yet on the wire. The bits above the byte are line errors. */
  typed = [];
  /** @type {(byte: number) => void} Keeps the output for `take`, unless it is replaced. */
  onByte = (byte) => {
    this.#text += this.#decoder.decode(Uint8Array.of(byte), { stream: true });
  };
  /** Whether it sends its output back, as a tty does that no program has set up. */
  echoes = false;
  /** Set by the port, which then fetches from `typed` at its own pace. */
  onTyped = () => {};
  /** When the last typed byte had reached the board, in milliseconds. */
  sentAt = 0;
  /** When the board began to send the last byte shown, in milliseconds. */
  shownAt = 0;

  #board;
  #text = "";
  #decoder = new TextDecoder();

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {string | Iterable<number>} input */
  type(input) {
    for (const byte of typeof input === "string" ? Buffer.from(input) : input) {
      this.typed.push(byte);
    }
    this.onTyped();
  }

  /**
   * Takes a byte from the board.
   * @param {number} byte
   * @param {number} now
   */
  show(byte, now) {
    this.shownAt = now;
    this.onByte(byte);
    if (!this.echoes) return;
    if (byte === CR || byte === LF) this.type([CR, LF]);
    else this.type(byte < 0x20 ? [CARET, byte + 0x40] : [byte]);
  }

  /** The output since the last call, without carriage returns. */
  take() {
    const text = this.#text.replaceAll("\r", "");
    this.#text = "";
    return text;
  }

  /**
   * Runs the board until the output matches, and takes the output.
   * @param {RegExp} pattern
   * @param {number} limitMs
   */
  expect(pattern, limitMs = 2000) {
    let text = "";
    const matches = () => {
      const more = this.take();
      text += more;
      return more !== "" && pattern.test(text);
    };
    if (!this.#board.runUntil(matches, limitMs)) {
      throw new Error(`no ${pattern} within ${limitMs} ms in:\n${text}`);
    }
    return text;
  }

  /**
   * Enters a line, and takes all output up to the time when the board is idle again.
   * @param {string} line
   */
  enter(line) {
    this.type(`${line}\r`);
    this.#board.settle();
    return this.take();
  }
}
