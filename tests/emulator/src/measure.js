// The measurements that the benchmark prints and the tests hold to their budgets.
// Times are emulated milliseconds.

import { Rp2350 } from "./chips/rp2350.js";
import { FLASH_BYTES, FLASH_START, isFlash, RAM_START } from "./hardware.js";
import { MODEL } from "./image.js";
import { Profile } from "./profile.js";
import {
  enterAll,
  flashed,
  image,
  MENU,
  movetext,
  OPERA_GAME,
  powerUp,
  RAM_BYTES,
  SAVE_MS,
  SEAS,
  switchOn,
  useFullScreen,
} from "./session.js";

/** @import { Board } from "./board.js" */

/** How soon a move or a shot is answered. The Pico 2 has the slower clock and the slower flash. */
export const ANSWER_MS = MODEL === "pico" ? 7 : 10;

/** A dozen moves into the Ruy Lopez, Queen's Gambit, Sicilian, King's Indian, French and English. */
export const MIDDLEGAMES = [
  "r1b2rk1/2q1bppp/p1np1n2/1p2p3/3PP3/5N1P/PPBN1PP1/R1BQR1K1 w - - 1 14",
  "r1bqr1k1/1p2bppp/p1p2nn1/3p2B1/1P1P4/2NBPN2/P1Q2PPP/1R3RK1 w - - 0 13",
  "r2q1rk1/3nbppp/p2pbn2/4p1P1/1p2P3/1NN1BP2/PPPQ3P/2KR1B1R w - - 0 13",
  "r1bq1rk1/pppnn1bp/3p4/3Pp1p1/2P1Pp2/2N2P2/PP2BBPP/R2QNRK1 w - - 0 13",
  "r2qr1k1/pp2nppp/2nb4/1B1p4/6bB/1N3N2/PPP2PPP/R2QR1K1 w - - 10 13",
  "r2q1rk1/1pp1bppp/1n2b3/pP2p3/8/PnNP1NP1/1B2PPBP/R2Q1RK1 w - - 3 13",
];

/** Only the kings can move, between two squares each, so a search soon reaches its last ply. */
const LOCKED = "k1b5/1p1p4/1P1P4/8/8/4p1p1/4P1P1/5B1K w - - 0 1";

const PUMP = image.address(/^firmware::.*::pump$/);
const [SP, PC] = [13, 15];

/** The bytes of flash from its start to the end of the image, with the gap in it. */
export function flashBytes() {
  return 4 * Math.ceil(endBelow(FLASH_BYTES) / 4);
}

/** The bytes by which the image can grow. A Pico's second part is always filled first. */
export function freeFlashBytes() {
  const FIRST_PART_BYTES = 1 << 20;
  return FIRST_PART_BYTES - endBelow(FIRST_PART_BYTES);
}

/** @param {number} limit */
function endBelow(limit) {
  const loaded = image.segments.filter(({ address, bytes }) => isFlash(address) && bytes.length);
  const ends = loaded.map(({ address, bytes }) => address + bytes.length - FLASH_START);
  return Math.max(...ends.filter((end) => end <= limit));
}

/** The bytes of RAM that are not there for the stack. */
export function staticBytes() {
  return RAM_START + RAM_BYTES - image.address("_stack_start");
}

/** From power-up until the prompt is on the wire, with an unfinished game of each kind to list. */
export function bootMs() {
  const before = powerUp();
  enterAll(before.uart0, ["new chess", ...OPERA_GAME.slice(0, -1), "new simple-chess", "e2e3"]);
  enterAll(before.uart0, ["new battleship easy", "auto", "new battleship8 easy", "auto"]);
  before.run(SAVE_MS);
  const board = switchOn(before.flash);
  board.uart0.expect(MENU);
  return board.uart0.shownAt;
}

/** The longest time from a key's arrival to the start of its echo, in the middle of a game. */
export function echoMs({ fullScreen = false } = {}) {
  const board = seated(fullScreen);
  enterAll(board.uart0, ["new chess", "e4"]);
  board.run(SAVE_MS);
  return Math.max(
    ...[..."help chess"].map((key) => {
      let echoedAt = Number.POSITIVE_INFINITY;
      board.uart0.onByte = () => {
        echoedAt = Math.min(echoedAt, board.uart0.shownAt);
      };
      board.uart0.type(key);
      board.run(33);
      return echoedAt - board.uart0.sentAt;
    }),
  );
}

/** The most processor time from an Enter to the end of its answer, over a whole game. */
export function chessMoveMs({ fullScreen = false } = {}) {
  const board = seated(fullScreen);
  board.uart0.enter("new chess");
  return Math.max(...OPERA_GAME.map((move) => answerMs(board, move)));
}

/**
 * As `chessMoveMs`, for a game of Battleship in either look. The winning shot sets `hard` thinking,
 * and is left out.
 */
export function shotMs({ fullScreen = false } = {}) {
  const { ships, cells, water } = SEAS.battleship;
  const times = ["classic", "drawn"].flatMap((look) => {
    const board = seated(fullScreen);
    enterAll(board.uart0, ["new battleship", ...ships, "", ...ships, "", `look ${look}`]);
    return [water, ...cells.slice(0, -1)].map((cell) => answerMs(board, cell));
  });
  return Math.max(...times);
}

/**
 * @param {Board} board
 * @param {string} line
 */
function answerMs(board, line) {
  board.uart0.type(line);
  // A save, which comes later and apart from the answer, is not left to fall due during it.
  board.run(400);
  const before = board.cycles;
  board.uart0.enter("");
  return (board.cycles - before) / board.cyclesPerMs;
}

/** @param {boolean} fullScreen */
function seated(fullScreen) {
  const board = powerUp();
  if (fullScreen) useFullScreen(board, board.uart0, 80, 24);
  return board;
}

/**
 * The longest time from a key to the end of the computer's search, over several moments to press it.
 * @param {number} presses
 */
export function stopMs(presses, level = "8") {
  const times = MIDDLEGAMES.slice(0, presses).map((fen, index) => {
    const board = powerUp();
    enterAll(board.uart0, [`new chess ${level}`, `fen ${fen}`]);
    board.uart0.type(`${fen.includes("2KR") ? "Kb1" : "Kh1"}\r`);
    board.uart0.expect(/thinking/);
    board.run(100 + 7 * index);
    board.uart0.take();
    board.uart0.type(" ");
    board.uart0.expect(/Computer plays/);
    return board.uart0.shownAt - board.uart0.sentAt;
  });
  return Math.max(...times);
}

/**
 * The longest that the hard Battleship player takes to place its fleet, and over one shot.
 * @param {number} seed
 * @param {number} turns how many to play, if the game lasts
 */
export function battleshipMs(seed, turns) {
  const board = powerUp(flashed(), { seed });
  let [pumpedAt, longest] = [board.cycles, 0];
  // The player thinks between two calls of the pump.
  board.observer = {
    count(address) {
      if (address !== PUMP) return;
      longest = Math.max(longest, board.cycles - pumpedAt);
      pumpedAt = board.cycles;
    },
  };
  enterAll(board.uart0, ["new battleship hard", ...SEAS.battleship.ships.slice(0, -1)]);
  board.uart0.type(`${SEAS.battleship.ships.at(-1)}\r`);
  let answer = board.uart0.expect(/fleets are ready/);
  const placement = longest / board.cyclesPerMs;
  longest = 0;
  board.settle();
  for (let cell = 0; cell < turns && !/wins?!/.test(answer); cell++) {
    answer = board.uart0.enter(`${cell % 10},${Math.floor(cell / 10)}`);
  }
  return { placement, shot: longest / board.cyclesPerMs };
}

/**
 * One search through UCI, on a board that has just started.
 * @param {string} fen
 * @param {string} limit what follows `go`
 */
export function search(fen, limit, { profiled = false, oneCore = false } = {}) {
  const board = powerUp();
  const options = oneCore ? ["setoption name Threads value 1"] : [];
  enterAll(board.uart0, ["uci", ...options, "isready", `position fen ${fen}`]);
  const profile = profiled ? new Profile(board) : undefined;
  const before = board.cycles;
  const output = board.uart0.enter(`go ${limit}`);
  return { ...readSearch(output), cycles: board.cycles - before, profile };
}

/**
 * The result in the output of a UCI search.
 * @param {string} output
 */
export function readSearch(output) {
  const found = /info depth (\d+) score (\w+ \S+) nodes (\d+) .* pv (.*)\nbestmove (\w+)/.exec(
    output,
  );
  if (!found) throw new Error(`no search in:\n${output}`);
  const [, depth, score, nodes, line, move] = found;
  return { depth: Number(depth), score, nodes: Number(nodes), line, move };
}

/**
 * The bytes of stack that the worst case takes: the console at work inside the deepest search.
 *
 * No position makes the two meet on demand. So the parts are measured apart and added up: the calls
 * down to the search, a frame for every ply that it allows, and the deepest that a pump goes.
 * `secondSpare` is what those frames leave of the stack of a second core.
 */
export function stackBytes() {
  const board = powerUp();
  const { registers } = board.chip;
  const branch = image.address(/engine::search::pvs::.*::search_node$/);
  const top = image.address("_stack_start");

  let [toPump, frame, lastBranch] = [Number.POSITIVE_INFINITY, 0, 0];
  enterAll(board.uart0, ["uci", `position fen ${LOCKED}`]);
  const plies = readSearch(board.uart0.enter("go depth 250")).depth;
  board.uart0.type(`position fen ${MIDDLEGAMES[0]}\rgo infinite\r`);
  board.uart0.expect(/info depth 1/);
  const second = board.chip instanceof Rp2350 ? board.chip.armCore1.regs : undefined;
  let secondRoom = 0;
  board.observer = {
    count() {
      if (second?.pc === branch) secondRoom = Math.max(secondRoom, second.sp - second.msplim);
      if (registers[PC] === PUMP) toPump = Math.min(toPump, top - registers[SP]);
      if (registers[PC] !== branch) return;
      if (lastBranch > 0) frame = Math.max(frame, lastBranch - registers[SP]);
      lastBranch = registers[SP];
    },
  };
  board.uart0.expect(/info depth 5/);
  const inSearch = toPump + (plies + 1) * frame;
  enterAll(board.uart0, ["stop", "quit"]);

  const terminal = board.uart1;
  enterAll(terminal, ["new chess", "e4"]);
  const drawing = deepestPump(board, () => {
    useFullScreen(board, terminal, 120, 40);
    enterAll(terminal, ["e5", "screen off", "board"]);
  });
  const commands = deepestPump(board, () => {
    enterAll(terminal, ["pgn", "fen", "help", "new battleship8 solo", "A1", "hint", "quit"]);
    enterAll(terminal, ["resume chess", `fen ${MIDDLEGAMES[0]}`, "yes", "quit"]);
    enterAll(terminal, [
      `${movetext(OPERA_GAME)} 1-0`,
      "yes",
      "new battleship",
      "auto",
      "",
      "auto",
    ]);
    enterAll(terminal, ["new chess", "f3", "e5", "g4", "Qh4", "games", "games", "next"]);
    enterAll(terminal, ["new analysis", "yes", "e4", "comment x", "pgn", "play", "yes"]);
    enterAll(terminal, ["new puzzles", "hint", "solution", "analyse", "yes"]);
    board.run(SAVE_MS);
  });
  const secondSpare = second && secondRoom - (plies + 1) * frame;
  return {
    plies,
    inSearch,
    drawing: inSearch + drawing,
    commands: inSearch + commands,
    secondSpare,
  };
}

/** The bytes of stack that starting takes. */
export function bootStackBytes() {
  const board = switchOn();
  const [top, main] = [image.address("_stack_start"), image.address("main")];
  let [hasBegun, deepest] = [false, 0];
  board.observer = {
    count() {
      // The boot ROM has a stack of its own.
      hasBegun ||= board.chip.registers[PC] === main;
      if (hasBegun) deepest = Math.max(deepest, top - board.chip.registers[SP]);
    },
  };
  board.settle();
  return deepest;
}

/**
 * @param {Board} board
 * @param {() => void} work
 */
function deepestPump(board, work) {
  const { registers } = board.chip;
  let [entry, deepest] = [0, 0];
  board.observer = {
    count() {
      if (registers[PC] === PUMP) entry = registers[SP];
      deepest = Math.max(deepest, entry - registers[SP]);
    },
  };
  work();
  return deepest;
}
