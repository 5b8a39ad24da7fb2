// The real image on a board, and the steps of play that tests and benchmarks share.

import { readFileSync } from "node:fs";
import { Board, CHIPS } from "./board.js";
import { Elf } from "./elf.js";
import { blankFlash, loadUf2 } from "./flash.js";
import { IMAGE, MODEL, UF2 } from "./image.js";

/** @import { Options } from "./board.js" */
/** @import { Terminal } from "./terminal.js" */

export const image = new Elf(IMAGE);
export const RAM_BYTES = CHIPS[MODEL].ramBytes;

/** A move must be in flash after this much quiet. */
export const SAVE_MS = 2000;
export const MENU = /Choose a game[\s\S]*> /;

/** Morphy's game at the Paris opera, 1858, which ends in mate. */
export const OPERA_GAME = (
  "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 " +
  "O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#"
).split(" ");

/** For each Battleship, the cells of a legal fleet, and a cell that misses it. */
export const SEAS = {
  battleship: sea(
    "0,0;1,0;2,0;3,0 5,0;6,0;7,0 0,2;1,2;2,2 4,2;5,2 7,2;8,2 0,4;1,4 3,4 5,4 7,4 9,4",
    "9,9",
  ),
  battleship8: sea("A1;A2;A3;A4 C1;C2;C3 E1;E2 G1 G3", "H8"),
};

/**
 * @param {string} fleet
 * @param {string} water
 */
function sea(fleet, water) {
  return { ships: fleet.split(" "), cells: fleet.split(/[ ;]/), water };
}

/**
 * Copies the UF2 onto a board with this flash, as a user does.
 * @param {Uint8Array} flash
 */
export function flashed(flash = blankFlash()) {
  return loadUf2(flash, readFileSync(UF2), CHIPS[MODEL].uf2Family);
}

/**
 * A board at the moment that it gets power.
 * @param {Uint8Array} flash
 * @param {Options} options
 */
export function switchOn(flash = flashed(), options = {}) {
  return new Board(flash, { model: MODEL, ...options });
}

/**
 * A board that has started, with its first output taken.
 * @param {Uint8Array} flash
 * @param {Options} options
 */
export function powerUp(flash = flashed(), options = {}) {
  const board = switchOn(flash, options);
  board.settle();
  board.uart0.take();
  board.uart1.take();
  return board;
}

/**
 * Waits for the save, cuts the power, and starts again.
 * @param {Board} board
 */
export function restart(board) {
  board.run(SAVE_MS);
  return powerUp(board.flash);
}

/**
 * Plugs USB in and opens a terminal on it. Returns the first screen.
 * @param {Board} board
 * @param {{ dtr?: boolean }} [options]
 */
export function connectUsb(board, options) {
  board.host.plug();
  board.host.open(options);
  return awaitScreen(board);
}

/**
 * What a USB terminal gets unasked.
 * @param {Board} board
 */
export function awaitScreen(board) {
  board.run(400);
  board.settle();
  return board.usb.take();
}

/**
 * Enters each line in turn, and returns the answer to the last.
 * @param {Terminal} terminal
 * @param {string[]} lines
 */
export function enterAll(terminal, lines) {
  return lines.map((line) => terminal.enter(line)).at(-1) ?? "";
}

/**
 * The position of the game of chess at a terminal.
 * @param {Terminal} terminal
 */
export function fenAt(terminal) {
  return /^(?:\w+\/){7}.*$/m.exec(terminal.enter("fen"))?.[0];
}

/**
 * Answers the console's question about the terminal's size, as an ANSI terminal does.
 * @param {Board} board
 * @param {Terminal} terminal
 * @param {number} columns
 * @param {number} rows
 */
export function useFullScreen(board, terminal, columns, rows) {
  terminal.enter("");
  terminal.expect(/\[6n/);
  terminal.type(`\x1b[${rows};${columns}R`);
  board.settle();
  return terminal.take();
}

/**
 * A game of chess as PGN movetext.
 * @param {string[]} moves
 */
export function movetext(moves) {
  return moves.map((move, ply) => (ply % 2 === 0 ? `${ply / 2 + 1}. ${move}` : move)).join(" ");
}

/**
 * Knights going out and back, for as many plies as are wanted. PGN and UCI go on past the draws.
 * @param {number} plies
 */
export function shuffle(plies) {
  return Array.from({ length: plies }, (_, ply) => ["g1f3", "g8f6", "f3g1", "f6g8"][ply % 4]);
}

/**
 * Runs a board until it resets, and says whether it has left its boot ROM the order to stay.
 * @param {Board} board
 */
export function isInBootloader(board) {
  const STAY = 0xb007c0d3;
  const hasReset = board.runUntil(() => board.resets > 0, 2000);
  return hasReset && board.chip.readUint32(board.chip.watchdogBase + 0x1c) >>> 0 === STAY;
}
