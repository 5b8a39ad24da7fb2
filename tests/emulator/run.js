// Runs any program for the Pico or the Pico 2, shows its UART0, and counts its cycles.

import { parseArgs } from "node:util";
import { Board } from "./src/board.js";
import { Elf } from "./src/elf.js";
import { Breakpoint } from "./src/hardware.js";
import { Profile } from "./src/profile.js";

const USAGE = `usage: node run.js ELF [--send LINE]... [--profile ROWS] [--seconds LIMIT]

Runs ELF until it executes bkpt, or sleeps with nothing left to send. UART0 goes to standard
output, and the cycles to standard error.

  --send LINE      enter LINE on UART0 once the program sleeps, and count its cycles apart
  --profile ROWS   list the functions that took most cycles; with --send, for the last line only
  --seconds LIMIT  give up on a step after this much emulated time (default 60)`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    send: { type: "string", multiple: true, default: [] },
    profile: { type: "string" },
    seconds: { type: "string", default: "60" },
    help: { type: "boolean" },
  },
});
if (values.help || positionals.length !== 1) {
  console.error(USAGE);
  process.exit(values.help ? 0 : 2);
}

const elf = new Elf(positionals[0]);
const board = Board.running(elf);
board.uart0.onByte = (/** @type {number} */ byte) => process.stdout.write(Uint8Array.of(byte));

const steps = [undefined, ...values.send];
for (const [index, line] of steps.entries()) {
  const profile = values.profile && index === steps.length - 1 ? new Profile(board) : undefined;
  const before = board.cycles;
  if (line !== undefined) board.uart0.type(`${line}\r`);
  try {
    board.settle(1000 * Number(values.seconds));
  } catch (error) {
    if (!(error instanceof Breakpoint)) throw error;
  }
  if (board.resets > 0) throw new Error("the chip was reset: a panic, a fault or the watchdog");
  const stack = board.lowestStack.toString(16);
  console.error(`\n[${board.cycles - before} cycles; stack down to 0x${stack}]`);
  if (profile) console.error(profile.report(elf, Number(values.profile)));
}
