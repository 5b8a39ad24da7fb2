// Measures what the proof of a dead position costs the real image, over `unwinnable.txt`.
//
// usage: PARLOUR_DATA=... node dead-positions.js

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { image, powerUp } from "./src/session.js";

const PROOF = image.address(/unwinnable::Proof.*::holds$/);
const [SP, PC] = [13, 15];

const fens = readFileSync(join(process.env.PARLOUR_DATA ?? "", "unwinnable.txt"), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.slice("WB ".length));

const board = powerUp();
const { registers } = board.chip;
board.uart0.enter("style text");

/**
 * The milliseconds of the longest proof that setting up a position takes.
 * @param {string} fen
 */
function proofMs(fen) {
  let [entry, start, longest] = [0, 0, 0];
  board.observer = {
    count() {
      if (entry === 0 && registers[PC] === PROOF) [entry, start] = [registers[SP], board.cycles];
      if (entry === 0 || registers[SP] <= entry) return;
      [entry, longest] = [0, Math.max(longest, board.cycles - start)];
    },
  };
  if (board.uart0.enter(`fen ${fen}`).includes("Go on?")) board.uart0.enter("yes");
  return longest / board.cyclesPerMs;
}

const costs = fens.map((fen) => ({ fen, ms: proofMs(fen) })).sort((a, b) => a.ms - b.ms);
console.log(`${costs.length} positions, emulated at ${board.cyclesPerMs / 1000} MHz`);
for (const percent of [50, 90, 99, 100]) {
  const { fen, ms } = costs[Math.ceil((percent * costs.length) / 100) - 1];
  console.log(`${percent}% take at most ${ms.toFixed(2)} ms: ${fen}`);
}
