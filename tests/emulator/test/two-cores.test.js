// The Pico 2 at full strength: both cores, and the wide network in DSP instructions.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { Board } from "../src/board.js";
import { Rp2350 } from "../src/chips/rp2350.js";
import { Elf } from "../src/elf.js";
import { Breakpoint, RAM_START } from "../src/hardware.js";
import { MODEL } from "../src/image.js";
import { MIDDLEGAMES, search, stopMs } from "../src/measure.js";
import { enterAll, powerUp } from "../src/session.js";

/** @param {string} name */
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

describe("a Pico 2", { skip: MODEL !== "pico2" }, () => {
  test("on one core searches as its stand-in on the desktop does", () => {
    for (const row of readFileSync(beside("golden/wide.tsv"), "utf8").trim().split("\n")) {
      const [fen, depth, nodes, line] = row.split("\t");
      const found = search(fen, `depth ${depth}`, { oneCore: true });
      assert.deepEqual([found.nodes, found.line], [Number(nodes), line]);
    }
  });

  test("searches nearly twice as many nodes a cycle on two cores as on one", () => {
    const [one, two] = [true, false].map((oneCore) => {
      const { nodes, cycles } = search(MIDDLEGAMES[0], "movetime 150", { oneCore });
      return nodes / cycles;
    });
    assert.ok(two > 1.8 * one, `${two / one} times`);
  });

  test("stops both cores within 50 ms of a key", () => assert.ok(stopMs(1, "max") <= 50));

  // The emulator faults if a core reads flash while it is written.
  test("saves while both cores search, and then goes on with both", () => {
    const board = powerUp();
    assert.ok(board.chip instanceof Rp2350);
    const second = board.chip.armCore1;
    board.uart0.enter("new chess max");
    board.uart0.type("a3\r");
    let writtenAt = 0;
    board.onFlash = () => {
      writtenAt = second.cycles;
    };
    assert.ok(board.runUntil(() => writtenAt > 200 * board.cyclesPerMs, 500));
    assert.ok(board.runUntil(() => second.cycles > writtenAt + 20 * board.cyclesPerMs, 200));

    const { uart0 } = powerUp(board.flash);
    uart0.type("resume\r");
    uart0.expect(/thinking/);
    assert.equal(board.resets, 0);
  });

  test("plays a level as before after a search at full strength", () => {
    const [fresh, used] = [[], ["uci", "go nodes 500", "quit"]].map((first) => {
      const { uart0 } = powerUp();
      enterAll(uart0, [...first, "uci", "setoption name Level value 8"]);
      return uart0.enter(`position fen ${MIDDLEGAMES[1]}\ngo nodes 500`).split(" pv ").at(-1);
    });
    assert.match(fresh ?? "", /bestmove/);
    assert.equal(used, fresh);
  });

  test("the instructions that we add or correct give what QEMU's Cortex-M33 gives", (context) => {
    const folder = mkdtempSync(join(tmpdir(), "parlour-"));
    context.after(() => rmSync(folder, { recursive: true }));
    const program = join(folder, "instructions");
    const source = `#![no_std] #![no_main]
      core::arch::global_asm!(include_str!(${JSON.stringify(beside("instructions.s"))}), options(raw));
      #[panic_handler] fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }`;
    const target = ["--target", "thumbv8m.main-none-eabihf", `-Clink-arg=-T${beside("../bare.x")}`];
    execFileSync("rustc", ["-", "--edition=2024", ...target, "-o", program], { input: source });
    const machine = ["-M", "mps2-an505", "-display", "none", "-semihosting", "-kernel", program];
    const expected = execFileSync("qemu-system-arm", machine, { timeout: 60_000 });

    const elf = new Elf(program);
    const board = Board.running(elf, "pico2");
    assert.throws(() => board.run(1000), Breakpoint);
    const start = elf.address("results") - RAM_START;
    assert.ok(expected.length > 25_000);
    assert.ok(expected.equals(board.chip.sram.subarray(start, start + expected.length)));
  });
});
