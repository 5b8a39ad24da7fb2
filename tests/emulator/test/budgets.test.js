// What the image may take. Emulated cycles repeat exactly, so none of this depends on the computer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { RAM_START } from "../src/hardware.js";
import { MODEL } from "../src/image.js";
import * as measure from "../src/measure.js";
import { image, RAM_BYTES } from "../src/session.js";

const KB = 1024;
const { ANSWER_MS } = measure;
const SEARCH_NODES = 10_000;
/** About a tenth above what the search takes on one core. The Pico 2 has the wider network. */
const SEARCH_CYCLES = { pico: 107e6, pico2: 96e6 }[MODEL];

/**
 * @param {number} value
 * @param {number} limit
 */
function atMost(value, limit) {
  assert.ok(value > 0 && value <= limit, `${value} is not within ${limit}`);
}

test("8 KB of RAM stay untouched with the console at work inside the deepest search", () => {
  const { drawing, commands, secondSpare } = measure.stackBytes();
  atMost(measure.staticBytes() + Math.max(drawing, commands), RAM_BYTES - 8 * KB);
  if (MODEL === "pico2") assert.ok(secondSpare && secondSpare >= 2 * KB, `${secondSpare} bytes`);
});

test("8 KB of RAM stay untouched while it starts", () =>
  atMost(measure.staticBytes() + measure.bootStackBytes(), RAM_BYTES - 8 * KB));

test("the stack lies below all data, so that it overflows into a fault", () => {
  assert.equal(image.address("_stack_end"), RAM_START);
  assert.ok(image.address("_stack_start") <= image.address("__sdata"));
});

test("a fixed search keeps to its cycles, with under 2% of its reads from flash", () => {
  const limit = `nodes ${SEARCH_NODES}`;
  const { nodes, cycles, profile } = measure.search(measure.MIDDLEGAMES[0], limit, {
    profiled: true,
    oneCore: true,
  });
  assert.equal(nodes, SEARCH_NODES);
  atMost(cycles, SEARCH_CYCLES);
  atMost(profile?.flashShare ?? 1, 0.02);
});

test("the prompt comes within 150 ms of power", () => atMost(measure.bootMs(), 150));

for (const fullScreen of [false, true]) {
  const view = fullScreen ? "on the full screen" : "in lines";
  test(`a key is echoed within 1 ms ${view}`, () => atMost(measure.echoMs({ fullScreen }), 1));

  test(`a move or a shot is answered within ${ANSWER_MS} ms ${view}`, () => {
    atMost(measure.chessMoveMs({ fullScreen }), ANSWER_MS);
    atMost(measure.shotMs({ fullScreen }), ANSWER_MS);
  });
}

test("a key stops the computer within 50 ms", () => atMost(measure.stopMs(2), 50));

test("the hard Battleship player places and shoots within a second", () => {
  const { placement, shot } = measure.battleshipMs(1, 8);
  atMost(placement, 1000);
  atMost(shot, 1000);
});
