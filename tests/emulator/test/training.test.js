// What follows a game and what trains for the next: the list, a review, puzzles and rule sets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { apply } from "../src/flash.js";
import { enterAll, powerUp, SAVE_MS } from "../src/session.js";

/** @import { Board } from "../src/board.js" */
/** @import { Operation } from "../src/flash.js" */

const FOOLS_MATE = ["f3", "e5", "g4", "Qh4"];

/** @param {Board} board */
function restart(board) {
  board.run(SAVE_MS);
  return powerUp(board.flash);
}

test("a finished game is listed after a power cut, reviewed, and deleted", () => {
  const first = powerUp();
  enterAll(first.uart0, ["new chess", "name 1 Ann", ...FOOLS_MATE, "new simple-chess", "e2e3"]);
  const board = restart(first);
  assert.match(board.uart0.enter("games"), /1\. .*Simple chess\n2\. .*Ann - \?, 0-1, A00/);
  assert.match(board.uart0.enter("2"), /Checkmate/);
  assert.match(board.uart0.enter("review"), /g4\?\? Blunder[\s\S]*allows mate in 1/);
  enterAll(board.uart0, ["games", "delete 3", "yes"]);
  assert.match(restart(board).uart0.enter("games 0-1"), /No game has/);
});

test("the seventeenth finished game takes the place of the first", () => {
  const board = powerUp();
  enterAll(board.uart0, ["style text"]);
  for (let game = 10; game < 27; game++) {
    enterAll(board.uart0, ["new chess", `name 1 N${game}`, "e4", "resign", "yes"]);
  }
  const { uart0 } = restart(board);
  assert.match(uart0.enter("games"), /^1\. \?, N26 [\s\S]*1 to 15 of 16/m);
  assert.match(uart0.enter("next"), /^16\. \?, N11 /m);
});

test("a power cut as a game ends leaves it finished, or one move short", () => {
  const board = powerUp();
  enterAll(board.uart0, ["new chess", ...FOOLS_MATE.slice(0, -1)]);
  board.run(SAVE_MS);
  const done = board.flash.slice();
  /** @type {Operation[]} */
  const operations = [];
  board.onFlash = (operation) => operations.push(operation);
  board.uart0.enter("Qh4");
  board.run(SAVE_MS);
  assert.ok(operations.length >= 3);
  for (const operation of operations) {
    const torn = done.slice();
    apply(torn, operation, (index) => (index % 2 ? 0xff : 0));
    assert.match(powerUp(torn).uart0.enter("games"), /^1\. .*, (\*|0-1), A00/m);
    apply(done, operation);
  }
  assert.match(powerUp(done).uart0.enter("games"), /^1\. .*0-1.*\nGames 1 to 1 of 1/m);
});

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
