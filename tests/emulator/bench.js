// Measures the real image in emulated time. The figures repeat exactly for the same image.

import * as measure from "./src/measure.js";
import { image, powerUp, RAM_BYTES } from "./src/session.js";

const SEARCH_MS = 5000;
const BATTLESHIP_GAMES = 3;

/** @param {string[]} cells */
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
/** @param {number} value */
const ms = (value) => `${value.toFixed(value < 10 ? 2 : 1)} ms`;
/** @param {number} value */
const kb = (value) => `${(value / 1024).toFixed(1)} KB`;
/** @param {number} value */
const count = (value) => Math.round(value).toLocaleString("en");

console.log(`Emulated at ${powerUp().cyclesPerMs / 1000} MHz. Times are the worst seen.\n`);
row("Measure", "Value", "Limit");
row("---", "---", "---");
row("Boot to prompt, with four saved games", ms(measure.bootMs()), "150 ms");
for (const fullScreen of [false, true]) {
  const view = fullScreen ? "full screen" : "lines";
  row(`Key echo, ${view}`, ms(measure.echoMs({ fullScreen })), "1 ms");
  row(
    `Chess move answered, ${view}`,
    ms(measure.chessMoveMs({ fullScreen })),
    `${measure.ANSWER_MS} ms`,
  );
  row(`Shot answered, ${view}`, ms(measure.shotMs({ fullScreen })), `${measure.ANSWER_MS} ms`);
}
row("A key stops the search", ms(measure.stopMs(measure.MIDDLEGAMES.length)), "50 ms");

const games = Array.from({ length: BATTLESHIP_GAMES }, (_, seed) =>
  measure.battleshipMs(seed, 100),
);
row("Hard Battleship: placement", ms(Math.max(...games.map((game) => game.placement))), "1 s");
row("Hard Battleship: shot", ms(Math.max(...games.map((game) => game.shot))), "1 s");

const stack = measure.stackBytes();
const boot = measure.bootStackBytes();
const free = RAM_BYTES - measure.staticBytes();
row("Flash that the image leaves free", kb(measure.freeFlashBytes()), "");
row("RAM without the stack", kb(measure.staticBytes()), "");
row(`Stack: a search ${stack.plies} plies deep`, kb(stack.inSearch), "");
row("Stack: and a screen drawn inside it", kb(stack.drawing), "");
row("Stack: or the deepest command inside it", kb(stack.commands), "");
row("Stack: starting", kb(boot), "");
row("RAM untouched", kb(free - Math.max(stack.drawing, stack.commands, boot)), "at least 8 KB");

const searches = measure.MIDDLEGAMES.map((fen, index) =>
  measure.search(fen, `movetime ${SEARCH_MS}`, { profiled: index === 0 }),
);
const nodes = searches.map((search) => search.nodes);
const mean = nodes.reduce((sum, value) => sum + value) / nodes.length;
const range = `${count(Math.min(...nodes))} to ${count(Math.max(...nodes))}`;
row(`Nodes in 5 s, mean of ${nodes.length} middlegames`, `${count(mean)} (${range})`, "");

const { profile } = searches[0];
if (profile) {
  row("Search reads that go to flash", `${(100 * profile.flashShare).toFixed(2)}%`, "2%");
  row("Their working set", kb(profile.flashWorkingSet), "");
  console.log(`\nWhere the first search spent its cycles:\n\n${profile.report(image, 20)}`);
}
