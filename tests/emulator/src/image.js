// Where the build puts what the emulator runs.

import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const checkout = fileURLToPath(new URL("../../..", import.meta.url));
const target = resolve(checkout, process.env.CARGO_TARGET_DIR ?? "target");

export const IMAGE = join(target, "thumbv6m-none-eabi/release/firmware");
export const UF2 = join(target, "parlour.uf2");
export const DESKTOP = join(target, "debug/parlour");
export const PLAY_FLASH = join(target, "emulated-flash.bin");
