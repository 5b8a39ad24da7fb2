// Where the build puts what the emulator runs.

import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const checkout = fileURLToPath(new URL("../../..", import.meta.url));
const target = resolve(checkout, process.env.CARGO_TARGET_DIR ?? "target");

/** The board to emulate, from the variable `PARLOUR_BOARD`. */
export const MODEL = process.env.PARLOUR_BOARD === "pico2" ? "pico2" : "pico";

const { triple, suffix } = {
  pico: { triple: "thumbv6m-none-eabi", suffix: "" },
  pico2: { triple: "thumbv8m.main-none-eabihf", suffix: "-pico2" },
}[MODEL];

export const IMAGE = join(target, triple, "release/firmware");
export const UF2 = join(target, `parlour${suffix}.uf2`);
export const DESKTOP = join(target, "debug/parlour");
export const PLAY_FLASH = join(target, `emulated-flash${suffix}.bin`);
