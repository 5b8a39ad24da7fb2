// What a real computer does to a USB serial port.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MODEL } from "../src/image.js";
import {
  awaitScreen,
  connectUsb,
  enterAll,
  fenAt,
  flashed,
  isInBootloader,
  powerUp,
} from "../src/session.js";

function connected() {
  const board = powerUp();
  connectUsb(board);
  return board;
}

test("each board has its own serial number, under Raspberry Pi's identifier", () => {
  const [first, again, other] = [1, 1, 2].map((seed) => {
    const board = powerUp(flashed(), { seed });
    connectUsb(board);
    return board.host.device;
  });
  assert.deepEqual([first.vendor, first.product], [0x2e8a, { pico: 10, pico2: 9 }[MODEL]]);
  assert.match(first.serialNumber, /^[0-9A-F]{16}$/);
  assert.equal(first.serialNumber, again.serialNumber);
  assert.notEqual(first.serialNumber, other.serialNumber);
});

test("output goes on after a packet is fetched while the driver looks at another event", () => {
  const board = connected();
  board.host.setReading(false);
  board.usb.type("help\r");
  board.run(20);
  board.host.fetchBehindStatusRead();
  assert.match(board.usb.enter("new chess"), /your move/);
});

test("overlapping UCI commands and answers never stall the port", () => {
  const board = connected();
  board.usb.enter("uci");
  const ROUNDS = 300;
  for (let round = 0; round < ROUNDS; round++) {
    board.usb.type("isready\n".repeat(1 + (round % 12)).padEnd(8 + (round % 61)));
    board.run(1);
  }
  board.settle();
  assert.equal(board.usb.take().match(/readyok/g)?.length, (ROUNDS * 13) / 2);
});

test("no packet is long enough for erratum E15", () => {
  const board = connected();
  board.usb.enter("help");
  assert.ok(board.host.longestPacket > 32 && board.host.longestPacket <= 50);
});

test("setting the speed or raising DTR again does not end UCI", () => {
  const board = connected();
  board.usb.enter("uci");
  board.host.setSpeed(9600);
  board.host.setLines(true);
  assert.equal(awaitScreen(board), "");
  assert.equal(board.usb.enter("isready"), "readyok\n");
});

for (const dtr of [true, false]) {
  test(`a program that comes after a GUI ${dtr ? "with" : "without"} DTR gets the menu`, () => {
    const board = powerUp();
    connectUsb(board, { dtr });
    board.usb.enter("uci");
    board.host.close({ dtr });
    board.run(dtr ? 5 : 250);
    board.host.open({ dtr });
    assert.match(awaitScreen(board), /Choose a game/);
  });
}

test("cat, whose tty echoes, gets one menu; and a line written to the port is obeyed", () => {
  const board = powerUp();
  board.usb.echoes = true;
  board.host.plug();
  board.host.open();
  board.run(600);
  assert.equal(board.usb.take().match(/Choose a game/g)?.length, 1);
  for (const [line, answer] of Object.entries({ "new chess": /your move/, e4: /plays e4/ })) {
    board.usb.type(`${line}\n`);
    board.run(300);
    const screen = board.usb.take();
    assert.match(screen, answer);
    assert.ok(screen.length < 1000 && board.isIdle);
  }
});

test("1200 baud saves the game and starts the boot loader", () => {
  const board = connected();
  enterAll(board.usb, ["new chess", "e4"]);
  board.host.setSpeed(1200);
  assert.ok(isInBootloader(board));
  const { uart0 } = powerUp(board.flash);
  uart0.enter("resume");
  assert.match(fenAt(uart0) ?? "", /4P3/);
});
