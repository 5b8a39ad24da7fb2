// The far end of a serial port: what a person types and sees.

/** @import { Board } from "./board.js" */

export class Terminal {
  /** @type {number[]} Typed and not yet on the wire. The bits above the byte are line errors. */
  typed = [];
  /** @type {(byte: number) => void} Keeps the output for `take`, unless it is replaced. */
  onByte = (byte) => {
    this.#text += this.#decoder.decode(Uint8Array.of(byte), { stream: true });
  };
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
