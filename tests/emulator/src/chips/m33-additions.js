// The instructions of the Cortex-M33 that the firmware uses and rp2350js 2.0.1 takes for others, or
// for none: UXTB16 and USAT16 of the DSP extension, and LDAB.

import { Fault } from "../hardware.js";

/** @import { M33Registers } from "rp2350js" */

/**
 * Whether an instruction that begins with this halfword may be one of them.
 * @param {number} first
 */
export function mayBeAdded(first) {
  return first === 0xfa3f || (first & 0xfff0) === 0xf3a0 || (first & 0xfff0) === 0xe8d0;
}

/**
 * Carries out an instruction if it is one of them, and returns its cycles, or else 0.
 * @param {M33Registers} regs
 * @param {{ readUint8(address: number): number }} memory
 * @param {number} first
 * @param {number} second
 */
export function executeAdded(regs, memory, first, second) {
  const { r } = regs;
  const target = (second >> 8) & 15;
  let cycles = 1;
  if (first === 0xfa3f && (second & 0xf0c0) === 0xf080) {
    const [source, rotation] = [r[second & 15], 8 * ((second >> 4) & 3)];
    r[target] = ((source >>> rotation) | (source << (32 - rotation))) & 0x00ff00ff;
  } else if ((first & 0xfff0) === 0xf3a0 && (second & 0xf0f0) === 0) {
    const [source, most] = [r[first & 15], (1 << (second & 15)) - 1];
    const [low, high] = [(source << 16) >> 16, source >> 16];
    r[target] = Math.min(Math.max(low, 0), most) | (Math.min(Math.max(high, 0), most) << 16);
    if (r[target] !== source) regs.setQ();
  } else if ((first & 0xfff0) === 0xe8d0 && (second & 0x0fff) === 0x0f8f) {
    r[second >> 12] = memory.readUint8(r[first & 15]);
    cycles = 2;
  } else {
    return 0;
  }
  if (regs.itState !== 0) throw new Fault("an added instruction is not emulated in an IT block");
  return cycles;
}
