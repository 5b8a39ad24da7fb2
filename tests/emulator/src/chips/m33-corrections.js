// Right answers for the instructions that the Cortex-M33 of rp2350js 2.0.1 gets wrong: it rounds
// the sums of UMLAL and SMLAL, can miss the carry and the overflow of ADC and SBC, and lets BLX LR
// overwrite its own target.

/** @import { M33Registers } from "rp2350js" */

const BLX_LR = 0x47f0;
const [LR, PC] = [14, 15];

/**
 * Whether an instruction that begins with this halfword may need `correction`.
 * @param {number} first
 */
export function isSuspect(first) {
  const isLongMultiply = (first & 0xffd0) === 0xfbc0;
  return first === BLX_LR || isNarrowCarry(first) || isWideCarry(first) || isLongMultiply;
}

/**
 * What to do after an instruction, worked out from the registers before it.
 * @param {M33Registers} regs
 * @param {number} first
 * @param {number} second
 * @returns {() => void}
 */
export function correction(regs, first, second) {
  const { r } = regs;
  if (first === BLX_LR) {
    const target = r[LR] & ~1;
    return () => {
      r[PC] = target;
    };
  }
  if (isNarrowCarry(first)) return regs.itState ? () => {} : flags(regs, first & 7, first & 7);
  if (isWideCarry(first)) {
    const isBranch = first >> 12 === 0xf && second >> 15 === 1;
    return isBranch ? () => {} : flags(regs, first & 15, (second >> 8) & 15);
  }
  if (second & 0xf0) return () => {};
  const [low, high] = [second >> 12, (second >> 8) & 15];
  /** @param {number} index */
  const factor = (index) => BigInt(first & 0x20 ? r[index] : r[index] | 0);
  const sum = (BigInt(r[high]) << 32n) + BigInt(r[low]) + factor(first & 15) * factor(second & 15);
  return () => {
    r[low] = Number(BigInt.asUintN(32, sum));
    r[high] = Number(BigInt.asUintN(32, sum >> 32n));
  };
}

/** @param {number} first */
function isNarrowCarry(first) {
  return first >= 0x4140 && first < 0x41c0;
}

/**
 * ADCS or SBCS, with a register or a constant.
 * @param {number} first
 */
function isWideCarry(first) {
  return (first & 0xffd0) === 0xeb50 || (first & 0xfbd0) === 0xf150;
}

/**
 * Both instructions add a value and the carry to `source`, so the result tells what that value was.
 * @param {M33Registers} regs
 * @param {number} source
 * @param {number} target
 */
function flags(regs, source, target) {
  const [augend, carry] = [regs.r[source], Number(regs.C)];
  return () => {
    const result = regs.r[target];
    const addend = (result - augend - carry) >>> 0;
    regs.C = augend + addend + carry > 0xffffffff;
    regs.V = ((augend ^ result) & (addend ^ result)) < 0;
  };
}
