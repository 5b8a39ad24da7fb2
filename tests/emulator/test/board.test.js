// Start-up, the LED, the log, chance, and coming back from a crash.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../src/board.js";
import { RAM_START } from "../src/chip.js";
import { enterAll, fenAt, flashed, image, MENU, powerUp, SAVE_MS } from "../src/session.js";

const LED = 25;

/**
 * How often the LED changes in a second, and whether it ends lit.
 * @param {Board} board
 */
function watchLed(board, milliseconds = 1024) {
  const pin = board.chip.gpio[LED];
  let changes = 0;
  const stop = pin.addListener(() => changes++);
  board.run(milliseconds);
  stop();
  return { changes, isLit: pin.outputEnable && pin.outputValue };
}

/**
 * What the firmware has written to its RTT channel, which no probe has read.
 * @param {Board} board
 */
function log({ chip }) {
  const channel = image.address("_SEGGER_RTT") + 24;
  const start = chip.readUint32(channel + 4) - RAM_START;
  return Buffer.from(chip.sram.subarray(start, start + chip.readUint32(channel + 12)));
}

test("both UARTs show the menu at power-up, with the processor at 125 MHz", () => {
  const board = new Board(flashed());
  assert.match(board.uart0.expect(MENU), /^Parlour/);
  assert.match(board.uart1.expect(MENU), /^Parlour/);
  assert.equal(board.chip.clkSys, 125e6);
});

test("the second-stage loader has the checksum that the boot ROM asks for", () => {
  const loader = Buffer.from(flashed().subarray(0, 256));
  let crc = ~0;
  for (const byte of loader.subarray(0, 252)) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  }
  assert.equal(loader.readInt32LE(252), crc);
});

test("the receive pins are pulled up, so that an unwired port is silent", () => {
  const { gpio } = powerUp().chip;
  for (const pin of [gpio[1], gpio[5]]) {
    assert.deepEqual([pin.pullupEnabled, pin.pulldownEnabled], [true, false]);
  }
});

test("the LED flashes at the menu, is lit in a game, and blinks while the computer thinks", () => {
  const board = powerUp();
  assert.equal(watchLed(board).changes, 2);
  board.uart0.enter("new chess 8");
  assert.deepEqual(watchLed(board), { changes: 0, isLit: true });
  board.uart0.type("a3\r");
  assert.ok(watchLed(board, 400).changes >= 2);
});

test("the log goes to RTT, and a log that nobody reads never stops the game", () => {
  const board = powerUp();
  const atStart = log(board).length;
  assert.ok(atStart > 0);
  board.uart0.enter("new chess");
  // Each save logs a line, and these are more than the channel holds.
  for (let round = 0; round < 40; round++) {
    for (const line of ["e4", "undo"]) {
      assert.doesNotMatch(board.uart0.enter(line), /\0/);
      board.run(400);
    }
    if (round === 0) assert.ok(log(board).length > atStart);
  }
  assert.equal(board.resets, 0);
});

test("random fleets differ from boot to boot, and with a stuck oscillator by the timing of keys", () => {
  /** @type {(seed: number, waitMs: number) => string} */
  const fleet = (seed, waitMs) => {
    const board = powerUp(flashed(), seed);
    board.run(waitMs);
    return enterAll(board.uart0, ["new battleship", "auto"]);
  };
  assert.equal(fleet(1, 0), fleet(1, 0));
  assert.notEqual(fleet(1, 0), fleet(2, 0));
  assert.notEqual(fleet(1, 0), fleet(1, 1));
});

test("an idle board sleeps, and is not reset", () => {
  const board = powerUp();
  const before = board.cycles;
  board.run(20_000);
  assert.equal(board.resets, 0);
  assert.ok(board.cycles - before < 0.01 * 20 * 125e6);
});

/** @type {Record<string, (board: Board) => void>} */
const CRASHES = {
  "a hang": ({ chip }) => {
    // Sleeps for ever with its interrupts on, which costs nothing to emulate: wfi; b .-2
    chip.writeUint32(RAM_START, 0xe7fdbf30);
    chip.core.PC = RAM_START;
  },
  "a panic": ({ chip }) => {
    // An index of 1 into a length of 0, at a place with an empty file name.
    for (const [index, word] of [RAM_START, 0, 1, 1].entries()) {
      chip.writeUint32(RAM_START + 4 * index, word);
    }
    chip.core.registers.set([1, 0, RAM_START]);
    chip.core.PC = image.address("core::panicking::panic_bounds_check");
  },
  "a hard fault": ({ chip }) => chip.core.exceptionEntry(3),
};

for (const [name, crash] of Object.entries(CRASHES)) {
  test(`after ${name} the board resets, and resume continues the game`, () => {
    const board = powerUp();
    enterAll(board.uart0, ["new chess", "e4", "c5"]);
    const position = fenAt(board.uart0);
    board.run(SAVE_MS);
    assert.ok(board.runUntil(() => board.isIdle, 10));
    crash(board);
    board.chip.core.waiting = false;
    assert.match(board.uart0.expect(MENU, name === "a hang" ? 9000 : 200), /Continue: Chess/);
    assert.equal(board.resets, 1);
    board.uart0.enter("resume");
    assert.equal(fenAt(board.uart0), position);
  });
}
