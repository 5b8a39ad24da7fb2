// Start-up, the LED, the log, chance, and coming back from a crash.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { stripVTControlCharacters } from "node:util";
import { FLASH_START, RAM_START } from "../src/hardware.js";
import { IMAGE, MODEL } from "../src/image.js";
import { flashBytes } from "../src/measure.js";
import {
  enterAll,
  fenAt,
  flashed,
  image,
  MENU,
  powerUp,
  SAVE_MS,
  switchOn,
} from "../src/session.js";

/** @import { Board } from "../src/board.js" */

const [SP, PC] = [13, 15];
const LED = 25;

/**
 * How often the LED changes in a second, and whether it ends lit.
 * @param {Board} board
 */
function watchLed(board, milliseconds = 1049) {
  const pin = board.chip.gpio[LED];
  let changes = 0;
  const stop = pin.addListener(() => changes++);
  board.run(milliseconds);
  stop();
  return { changes, isLit: pin.outputEnable && pin.outputValue };
}

/**
 * What the firmware has written to its RTT channel, as a debug probe's program shows it.
 * @param {Board} board
 */
function log({ chip }) {
  const channel = image.address("_SEGGER_RTT") + 24;
  const start = chip.readUint32(channel + 4) - RAM_START;
  const input = chip.sram.subarray(start, start + chip.readUint32(channel + 12));
  const options = ["-e", IMAGE, "--log-format", "{t} {L} {s}"];
  return stripVTControlCharacters(execFileSync("defmt-print", options, { input }).toString());
}

test("the boot ROM starts the image, which shows the menu on both UARTs at full speed", () => {
  const board = switchOn();
  assert.match(board.uart0.expect(MENU), /^Parlour/);
  assert.match(board.uart1.expect(MENU), /^Parlour/);
  assert.equal(board.chip.oscillators.systemHz, { pico: 200e6, pico2: 150e6 }[MODEL]);
});

test("the regulator settles before full speed, though the crystal is running already", () => {
  const board = switchOn();
  board.chip.oscillators.warmCrystal();
  assert.match(board.uart0.expect(MENU), /^Parlour/);
});

test("the boot ROM refuses an image whose start is damaged", () => {
  const flash = flashed();
  const start = MODEL === "pico" ? 0 : image.address(/::IMAGE$/) - FLASH_START;
  flash[start] ^= 1;
  const board = switchOn(flash);
  let hasLeftRom = false;
  board.observer = {
    count(address) {
      hasLeftRom ||= address === image.entry;
    },
  };
  try {
    board.run(60);
  } catch {
    // The ROM goes on to its USB drive, which needs parts that are not emulated.
  }
  assert.ok(board.cycles > 1000 && !hasLeftRom);
});

test("picotool finds the program's name, version, board and end", () => {
  const flash = Buffer.from(flashed());
  /** @param {number} address */
  const word = (address) => flash.readUInt32LE(address - FLASH_START);
  const header = FLASH_START + flash.indexOf(Buffer.of(0xf2, 0xeb, 0x88, 0x71));
  assert.ok(header + 20 <= FLASH_START + (MODEL === "pico" ? 512 : 4096));
  assert.equal(word(header + 16), 0xe71aa390);
  const values = new Map();
  for (let at = word(header + 4); at < word(header + 8); at += 4) {
    values.set(word(word(at) + 4), word(word(at) + 8) - FLASH_START);
  }
  /** @param {number} id */
  const text = (id) => flash.toString("latin1", values.get(id), flash.indexOf(0, values.get(id)));
  assert.equal(text(0x02031c86), "Parlour");
  assert.match(text(0x11a9bc3a), /^\d+\.\d+\.\d+$/);
  assert.equal(text(0xb63cffbb), MODEL);
  assert.equal(values.get(0x68f465de), flashBytes());
});

test("on a wireless board GP25, the radio's chip select, is never driven", () => {
  const board = switchOn(flashed(), { isWireless: true });
  const pin = board.chip.gpio[LED];
  let wasDriven = false;
  pin.addListener(() => {
    wasDriven ||= pin.outputEnable;
  });
  board.settle();
  assert.match(enterAll(board.uart0, ["new chess", "e4"]), /plays e4/);
  assert.ok(!wasDriven && !pin.outputEnable);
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

test("the log can be read with defmt's own decoder", () => {
  const board = powerUp();
  enterAll(board.uart0, ["new chess", "e4"]);
  board.run(SAVE_MS);
  const text = log(board);
  assert.match(text, /^0\.\d{6} INFO +Parlour [\d.]+; watchdog reset: false$/m);
  assert.match(text, /^0\.\d{6} INFO +Region\(3\): saved \d+ bytes$/m);
});

test("a log that nobody reads never stops the game", () => {
  const board = powerUp();
  board.uart0.enter("new chess");
  // Each save logs a line, and these are more than the channel holds.
  for (let round = 0; round < 25; round++) {
    for (const line of ["e4", "undo"]) {
      assert.doesNotMatch(board.uart0.enter(line), /\0/);
      board.run(400);
    }
  }
  assert.equal(board.resets, 0);
});

test("random fleets differ from boot to boot, and with a stuck oscillator by the timing of keys", () => {
  /** @type {(seed: number, waitMs: number) => string} */
  const fleet = (seed, waitMs) => {
    const board = powerUp(flashed(), { seed });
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
  assert.ok(board.cycles - before < 0.01 * 20_000 * board.cyclesPerMs);
});

/** @type {Record<string, (board: Board) => void>} */
const CRASHES = {
  "a hang": ({ chip }) => {
    // Sleeps for ever with its interrupts on, which costs nothing to emulate: wfi; b .-2
    chip.writeUint32(RAM_START, 0xe7fdbf30);
    chip.registers[PC] = RAM_START;
  },
  "a panic": ({ chip }) => {
    // An index of 1 into a length of 0, at a place with an empty file name.
    for (const [index, word] of [RAM_START, 0, 1, 1].entries()) {
      chip.writeUint32(RAM_START + 4 * index, word);
    }
    chip.registers.set([1, 0, RAM_START]);
    chip.registers[PC] = image.address("core::panicking::panic_bounds_check");
  },
  "a hard fault": ({ chip }) => chip.hardFault(),
  "a stack overflow": ({ chip }) => {
    // Calls itself for ever, from the top of the stack's memory: push {lr}; b .-2
    const top = image.address("_stack_start") - 8;
    chip.writeUint32(top, 0xe7fdb500);
    chip.registers[PC] = top;
    chip.registers[SP] = top;
  },
};

for (const [name, crash] of Object.entries(CRASHES)) {
  test(`after ${name} the board resets, and resume continues the game`, () => {
    const board = powerUp();
    enterAll(board.uart0, ["new chess", "e4", "c5"]);
    const position = fenAt(board.uart0);
    board.run(SAVE_MS);
    assert.ok(board.runUntil(() => board.isIdle, 10));
    crash(board);
    board.chip.processor.waiting = false;
    assert.match(board.uart0.expect(MENU, name === "a hang" ? 9000 : 200), /Continue: Chess/);
    assert.equal(board.resets, 1);
    board.uart0.enter("resume");
    assert.equal(fenAt(board.uart0), position);
  });
}
