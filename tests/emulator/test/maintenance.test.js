// The commands that only a board has.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MODEL } from "../src/image.js";
import { flashBytes } from "../src/measure.js";
import {
  connectUsb,
  enterAll,
  fenAt,
  flashed,
  isInBootloader,
  powerUp,
  SAVE_MS,
} from "../src/session.js";
import { FRAMING_ERROR } from "../src/uart.js";

const NAME = { pico: "Pico", pico2: "Pico 2" }[MODEL];

/** @param {string} report */
const failures = (report) => [...report.matchAll(/^FAIL (.*?):/gm)].map(([, part]) => part);

test("version names the program, the board, and the number that USB gives", () => {
  const board = powerUp();
  connectUsb(board);
  const line = `^Parlour \\d+\\.\\d+\\.\\d+, ${NAME} ${board.host.device.serialNumber}$`;
  assert.match(board.uart0.enter("version"), new RegExp(line, "m"));
  const wireless = powerUp(flashed(), { isWireless: true });
  assert.ok(enterAll(wireless.uart0, ["lang ru", "версия"]).includes(`${NAME} W `));
});

test("bootsel saves the game and starts the boot loader", () => {
  const board = powerUp();
  assert.match(enterAll(board.uart0, ["new chess", "e4", "bootsel"]), /boot loader/);
  assert.ok(isInBootloader(board));
  const { uart0 } = powerUp(board.flash);
  uart0.enter("resume");
  assert.match(fenAt(uart0) ?? "", /4P3/);
});

test("neither bootsel nor selftest disturbs another port's game", () => {
  const board = powerUp();
  enterAll(board.uart0, ["new chess", "e4"]);
  for (const command of ["bootsel", "selftest"]) {
    assert.doesNotMatch(board.uart1.enter(command), /boot loader|flash/);
  }
  assert.ok(!isInBootloader(board));
});

test("selftest passes a sound board, sums the image, and leaves the saves alone", () => {
  const board = powerUp();
  enterAll(board.uart0, ["new chess", "e4"]);
  board.run(SAVE_MS);
  const before = board.flash.slice();
  const report = board.uart0.enter("selftest");
  assert.match(report, /found no fault/);
  assert.ok(report.includes(`system clock: ${board.cyclesPerMs.toFixed()} kHz`));
  assert.match(report, /UART0: [12]\d bytes in, \d+ out, 0 losses/);

  const words = new Uint32Array(before.buffer, 0, flashBytes() / 4);
  const sum = words.reduce((sum, word) => (sum + word) >>> 0).toString(16);
  assert.match(report, new RegExp(`${flashBytes()} bytes, sums 0*${sum} and 0*${sum}`));
  const changed = before.reduce((count, byte, at) => count + Number(byte !== board.flash[at]), 0);
  assert.equal(changed, 255, "one page of the bytes 0 to 255");
  assert.match(powerUp(board.flash).uart0.enter("resume"), /\(Black\), your move/);
});

test("selftest names a worn flash cell, a wrong clock and a noisy line", () => {
  const board = powerUp();
  board.onFlash = ({ data }) => data?.fill(0xff, 7, 8);
  Object.defineProperty(board.chip.oscillators, "usbHz", { value: 47e6 });
  board.uart1.type([FRAMING_ERROR]);
  board.settle();
  const report = board.uart0.enter("selftest");
  assert.deepEqual(failures(report), ["USB clock", "flash write", "UART1"]);
  assert.match(report, /found a fault/);
});
