// Joins this terminal to UART0 of the real image, at a board's pace as far as the computer allows.

import { randomInt } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { setImmediate as letSignalsIn, setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Board } from "./src/board.js";
import { Elf } from "./src/elf.js";
import { blankFlash, loadElf } from "./src/flash.js";
import { IMAGE, MODEL, PLAY_FLASH } from "./src/image.js";

const STEP_MS = 5;
/** A save is in flash after this much quiet. */
const SAVE_MS = 2000;
/** Ctrl-C and Ctrl-]. */
const EXIT_KEYS = [0x03, 0x1d];
/** Leaves the mouse, the cursor, wrapping, colours and the screen as a shell expects them. */
const RESTORE_TERMINAL = "\x1b7\x1b[?1000l\x1b[?1006l\x1b[?1049l\x1b8\x1b[?25h\x1b[?7h\x1b[0m\n";

const { stdin, stdout } = process;
const { values } = parseArgs({ options: { flash: { type: "string", default: PLAY_FLASH } } });
const flash = blankFlash();
if (existsSync(values.flash)) {
  const kept = readFileSync(values.flash);
  if (![flash.length / 2, flash.length].includes(kept.length)) {
    console.error(`${values.flash} is not the flash of an emulated Pico`);
    process.exit(1);
  }
  flash.set(kept);
}
loadElf(flash, new Elf(IMAGE));
const board = new Board(flash, { model: MODEL, seed: randomInt(2 ** 32) });

/** @type {number[]} */
const output = [];
board.uart0.onByte = (/** @type {number} */ byte) => output.push(byte);
let flashChanged = false;
board.onFlash = () => {
  flashChanged = true;
};

function step() {
  board.run(STEP_MS);
  if (output.length > 0) stdout.write(Uint8Array.from(output.splice(0)));
  if (flashChanged && board.isIdle) keepFlash();
}

function keepFlash() {
  writeFileSync(`${values.flash}.new`, board.flash);
  renameSync(`${values.flash}.new`, values.flash);
  flashChanged = false;
}

function switchOff() {
  board.uart0.onByte = () => {};
  // A key stops the computer's search, which would take long to emulate.
  if (!board.isIdle) board.uart0.type(" ");
  board.run(SAVE_MS);
  if (flashChanged) keepFlash();
  process.exit();
}

console.error("An emulated Pico. Ctrl-C switches it off; its flash keeps the games.");
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, switchOff);
stdout.on("error", switchOff);
board.settle();

if (stdin.isTTY) {
  stdin.setRawMode(true);
  process.on("exit", () => stdout.write(RESTORE_TERMINAL));
  stdin.on("data", (/** @type {Buffer} */ keys) => {
    if (keys.some((key) => EXIT_KEYS.includes(key))) switchOff();
    board.uart0.type(keys);
  });
  for (let due = performance.now(); ; ) {
    step();
    // Time that was lost to slow emulation is not made up for: that would speed the clocks up.
    due = Math.max(due + STEP_MS, performance.now() - STEP_MS);
    await sleep(Math.max(0, due - performance.now()));
  }
} else {
  // A script has no eyes, so each of its lines waits for the answer to the one before.
  for await (const chunk of stdin) {
    for (const line of chunk.toString("latin1").split(/(?<=\n)/)) {
      board.uart0.type(Buffer.from(line, "latin1"));
      do {
        step();
        await letSignalsIn();
      } while (!board.isIdle);
    }
  }
  step();
  switchOff();
}
