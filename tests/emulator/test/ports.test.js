// USB and the two UARTs together, and what goes wrong on a wire.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  awaitScreen,
  connectUsb,
  enterAll,
  fenAt,
  MENU,
  OPERA_GAME,
  powerUp,
  SEAS,
} from "../src/session.js";
import { BREAK, FRAMING_ERROR } from "../src/uart.js";

const [ENABLE_INTERRUPTS, DISABLE_INTERRUPTS] = [0xe000e100, 0xe000e180];
const LOST = /Part of that input was lost/;
const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/**
 * A game that UART0 has started and USB has joined.
 * @param {string} game
 */
function joined(game, { dtr = true } = {}) {
  const board = powerUp();
  connectUsb(board, { dtr });
  board.uart0.enter(`new ${game}`);
  assert.match(board.usb.enter("join"), /You are Player 2/);
  board.uart0.take();
  return board;
}

/**
 * Drops the questions about the terminal's size, which come whenever its typing pauses.
 * @param {string} text
 */
function withoutProbes(text) {
  return text.replaceAll("\x1b7\x1b[999;999H\x1b[6n\x1b8", "");
}

for (const dtr of [true, false]) {
  const how = dtr ? "with DTR" : "without DTR";

  test(`a USB terminal that opens late ${how} gets the menu, once`, () => {
    const board = powerUp();
    board.host.plug();
    board.run(5000);
    board.host.open({ dtr });
    const screen = awaitScreen(board);
    assert.match(screen, /^\s*Parlour/);
    assert.equal(screen.match(/Choose a game/g)?.length, 1);
  });

  test(`a USB terminal that closes and opens again ${how} gets its game back`, () => {
    const board = joined("chess", { dtr });
    board.host.close({ dtr });
    board.run(300);
    board.uart0.enter("e4");
    board.host.open({ dtr });
    assert.match(awaitScreen(board), /You are Player 2[\s\S]*Your move \(Black\):\n> $/);
  });
}

test("a host that only starts to read gets the menu", () => {
  const board = powerUp();
  board.host.plug();
  board.run(5000);
  board.host.setReading(true);
  assert.match(awaitScreen(board), MENU);
});

test("nothing is sent to a USB port just opened, which would echo it back", () => {
  const board = powerUp();
  board.host.plug();
  board.run(5000);
  board.host.open();
  board.run(90);
  assert.equal(board.usb.take(), "");
});

test("what is typed as a USB port opens is answered after the menu", () => {
  const board = powerUp();
  board.host.plug();
  board.host.open();
  board.usb.type("uci\n");
  assert.match(awaitScreen(board), /Choose a game[\s\S]*uciok/);
});

test("USB and a UART play chess to mate", () => {
  const { uart0, usb } = joined("chess");
  const answers = OPERA_GAME.map((move, ply) => [uart0, usb][ply % 2].enter(move));
  assert.match(answers.at(-1) ?? "", /Player 1 wins!/);
  assert.match(usb.take(), /Checkmate\./);
});

for (const [game, { ships, cells, water }] of Object.entries(SEAS)) {
  test(`USB and a UART place at once and play ${game} to its end, with no hand-over`, () => {
    const { uart0, usb } = joined(game);
    const placing = ships.map((ship) => uart0.enter(ship) + usb.enter(ship)).join("");
    assert.doesNotMatch(placing, /look away/);
    const [first, second] = placing.includes("Player 1 shoots first") ? [uart0, usb] : [usb, uart0];
    assert.match(second.enter(water), /not your turn/);
    assert.match(first.enter(water), /Miss!/);
    assert.match(enterAll(second, cells), /wins!/);
    assert.match(first.take(), /wins!/);
  });
}

test("each port has its own language", () => {
  const { uart0, usb } = joined("chess");
  usb.enter("lang ru");
  assert.match(uart0.enter("e4"), /You play e4/);
  assert.match(usb.take(), /Игрок 1 ходит e4/);
});

test("a move that arrives mid-typing keeps the half-typed line", () => {
  const { uart0, usb } = joined("chess");
  usb.type("Nf");
  uart0.enter("e4");
  assert.match(usb.enter("6"), /You play Nf6/);
});

test("a third port sees the same whatever the fleets, and cannot disturb the game", () => {
  const seen = [SEAS.battleship.ships, ["auto"]].map((fleet) => {
    const { uart0, uart1, usb } = joined("battleship");
    enterAll(uart0, fleet);
    enterAll(usb, fleet);
    uart0.take();
    const lines = ["join", "fleet", "board", "hint", "resume", "resign", "new chess", "0,0", "uci"];
    const answers = lines.map((line) => uart1.enter(line));
    assert.match(answers[0], /no free seat/);
    assert.doesNotMatch(withoutProbes(uart0.take() + usb.take()), /\w\w/);
    assert.match(uart0.enter(""), /Your shot|Waiting for/);
    return withoutProbes(answers.join(""));
  });
  assert.equal(seen[0], seen[1]);
});

test("an unplugged port holds nobody up, and gets its game back when it returns", () => {
  const board = joined("chess");
  board.usb.type("half a li");
  board.settle();
  board.host.unplug();
  assert.match(board.uart0.enter("e4"), /Waiting for Player 2/);
  assert.match(board.uart1.enter("join"), /no free seat/);
  board.run(3000);
  assert.match(connectUsb(board), /Your move \(Black\)/);
  assert.match(board.usb.enter("e5"), /You play e5/);
});

test("a port that floods and never reads holds nobody up, and gets its screen back", () => {
  const board = joined("chess");
  board.host.setReading(false);
  board.usb.type("board\r".repeat(600));
  board.run(100);
  assert.ok(board.usb.typed.length > 0, "the host is made to wait");
  const start = board.now;
  assert.match(board.uart0.enter("e4"), /Waiting for Player 2/);
  assert.ok(board.now - start < 100);
  board.usb.typed.length = 0;
  board.run(2000);
  board.settle();
  board.host.setReading(true);
  assert.match(awaitScreen(board), /You are Player 2[\s\S]*Your move \(Black\):\n> $/);
});

test("USB loses nothing of a paste that is larger than its buffer", () => {
  const board = powerUp();
  connectUsb(board);
  board.usb.enter("new chess");
  const answers = board.usb.enter(`e4${" ".repeat(100)}\rundo\r`.repeat(40));
  assert.equal(answers.match(/Taken back/g)?.length, 40);
});

test("the other ports are served while the computer thinks", () => {
  const board = powerUp();
  board.uart0.enter("new chess 8");
  board.uart0.type("a3\r");
  board.uart0.expect(/thinking/);
  board.uart1.type("help\r");
  board.uart1.expect(/Commands/, 200);
  board.host.plug();
  board.host.open();
  board.usb.expect(MENU, 300);
  assert.doesNotMatch(board.uart0.take(), /Computer plays/);
});

test("a framing error refuses its own line and no other", () => {
  const { uart1 } = powerUp();
  uart1.enter("new chess");
  uart1.type([...Buffer.from("d4\rd"), FRAMING_ERROR | 0x37, ...Buffer.from("5\r")]);
  const answers = uart1.enter("Nf6");
  assert.match(answers, /plays d4[\s\S]*input was lost[\s\S]*plays Nf6/);
  assert.doesNotMatch(answers, /plays d5/);
});

test("a break on an idle line costs nothing, and one amid a line refuses it", () => {
  const board = powerUp();
  const { uart1 } = board;
  uart1.enter("new chess");
  board.run(100);
  uart1.type([BREAK, BREAK]);
  assert.match(uart1.enter("d4"), /plays d4/);
  uart1.type([...Buffer.from("d"), BREAK]);
  assert.match(uart1.enter("5"), LOST);
});

test("a UART whose terminal begins to echo falls silent, and the game stands", () => {
  const board = powerUp();
  board.uart0.enter("new chess");
  board.uart0.echoes = true;
  board.uart0.type("board\r");
  board.settle(1000);
  board.uart0.echoes = false;
  board.run(1000);
  assert.equal(fenAt(board.uart0), START);
});

test("an overrun refuses the line that it cut, even if what is left is a move", () => {
  const board = powerUp();
  board.uart0.enter("new chess");
  // With interrupts off, the FIFO keeps the first 32 bytes: a whole line, and the start of the next.
  const { chip } = board;
  const { irq } = chip.uartWiring[0];
  const word = 4 * (irq >> 5);
  chip.writeUint32(DISABLE_INTERRUPTS + word, 1 << (irq % 32));
  board.uart0.type(`${"d4".padEnd(29)}\re7e5\rnever seen`);
  board.run(10);
  chip.writeUint32(ENABLE_INTERRUPTS + word, 1 << (irq % 32));
  assert.ok(board.uarts[0].overruns > 0);
  board.run(30);
  const answers = board.uart0.enter("e6");
  assert.match(answers, /plays d4[\s\S]*input was lost/);
  assert.match(fenAt(board.uart0) ?? "", /^rnbqkbnr\/pppppppp\/.* b /);
});

test("a paste that outruns the UART's buffer is reported, and no broken line is obeyed", () => {
  const { uart0 } = powerUp();
  uart0.enter("new chess");
  // Only a line that lost its first bytes is a move.
  const answers = uart0.enter("board\rxxxxxxxxe4\r".repeat(160)) + uart0.enter("");
  assert.match(answers, LOST);
  assert.equal(fenAt(uart0), START);
});
