// The two Arm cores of the RP2350 of rp2350js, with its real boot ROM.

import { conditionPassed, RP2350 } from "rp2350js";
import { FlashCache } from "../cache.js";
import { Clocks } from "../clocks.js";
import {
  Breakpoint,
  Fault,
  FLASH_BYTES,
  FLASH_START,
  install,
  RAM_START,
  Registers,
  WatchdogReset,
} from "../hardware.js";
import { executeAdded, mayBeAdded } from "./m33-additions.js";
import { correction, isSuspect } from "./m33-corrections.js";
import { Qmi } from "./qmi.js";

/** @import { FlashChip } from "../flash.js" */
/** @typedef {RP2350["armCore0"]} Core */

/** Flash is seen through the cache from its start, and again past the cache from here. */
const UNCACHED = 0x14000000;
/** Writes from here on clean or drop the cache's lines. */
const MAINTENANCE = 0x18000000;
const UNTRANSLATED = 0x1c000000;
const MAPPED_END = 0x20000000;
const DEVICES = 0x40000000;
const HARD_FAULT = 3;
const [SP, PC] = [13, 15];
/** The register that holds parts of the chip in reset, and the second core's bit in it. */
const [FORCE_OFF, SECOND_CORE] = [0x04, 1 << 24];

const CLOCKS = {
  base: {
    clocks: 0x40010000,
    crystal: 0x40048000,
    systemPll: 0x40050000,
    usbPll: 0x40058000,
    ring: 0x400e8000,
  },
  ring: { hz: 11e6, divider: 0x14, atReset: 0xaa08, randomBit: 0x20 },
  one: 1 << 16,
  usb: 0x60,
  counter: 0x8c,
};

export class Rp2350 extends RP2350 {
  static ramBytes = 520 << 10;
  static uf2Family = 0xe48bff59;

  uartWiring = [
    { base: 0x40070000, irq: 33, pins: [0, 1] },
    { base: 0x40078000, irq: 34, pins: [4, 5] },
  ];
  usbIrq = 14;
  watchdogBase = 0x400d8000;

  /** @type {((address: number) => void) | null} Sees every instruction fetch and data read. */
  onRead = null;
  cycleNanos = 0;
  /** Cycles that the present instruction has waited for flash. */
  #stall = 0;
  cache = new FlashCache();
  /** @type {Set<number>} The interrupt lines that are high. */
  #raised = new Set();
  /** @type {number | undefined} The IT state that a return from an exception has just restored. */
  #restoredIt;
  /** The second core runs from when the program has reset it. Until then it would only wait. */
  #isSecondOn = false;
  /** The cycles by which it is behind the first. */
  #lag = 0;

  /**
   * @param {FlashChip} flashChip
   * @param {() => number} random the ring oscillator's noise
   */
  constructor(flashChip, random) {
    super({ coreArch: "arm" });
    this.time = this.clock;
    this.processor = this.armCore0;
    this.registers = this.processor.regs.r;

    this.mapped = new DataView(flashChip.bytes.buffer);
    this.flashBus = new Qmi(this, flashChip);
    install(this, 0x400c8000, new Registers("XIP", { 0: 0x83 }));
    install(this, 0x40030000, new Registers("IO_QSPI"));
    const power = install(this, 0x40018000, new Registers("PSM", { 12: 0x01ffffff }));
    let isHeld = false;
    power.onWrite = () => {
      const wasHeld = isHeld;
      isHeld = (power.get(FORCE_OFF) & SECOND_CORE) !== 0;
      if (wasHeld && !isHeld) this.armCore1.reset();
      if (wasHeld !== isHeld) this.#isSecondOn = wasHeld;
    };
    // The chip's number, in the first rows of its one-time memory.
    for (let row = 0; row < 4; row++) this.otp.fuse[row] = flashChip.id[2 * row] * 0x101;

    this.oscillators = new Clocks(this, CLOCKS, random);
    this.oscillators.onChange = (hz) => {
      this.cycleNanos = 1e9 / hz;
    };
    this.oscillators.onChange(this.oscillators.systemHz);

    // Unlike the RP2040's, this watchdog counts once a microsecond.
    this.watchdog.timer.frequency = 1e6;
    this.watchdog.onWatchdogTrigger = () => {
      throw new WatchdogReset();
    };
    this.logger = {
      debug() {},
      info() {},
      warn() {},
      /** @type {(part: string, message: string) => void} */
      error(part, message) {
        throw new Fault(`${part}: ${message}`);
      },
    };
    this.#mend(this.processor);
    this.#mend(this.armCore1);
  }

  get isAsleep() {
    return this.processor.waiting && !this.#isSecondAwake;
  }

  get #isSecondAwake() {
    return this.#isSecondOn && !this.armCore1.waiting;
  }

  /** Whether interrupts are off. */
  get isMasked() {
    return this.processor.regs.primask !== 0;
  }

  /** Runs one instruction of the first core, and returns its cycles. The second keeps up with it. */
  step() {
    const cycles = this.processor.waiting ? 1 : this.#execute(this.processor);
    if (this.#isSecondAwake) this.#stepSecond(cycles);
    return cycles;
  }

  /** @param {number} cycles */
  #stepSecond(cycles) {
    const second = this.armCore1;
    const { r, msplim } = second.regs;
    this.currentCore = 1;
    this.#lag += cycles;
    while (this.#lag > 0 && !second.waiting) this.#lag -= this.#execute(second);
    this.currentCore = 0;
    if (r[SP] < msplim) throw new Fault("the second core's stack has overflowed");
  }

  /** @param {Core} processor */
  #execute(processor) {
    const { regs } = processor;
    const address = regs.r[PC];
    const first = this.#peek(address);
    const added = mayBeAdded(first) && executeAdded(regs, this, first, this.#peek(address + 2));
    if (added) {
      regs.r[PC] += 4;
      processor.cycles += added;
      return added;
    }
    const correct =
      isSuspect(first) &&
      (regs.itState === 0 || conditionPassed(regs, regs.itState >> 4)) &&
      correction(regs, first, this.#peek(address + 2));
    const cycles = processor.executeInstruction() + this.#stall;
    // An interrupt may have been taken instead.
    if (correct && (regs.r[PC] - address) >>> 0 <= 4) correct();
    processor.cycles += this.#stall;
    this.#stall = 0;
    if (this.#restoredIt !== undefined) regs.itState = this.#restoredIt;
    this.#restoredIt = undefined;
    return cycles;
  }

  /** Takes a hard fault. With no stack left, the handler starts at the stack's limit. */
  hardFault() {
    const { regs } = this.processor;
    regs.sp = Math.max(regs.sp, regs.msplim + 32);
    this.processor.currentInstrAddr = regs.pc;
    this.processor.exceptionEntry(HARD_FAULT);
  }

  get isInHardFault() {
    return this.processor.regs.ipsr === HARD_FAULT;
  }

  get stackLimit() {
    return this.processor.regs.msplim;
  }

  /**
   * @param {number} irq
   * @param {boolean} isHigh
   */
  setInterrupt(irq, isHigh) {
    if (!(#raised in this)) return;
    if (isHigh) this.#raised.add(irq);
    else this.#raised.delete(irq);
    this.processor.setInterrupt(irq, isHigh);
  }

  /** @param {number} address */
  readUint32(address) {
    if (!this.isMapped(address)) return super.readUint32(address);
    return this.mapped.getUint32(address & (FLASH_BYTES - 1), true);
  }

  /** @param {number} address */
  readUint16(address) {
    if (!this.isMapped(address)) return super.readUint16(address);
    return this.mapped.getUint16(address & (FLASH_BYTES - 1), true);
  }

  /** @param {number} address */
  readUint8(address) {
    if (!this.isMapped(address)) return super.readUint8(address);
    return this.mapped.getUint8(address & (FLASH_BYTES - 1));
  }

  /**
   * @param {number} address
   * @param {number} value
   */
  writeUint8(address, value) {
    // The boot ROM drops every line in turn, and ends with this one.
    if (address >= MAINTENANCE && address < UNTRANSLATED && (address & 0x3ff8) === 0x3ff8) {
      this.cache.flush();
    }
    super.writeUint8(address, value);
  }

  /**
   * Accounts for a read, and says whether it is from flash.
   * @param {number} address
   */
  isMapped(address) {
    this.onRead?.(address);
    if (address >= MAPPED_END || address < FLASH_START) return false;
    const { missCycles } = this.flashBus;
    if (missCycles === 0) throw new Fault("flash is read while it is not mapped");
    if (address >= UNCACHED || this.cache.misses(address)) this.#stall += missCycles;
    return true;
  }

  /**
   * A halfword of the program, read without a trace.
   * @param {number} address
   */
  #peek(address) {
    if (address >= RAM_START) return this.sram16[(address - RAM_START) >> 1];
    return address >= FLASH_START ? this.mapped.getUint16(address - FLASH_START, true) : 0;
  }

  /**
   * Adds what a core of rp2350js leaves out.
   * @param {Core} processor
   */
  #mend(processor) {
    const leave = processor.exceptionReturn.bind(processor);
    processor.exceptionReturn = (code) => {
      leave(code);
      // A return inside an IT block must not use up the IT state of the code that it returns to.
      this.#restoredIt = processor.regs.itState;
      // A line that is still high interrupts again.
      for (const irq of this.#raised) processor.setInterrupt(irq, true);
    };
    const read = processor.readUint32Unaligned.bind(processor);
    processor.readUint32Unaligned = (address) => {
      if (address & 3 && address >>> 0 >= DEVICES) throw new Fault("misaligned read of a device");
      return read(address);
    };
    Object.assign(processor, {
      onBreak() {
        throw new Breakpoint(`breakpoint at ${processor.PC.toString(16)}`);
      },
    });
  }
}
