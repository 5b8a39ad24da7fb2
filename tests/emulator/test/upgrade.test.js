// Today's UF2, copied over what each release has left in flash.
//
// A file in golden/ is the second megabyte of an emulated Pico's flash, after play on the image of
// the commit that it is named for. A Pico 2 stores the same. A new release adds a file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { blankFlash } from "../src/flash.js";
import { enterAll, fenAt, flashed, powerUp, restart, SEAS } from "../src/session.js";

/** @param {string} release */
function upgraded(release) {
  // In place of the old image, which must be erased before it is written over.
  const flash = blankFlash().fill(0, 0, 1 << 20);
  flash.set(
    gunzipSync(readFileSync(new URL(`golden/${release}.bin.gz`, import.meta.url))),
    1 << 20,
  );
  return powerUp(flashed(flash));
}

for (const [release, shot] of [
  ["e9653c5", "Missed"],
  ["2c5d381", "Wreck"],
]) {
  test(`the settings and every unfinished game of ${release} open`, () => {
    const { uart0, uart1 } = upgraded(release);
    assert.match(uart1.enter(""), /Διαλέξτε παιχνίδι/);
    assert.match(uart0.enter("resume"), /White: king c1[\s\S]*Vera \(White\)/, "in words");
    assert.equal(fenAt(uart0), "1n2kb1r/p4ppp/4q3/4p1B1/4P3/8/PPP2PPP/2KR4 w k - 0 17");
    assert.match(uart0.enter("pgn"), /1\. e4 e5 2\. Nf3 d6/);
    assert.match(enterAll(uart0, ["resume simple-chess", "pgn"]), /1\. e3 \*/);
    assert.match(uart0.enter("resume battleship8"), new RegExp(`${shot}: A1`));
    assert.match(enterAll(uart0, ["resume battleship", ""]), /Ship: 0,0; 1,0; 2,0; 3,0\./);
  });
}

test("the records and the analysis of 2c5d381 open", () => {
  const { uart0, uart1 } = upgraded("2c5d381");
  assert.match(enterAll(uart0, ["resume analysis", "pgn"]), /1\. c4 \{ ?still open ?\}/);
  assert.match(enterAll(uart0, ["new puzzles", "rating"]), /rating is 864/);
  assert.match(
    enterAll(uart0, ["new battleship8 hard", "yes", "auto"]),
    /remembers your last game/,
  );
  assert.match(enterAll(uart0, ["A1", "resign", "yes", "games battleship8"]), /Vera - Parlour/);
  enterAll(uart0, ["quit", "yes"]);
  assert.match(enterAll(uart1, ["resume battleship", "", SEAS.battleship.ships[1]]), /F1/);
});

test("the sixteen finished games of 2c5d381 stay as more come, and its analysis for good", () => {
  let board = upgraded("2c5d381");
  enterAll(board.uart0, ["resume", "Rd8"]);
  board = restart(board);
  const { uart0 } = board;
  assert.match(uart0.enter("games 1-0"), /Vera - \?, 1-0/);
  for (let game = 2; game <= 16; game++) {
    const number = new RegExp(`^(\\d+)\\. .* N${game} - `, "m").exec(uart0.enter(`games N${game}`));
    assert.equal(Number(number?.[1]), 22 - game);
    assert.match(enterAll(uart0, [`open ${22 - game}`, "pgn"]), /1\. f3 e5 2\. g4 Qh4# 0-1/);
  }
  const finish = () => enterAll(uart0, ["new chess", "e4", "resign", "yes"]);
  for (let kept = 17; kept < 100; kept++) assert.doesNotMatch(finish(), /oldest/);
  assert.match(finish(), /oldest game has gone/);
  assert.match(uart0.enter("games N2"), /No game has/);
  assert.match(enterAll(uart0, ["open 104", "yes", "pgn"]), /1\. d4 \{ ?the oldest ?\}/);
});
