// What trains for the next game: puzzles, rated opponents and rule sets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { enterAll, powerUp, restart } from "../src/session.js";

/** @import { Board } from "../src/board.js" */

test("a puzzle that is given up lowers a rating that outlives the power", () => {
  /** @param {Board} board */
  const rating = ({ uart0 }) => Number(/rating\D+(\d+)/.exec(uart0.enter("rating"))?.[1]);
  const first = powerUp();
  assert.match(first.uart0.enter("new puzzles"), /Puzzle P\d+/);
  const before = rating(first);
  first.uart0.enter("solution");
  const board = restart(first);
  board.uart0.enter("new puzzles");
  assert.ok(rating(board) < before);
});

test("a rated opponent answers, and a salvo is fired at the hard player", () => {
  const { uart0 } = powerUp();
  uart0.enter("new chess 1500");
  assert.match(uart0.enter("e4"), /Computer plays/);
  enterAll(uart0, ["new battleship salvo hard", "auto"]);
  assert.match(uart0.enter("A1 B2 C3 D4 E5"), /E5/);
});

test("a lesson answers a wrong move, and its progress outlives the power", () => {
  const first = powerUp();
  first.uart0.enter("learn fork");
  assert.match(first.uart0.enter("Nc7"), /loses a knight/);
  first.uart0.enter("Ne7");
  assert.match(first.uart0.enter("Nxc8"), /Well done/);
  assert.match(restart(first).uart0.enter("learn"), /The fork \(1\/5\)/);
});
