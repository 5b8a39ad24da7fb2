// The finished games and the closed analyses.

import assert from "node:assert/strict";
import { test } from "node:test";
import { apply } from "../src/flash.js";
import { enterAll, powerUp, restart, SAVE_MS, SEAS } from "../src/session.js";

/** @import { Board } from "../src/board.js" */
/** @import { Operation } from "../src/flash.js" */

const FOOLS_MATE = ["f3", "e5", "g4", "Qh4"];
const SECTORS = 52;

/**
 * Pastes a game whose White is called by a number, and resigns it. Returns the answer to that.
 * @param {Board} board
 * @param {number} number
 * @param {number} noteBytes how much longer than the shortest its save is
 */
function finish({ uart0 }, number, noteBytes = 0) {
  const game = `[White "N${number}"]\r\r1. e4 {${"x".repeat(noteBytes)}} *`;
  return enterAll(uart0, [game, "resign", "yes"]);
}

/**
 * Closes an analysis, and returns the answer to that.
 * @param {Board} board
 */
function analyse({ uart0 }, noteBytes = 0) {
  const game = `1. d4 {${"x".repeat(noteBytes)}} 1-0`;
  return enterAll(uart0, [game, "analyse", "d5", "close"]);
}

/**
 * The numbers of the Whites in the whole list, and how long it is.
 * @param {Board} board
 */
function listed({ uart0 }) {
  let pages = uart0.enter("games");
  const length = Number(/Games 1 to \d+ of (\d+)/.exec(pages)?.[1]);
  for (let shown = 15; shown < length; shown += 15) pages += uart0.enter("next");
  return { length, numbers: [...pages.matchAll(/ N(\d+) /g)].map((it) => Number(it[1])) };
}

/**
 * @param {number} first
 * @param {number} last
 */
const countdown = (first, last) => Array.from({ length: first - last + 1 }, (_, it) => first - it);

function inText() {
  const board = powerUp();
  board.uart0.enter("style text");
  return board;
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

test("a finished battle is in the history after a power cut, and can be gone through", () => {
  const board = inText();
  const { ships, water } = SEAS.battleship;
  enterAll(board.uart0, ["new battleship easy", ...ships, "", water, "resign", "yes"]);
  const { uart0 } = restart(board);
  assert.match(uart0.enter("history"), /easy: 0:1\nMost often: 0,0 \(A1\): 1\/1;/);
  assert.match(enterAll(uart0, ["replay", "1", "start"]), /No shot has been fired/);
  assert.equal(listed(restart(board)).length, 1);
});

test("a game that is annotated and closed, twice, stays one row with both comments", () => {
  const first = inText();
  enterAll(first.uart0, ["new chess", ...FOOLS_MATE, "menu"]);
  enterAll(first.uart0, ["games", "1", "analyse", "comment early", "close"]);
  const second = restart(first);
  enterAll(second.uart0, ["games", "1", "start", "comment late", "close"]);
  const board = restart(second);
  assert.equal(listed(board).length, 1);
  board.uart0.enter("1");
  assert.match(board.uart0.enter("pgn"), /\{late\}[\s\S]*\{early\}/);
});

test("a hundred are kept, of 2 KB each; then the oldest game goes aloud, and no analysis", () => {
  const board = inText();
  analyse(board);
  for (let game = 1; game <= 106; game++) {
    assert.equal(/oldest game has gone/.test(finish(board, game, 1850)), game > 99, `game ${game}`);
  }
  const after = restart(board);
  assert.deepEqual(listed(after), { length: 100, numbers: countdown(106, 8) });
  enterAll(after.uart0, ["100", "start"]);
  assert.match(after.uart0.enter("pgn"), /1\. d4 d5/);
});

test("long analyses push games out aloud, and then are refused until one is deleted", () => {
  const board = inText();
  for (const game of [1, 2, 3]) finish(board, game);
  for (let sector = 1; sector < SECTORS; sector++) {
    assert.doesNotMatch(analyse(board, 2100), /list of games/);
  }
  assert.match(analyse(board, 2100), /3 oldest games have gone/);
  assert.match(analyse(board, 2100), /full of analyses/);
  const after = restart(board);
  assert.equal(listed(after).length, SECTORS + 1, "the last one is still open");
  enterAll(after.uart0, ["delete 2", "yes", "1"]);
  assert.doesNotMatch(after.uart0.enter("close"), /list of games/);
  assert.equal(listed(restart(after)).length, SECTORS);
});

for (const earlier of [0, 1]) {
  test(`a power cut as game ${earlier + 1} ends leaves it finished, or one move short`, () => {
    const board = inText();
    if (earlier) finish(board, 1);
    enterAll(board.uart0, ["new chess", "name 1 N2", ...FOOLS_MATE.slice(0, -1)]);
    board.run(SAVE_MS);
    const done = board.flash.slice();
    /** @type {Operation[]} */
    const operations = [];
    board.onFlash = (operation) => operations.push(operation);
    board.uart0.enter("Qh4");
    board.run(SAVE_MS);
    assert.ok(operations.length >= 3);
    for (const operation of operations) {
      for (const half of [0, 1]) {
        const torn = done.slice();
        apply(torn, operation, (index) => (index % 2 === half ? 0xff : 0));
        const after = powerUp(torn);
        assert.match(after.uart0.enter("games"), /^1\. .*, (\*|0-1), A00/m);
        enterAll(after.uart0, ["new simple-chess", "name 1 N3", "e2e3", "resign", "yes"]);
        const { numbers } = listed(after);
        assert.deepEqual(
          numbers.filter((it) => it !== 2),
          earlier ? [3, 1] : [3],
        );
        assert.ok(numbers.includes(2));
      }
      apply(done, operation);
    }
    assert.deepEqual(listed(powerUp(done)).numbers, earlier ? [2, 1] : [2]);
  });
}
