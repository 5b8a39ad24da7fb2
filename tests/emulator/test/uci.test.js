// The board as an engine for a chess GUI.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { DESKTOP } from "../src/image.js";
import { MIDDLEGAMES, readSearch } from "../src/measure.js";
import { connectUsb, MENU, powerUp, shuffle } from "../src/session.js";

const AS_PICO = "setoption name Pico value true";

function engine() {
  const board = powerUp();
  assert.match(board.uart0.enter("uci"), /id name Parlour[\s\S]*uciok/);
  return board;
}

/**
 * What the desktop program says to these commands, up to its move.
 * @param {string[]} commands
 */
async function onDesktop(commands) {
  const child = spawn(DESKTOP, ["uci", "--no-save"], { stdio: ["pipe", "pipe", "inherit"] });
  child.stdin.end(`${["uci", AS_PICO, ...commands].join("\n")}\n`);
  let output = "";
  for await (const chunk of child.stdout) output += chunk;
  return output;
}

const SEARCHES = [
  ...MIDDLEGAMES.slice(0, 3).map((fen) => [`position fen ${fen}`, "go nodes 3000"]),
  ["position startpos moves e2e4 e7e5 g1f3 b8c6 f3g1 c6b8", "go nodes 2000"],
  // Long enough to fill the hash table, in an ending that is searched deep.
  ["position fen 8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1", "go nodes 20000"],
];

for (const commands of SEARCHES) {
  test(`the desktop with Pico set searches as the image does: ${commands.join("; ")}`, async () => {
    const onBoard = engine().uart0.enter([AS_PICO, ...commands].join("\n"));
    assert.deepEqual(readSearch(onBoard), readSearch(await onDesktop(commands)));
  });
}

test("a position line of 1,500 plies is taken at the UART's full speed", () => {
  const moves = [...shuffle(1500), "f2f3", "e7e5", "g2g4"].join(" ");
  const output = engine().uart0.enter(`position startpos moves ${moves}\ngo depth 2`);
  assert.doesNotMatch(output, /info string/);
  assert.equal(readSearch(output).move, "d8h4");
});

test("isready is answered during a search, and stop ends it", () => {
  const board = engine();
  const { uart0 } = board;
  uart0.type(`position fen ${MIDDLEGAMES[0]}\ngo infinite\n`);
  board.run(200);
  uart0.type("isready\n");
  assert.doesNotMatch(uart0.expect(/readyok/, 50), /bestmove/);
  uart0.type("stop\n");
  uart0.expect(/bestmove \w{4}/, 50);
});

test("a search keeps to its movetime by the board's clock", () => {
  const { uart0 } = engine();
  uart0.type("go movetime 200\n");
  uart0.expect(/bestmove/);
  const spent = uart0.shownAt - uart0.sentAt;
  assert.ok(spent > 100 && spent < 230, `${spent} ms`);
});

test("an illegal move gets an info string, and no move for another position", () => {
  const { uart0 } = engine();
  uart0.enter("position startpos moves f2f3 e7e5 g2g4");
  assert.match(uart0.enter("position startpos moves e2e5"), /^info string/);
  assert.match(uart0.enter("go depth 2"), /^bestmove 0000$/m);
});

test("USB speaks UCI too, until quit brings the menu back", () => {
  const board = powerUp();
  connectUsb(board);
  assert.match(board.usb.enter("uci\nisready\ngo depth 3"), /uciok\nreadyok\n[\s\S]*bestmove/);
  assert.match(board.usb.enter("quit"), MENU);
});
