// Play on one UART.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seededRandom } from "../src/random.js";
import {
  enterAll,
  fenAt,
  movetext,
  OPERA_GAME,
  powerUp,
  SEAS,
  shuffle,
  useFullScreen,
} from "../src/session.js";

const AFTER_OPERA_GAME = "1n1Rkb1r/p4ppp/4q3/4p1B1/4P3/8/PPP2PPP/2K5 b k - 1 17";
const AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";

for (const [game, { ships, cells, water }] of Object.entries(SEAS)) {
  test(`two people play ${game} to its end`, () => {
    const { uart0 } = powerUp();
    const start = enterAll(uart0, [`new ${game}`, ...ships, "", ...ships, ""]);
    const first = Number(/Player (\d) shoots first/.exec(start)?.[1]);
    assert.match(uart0.enter(water), /Miss!/);
    const answers = cells.map((cell) => uart0.enter(cell));
    assert.equal(answers.filter((answer) => answer.includes("Sunk!")).length, ships.length);
    assert.match(answers.at(-1) ?? "", new RegExp(`Player ${3 - first} wins!`));
  });
}

test("two people play chess to mate", () => {
  const { uart0 } = powerUp();
  assert.match(enterAll(uart0, ["new chess", ...OPERA_GAME]), /Checkmate\.[\s\S]*Player 1 wins!/);
  assert.equal(fenAt(uart0), AFTER_OPERA_GAME);
});

test("two people play simple chess until a king is taken", () => {
  const { uart0 } = powerUp();
  const end = enterAll(uart0, ["new simple-chess", "e2 e3", "f7 f6", "d1 h5", "a7 a6", "h5 e8"]);
  assert.match(end, /The king is taken\.[\s\S]*Player 1 wins!/);
});

test("the computer plays Battleship to its end", () => {
  const { uart0 } = powerUp();
  let answer = enterAll(uart0, ["new battleship8 medium", "auto"]);
  for (let cell = 0; cell < 64 && !/wins?!/.test(answer); cell++) {
    answer = uart0.enter(`${"ABCDEFGH"[cell % 8]}${1 + Math.floor(cell / 8)}`);
  }
  assert.match(answer, /wins?!/);
});

test("the computer mates when it can", () => {
  const { uart0 } = powerUp();
  const end = enterAll(uart0, ["new chess 5", "fen r5k1/8/8/8/8/8/1P3PPP/6K1 w - - 0 1", "b3"]);
  assert.match(end, /Computer plays Ra1#[\s\S]*Checkmate\./);
});

test("a premove waits for the computer, and does not hurry it", () => {
  const board = powerUp();
  const { uart0 } = board;
  uart0.enter("new chess 8");
  uart0.type("a3\r");
  uart0.expect(/thinking/);
  board.run(300);
  uart0.type("h3\r");
  uart0.expect(/Premove h2-h3 is waiting/);
  board.run(100);
  assert.doesNotMatch(uart0.take(), /Computer plays/);
  uart0.type(" ");
  uart0.expect(/Computer plays[\s\S]*h3 \(h2-h3\)/);
});

test("a flag falls by the board's own clock", () => {
  const board = powerUp();
  enterAll(board.uart0, ["new chess 1+0", "e4", "e5"]);
  const start = board.now;
  board.uart0.expect(/Time is up/, 61_000);
  assert.ok(Math.abs(board.now - start - 60_000) < 1000);
});

test("Russian and Greek go in and come out whole", () => {
  const { uart0 } = powerUp();
  assert.match(enterAll(uart0, ["lang ru", "new battleship", "Б1-Б4"]), /Игрок 1/);
  assert.match(enterAll(uart0, ["lang el", "new chess"]), /1\| Π1 Ι1 Α1 β1 Β1 Α1 Ι1 Π1/);
});

test("a terminal that answers gets the full screen, where a move is under 1,000 bytes", () => {
  const board = powerUp();
  assert.ok(useFullScreen(board, board.uart0, 80, 24).includes("\x1b[?1049h"));
  board.uart0.enter("new chess");
  for (const move of OPERA_GAME.slice(0, 8)) {
    const length = Buffer.byteLength(board.uart0.enter(move));
    assert.ok(length > 0 && length <= 1000, `${move} took ${length} bytes`);
  }
});

test("a game pasted as PGN at full speed is loaded", () => {
  const { uart0 } = powerUp();
  const comment = `{${"A long note, such as people write. ".repeat(120)}}`;
  const tags = '[White "Morphy"]\r[Black "Allies"]\r[Result "1-0"]\r\r';
  const answer = uart0.enter(`${tags}${comment}\r${movetext(OPERA_GAME)} 1-0`);
  assert.match(answer, /more than the 4082 bytes[\s\S]*Morphy wins!/);
  assert.equal(fenAt(uart0), AFTER_OPERA_GAME);
});

test("a pasted game that is longer than the move log still loads", () => {
  const { uart0 } = powerUp();
  uart0.enter(`${movetext([...shuffle(1100), "e4"])} *`);
  assert.equal(fenAt(uart0), AFTER_E4.replace(/1$/, "551"));
});

test("a game that outgrows the move log says so beforehand, and as its first moves go", () => {
  const { uart0 } = powerUp();
  uart0.enter(`${movetext([...shuffle(1010), "e4", "e5"])} *`);
  const moves = "a3 a6 b3 b6 c3 c6 d3 d6 g3 g6 h3 h6 a4".split(" ");
  const answers = moves.map((move) => uart0.enter(move));
  const pliesWith = (/** @type {RegExp} */ notice) =>
    answers.flatMap((answer, index) => (notice.test(answer) ? [1013 + index] : []));
  assert.deepEqual(pliesWith(/Five moves from now, the first moves leave/), [1015]);
  assert.deepEqual(pliesWith(/now begins at move 204\./), [1025]);
});

test("a game pasted a move a line is played, though its boards take far longer to send", () => {
  const { uart0 } = powerUp();
  assert.match(uart0.enter(["new chess", ...OPERA_GAME].join("\r\n")), /Checkmate\./);
});

test("noise and a line far longer than any buffer change nothing", () => {
  const board = powerUp();
  enterAll(board.uart0, ["new chess", "e4"]);
  const random = seededRandom(7);
  board.uart0.type(Array.from({ length: 1500 }, () => Math.floor(random() * 256)));
  board.settle();
  board.run(1000);
  board.uart0.enter("");
  assert.match(board.uart0.enter("e".repeat(20_000)), /longer than \d+ bytes/);
  assert.equal(fenAt(board.uart0), AFTER_E4);
  assert.equal(board.resets, 0);
});
