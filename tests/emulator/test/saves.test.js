// Games in flash: power cuts, wear, and a new image.

import assert from "node:assert/strict";
import { test } from "node:test";
import { apply, blankFlash, SECTOR_BYTES } from "../src/flash.js";
import { seededRandom } from "../src/random.js";
import {
  enterAll,
  fenAt,
  flashed,
  MENU,
  OPERA_GAME,
  powerUp,
  restart,
  SAVE_MS,
  SEAS,
  switchOn,
} from "../src/session.js";

/** @import { Board } from "../src/board.js" */
/** @import { Operation } from "../src/flash.js" */

/** The sectors that one kind of game has to itself. */
const SECTORS = 16;
/** Where the saves end, on both boards. */
const SAVES_END = 2 << 20;
/** Counted from there. */
const CHESS_REGION = 3;

/**
 * Enters a line and waits for its save. Returns what that did to the sectors of chess.
 * @param {Board} board
 * @param {string} line
 */
function save(board, line) {
  /** @type {Operation[]} */
  const operations = [];
  board.onFlash = (operation) => {
    const region = Math.floor((SAVES_END - 1 - operation.offset) / SECTOR_BYTES / SECTORS);
    if (region === CHESS_REGION) operations.push(operation);
  };
  board.uart0.enter(line);
  assert.ok(board.runUntil(() => operations.length > 0, SAVE_MS, 5));
  board.settle();
  return operations;
}

/**
 * A command that makes a save unlike all before it, and no longer than they are.
 * @param {number} number
 */
const rename = (number) => `name 1 N${number}`;

/** @param {Board} board */
function resumedNumber(board) {
  return Number(/N(\d+) \(White\)/.exec(board.uart0.enter("resume"))?.[1]);
}

/**
 * @typedef {{ before: Uint8Array, operations: Operation[], number: number }} Save
 * @type {{ saves: Save[], erases: number[] } | undefined}
 */
let recording;

/** Saves until the region has gone round twice, and keeps the saves of each different shape. */
function recordSaves() {
  if (recording) return recording;
  const board = powerUp();
  enterAll(board.uart0, ["new chess", ...OPERA_GAME.slice(0, 32)]);
  board.run(SAVE_MS);
  save(board, rename(0));
  recording = { saves: [], erases: [] };
  for (let number = 1; recording.erases.length <= SECTORS; number++) {
    const before = board.flash.slice();
    const operations = save(board, rename(number));
    const erased = operations.filter(({ data }) => !data).map(({ offset }) => offset);
    // The first erase is that of the region's first sector, while its last is being opened.
    const isEarlyErase = erased.length > 0 && recording.erases.length < 2;
    if (number === 1 || isEarlyErase) recording.saves.push({ before, operations, number });
    recording.erases.push(...erased);
  }
  return recording;
}

/**
 * Ways in which a cut can leave an operation, as the bits of each byte that it reached.
 * @param {Operation} operation
 * @param {() => number} random
 * @returns {((index: number) => number)[]}
 */
function tears({ data }, random) {
  const changed = data ? [...data.keys()].filter((index) => data[index] !== 0xff) : [];
  const [first, last] = data ? [changed[0], changed.at(-1) ?? 0] : [0, SECTOR_BYTES - 1];
  /** @param {number} share */
  const scattered = (share) => () =>
    [0, 1, 2, 3, 4, 5, 6, 7].reduce((bits, bit) => bits | (Number(random() < share) << bit), 0);
  /** @param {number} end */
  const upTo = (end) => (/** @type {number} */ index) => (index < end ? 0xff : 0);
  const ends = new Set([first, first + 1, (first + last) >> 1, last]);
  const inOrder = [...ends].map(upTo);
  const atRandom = [0.2, 0.5, 0.9].map(scattered);
  if (data) return [...inOrder, ...atRandom];
  // The cells of a sector are erased together, and either of its ends may be done first.
  /** @param {number[]} places */
  const only =
    (...places) =>
    (/** @type {number} */ index) =>
      places.includes(index) ? 0xff : 0;
  return [...inOrder, ...atRandom, only(last), only(first, last), scattered(0.002)];
}

test("a power cut anywhere in a save leaves the old game or the new, and the next save works", (t) => {
  const random = seededRandom(3);
  const cuts = { program: 0, erase: 0 };
  for (const { before, operations, number } of recordSaves().saves) {
    const done = before.slice();
    for (const [step, operation] of operations.entries()) {
      for (const [way, reached] of tears(operation, random).entries()) {
        const place = `save ${number}, operation ${step}, tear ${way}`;
        const flash = done.slice();
        apply(flash, operation, reached);
        const board = powerUp(flash);
        assert.ok([number - 1, number].includes(resumedNumber(board)), place);
        save(board, rename(9999));
        assert.equal(resumedNumber(powerUp(board.flash)), 9999, place);
        cuts[operation.data ? "program" : "erase"]++;
      }
      apply(done, operation);
    }
  }
  t.diagnostic(`${cuts.program} cuts in programming, ${cuts.erase} in erasing`);
  assert.ok(cuts.program >= 50 && cuts.erase >= 20);
});

test("a sector that a cut erase left looking blank is erased before it is used", () => {
  const { before, operations, number } = recordSaves().saves[1];
  const flash = before.slice();
  for (const operation of operations) {
    const isEnd = (/** @type {number} */ index) => index === 0 || index === SECTOR_BYTES - 1;
    apply(flash, operation, (index) => (operation.data || isEnd(index) ? 0xff : 0));
  }
  const board = powerUp(flash);
  assert.equal(resumedNumber(board), number);
  const dirty = operations.find(({ data }) => !data)?.offset;
  let first;
  for (let next = number + 1; !first; next++) {
    const all = save(board, rename(next));
    first = all.find(({ offset }) => offset === dirty);
    assert.ok(all.filter(({ data }) => !data).length <= 2, "the region is not wiped");
  }
  assert.equal(first.data, undefined);
});

test("every sector of a region is erased once before any is erased again", (t) => {
  const { erases, saves } = recordSaves();
  assert.equal(new Set(erases.slice(0, SECTORS)).size, SECTORS);
  assert.equal(erases[SECTORS], erases[0]);
  t.diagnostic(`${saves[2].number - saves[1].number} saves of a game at move 17 fill a sector`);
});

test("what is pasted during an erase is refused aloud, and during a write all arrives", () => {
  for (const { before, operations, number } of recordSaves().saves.slice(0, 2)) {
    const isErase = operations.some(({ data }) => !data);
    const board = powerUp(before);
    enterAll(board.uart0, ["resume", rename(number)]);
    board.onFlash = ({ data }) => {
      if (isErase && data) return;
      board.onFlash = () => {};
      board.uart0.type(`name 2 Anna${" ".repeat(100)}`);
    };
    board.run(SAVE_MS);
    assert.match(board.uart0.enter(""), isErase ? /input was lost/ : /Player 2 is now Anna/);
  }
});

test("flash is read at full speed again after a save", () => {
  const board = powerUp();
  const { missCycles } = board.chip.flashBus;
  board.uart0.enter("new chess");
  save(board, "e4");
  assert.equal(board.chip.flashBus.missCycles, missCycles);
});

test("a move is saved while the computer is still thinking about its answer", () => {
  const board = powerUp();
  board.uart0.enter("new chess 8");
  board.uart0.type("a3\r");
  board.run(400);
  assert.doesNotMatch(board.uart0.take(), /Computer plays/);
  const after = powerUp(board.flash);
  after.uart0.type("resume\r");
  after.uart0.expect(/thinking/);
  after.uart0.type(" ");
  after.settle();
  assert.match(fenAt(after.uart0) ?? "", /\/P7\/1PPPPPPP\/RNBQKBNR w /);
});

test("a port that is never quiet does not hold a save back for ever", () => {
  const board = powerUp();
  enterAll(board.uart0, ["new chess", "e4"]);
  for (let key = 0; key < 55; key++) {
    board.uart1.type("x");
    board.run(100);
  }
  assert.match(powerUp(board.flash).uart0.enter("resume"), /\(Black\), your move/);
});

test("one game of each kind is kept, newest first, and a finished one is dropped", () => {
  let board = powerUp();
  enterAll(board.uart0, ["new chess", "f3", "e5", "g4", "new battleship8 solo", "A1"]);
  enterAll(board.uart0, ["new battleship", SEAS.battleship.ships[0], "new simple-chess", "e2e3"]);
  board = restart(board);
  const listed = () => [...board.uart0.enter("").matchAll(/Continue: (.*),/g)].map((it) => it[1]);
  assert.deepEqual(listed(), ["Simple chess", "Battleship", "Battleship 8x8", "Chess"]);
  assert.match(board.uart0.enter("resume battleship"), /look away/);
  assert.match(board.uart0.enter(""), /ship of length 3/);
  assert.match(enterAll(board.uart0, ["resume chess", "Qh4"]), /Checkmate/);
  board = restart(board);
  assert.deepEqual(listed(), ["Simple chess", "Battleship", "Battleship 8x8"]);
});

test("a saved game is replaced only after asking", () => {
  const first = powerUp();
  enterAll(first.uart0, ["new chess", "e4"]);
  const second = restart(first);
  assert.match(second.uart0.enter("new chess"), /would be lost/);
  second.uart0.enter("no");
  assert.match(restart(second).uart0.enter("resume"), /\(Black\), your move/);
});

test("copying the UF2 again keeps the game, the language and the style", () => {
  const old = powerUp();
  enterAll(old.uart0, ["lang el", "style ascii", "new chess", "e4"]);
  const screen = old.uart0.enter("board");
  old.run(SAVE_MS);
  const { uart0 } = powerUp(flashed(old.flash));
  assert.equal(enterAll(uart0, ["resume", "board"]), screen);
});

test("a player's name outlives the game and the power", () => {
  const board = powerUp();
  enterAll(board.uart0, ["new chess", "name 1 Vera", "f3", "e5", "g4", "Qh4"]);
  assert.match(restart(board).uart0.enter("new simple-chess"), /Vera/);
});

test("flash that another program filled is taken over", () => {
  const random = seededRandom(5);
  const noise = Uint8Array.from({ length: 10_007 }, () => random() * 256);
  for (const flash of [
    blankFlash().fill(0),
    blankFlash().map((_, at) => noise[at % noise.length]),
  ]) {
    const board = switchOn(flashed(flash));
    assert.doesNotMatch(board.uart0.expect(MENU, 5000), /Continue/);
    enterAll(board.uart0, ["new chess", "e4"]);
    assert.match(restart(board).uart0.enter("resume"), /\(Black\), your move/);
    assert.equal(board.resets, 0);
  }
});

test("flash that no longer takes a write gets one warning, and play goes on", () => {
  const board = powerUp();
  board.onFlash = (operation) => operation.data?.fill(0xff);
  board.uart0.enter("new chess");
  const answers = OPERA_GAME.slice(0, 4).map((move) => {
    const answer = board.uart0.enter(move);
    board.run(SAVE_MS);
    return answer;
  });
  assert.equal(answers.join("").match(/cannot be saved/g)?.length, 1);
  assert.match(answers[3], /plays d6/);
});
