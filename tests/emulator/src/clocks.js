// The oscillators, PLLs and clock generators of both chips, with the time that a crystal takes.

import { Fault, install, Registers } from "./hardware.js";

/** @import { Chip } from "./hardware.js" */

/**
 * Where a chip has these parts. Offsets are within their blocks.
 * @typedef {object} ClockLayout
 * @property {{ clocks: number, crystal: number, systemPll: number, usbPll: number, ring: number }} base
 * @property {{ hz: number, divider: number, atReset: number, randomBit: number }} ring
 * @property {number} one a divider register's value for dividing by 1
 * @property {number} usb the offset of the USB clock's generator
 * @property {number} counter the offset of the frequency counter
 */

const CRYSTAL_HZ = 12e6;
const [REFERENCE, SYSTEM, PERIPHERAL] = [0x30, 0x3c, 0x48];
const [DIVIDER, SELECTED] = [4, 8];
const ENABLED = 1 << 11;
const [CRYSTAL_STATUS, CRYSTAL_DELAY, CRYSTAL_ON] = [0x4, 0xc, 0xfab];
const [COUNTER_SOURCE, COUNTER_STATUS, COUNTER_RESULT] = [0x14, 0x18, 0x1c];

export class Clocks {
  /** The processor's frequency. */
  systemHz = 0;
  /** @type {(hz: number) => void} Called when the processor's frequency changes. */
  onChange = () => {};

  #layout;
  #generators;
  #ring;
  /** @type {Registers} */
  #systemPll;
  /** @type {Registers} */
  #usbPll;
  #isCrystalStable = false;
  #crystalStableAt = Number.POSITIVE_INFINITY;

  /**
   * @param {Chip} chip
   * @param {ClockLayout} layout
   * @param {() => number} random the ring oscillator's noise
   */
  constructor(chip, layout, random) {
    const { base, ring, one, counter } = layout;
    this.#layout = layout;

    const generators = install(chip, base.clocks, new Registers("CLOCKS"));
    for (let at = 0; at < counter - 8; at += 12) {
      generators.set(at + DIVIDER, one);
      generators.set(at + SELECTED, 1);
    }
    for (const at of [REFERENCE, SYSTEM]) {
      generators.compute(at + SELECTED, () => 1 << (generators.get(at) & 3));
    }
    generators.compute(counter + COUNTER_STATUS, () => 0x11);
    generators.compute(counter + COUNTER_RESULT, () => {
      const source = generators.get(counter + COUNTER_SOURCE);
      const hz = { 3: this.#ringHz, 9: this.systemHz, 10: this.peripheralHz, 11: this.usbHz };
      return (32 * (hz[/** @type {3} */ (source)] ?? 0)) / 1000;
    });
    this.#generators = generators;

    this.#ring = install(chip, base.ring, new Registers("ROSC", { [ring.divider]: ring.atReset }));
    this.#ring.compute(ring.randomBit, () => Number(random() < 0.5));
    this.#ring.compute(ring.randomBit - 4, () => 0x80011000);

    const crystal = install(chip, base.crystal, new Registers("XOSC", { [CRYSTAL_DELAY]: 0xc4 }));
    crystal.onWrite = (offset) => {
      if (offset !== 0 || crystal.get(0) >>> 12 !== CRYSTAL_ON) return;
      const cycles = 256 * (crystal.get(CRYSTAL_DELAY) & 0x3fff);
      const stableAt = chip.time.nanos + (1e9 * cycles) / CRYSTAL_HZ;
      this.#crystalStableAt = Math.min(this.#crystalStableAt, stableAt);
    };
    crystal.compute(CRYSTAL_STATUS, () => {
      if (this.#crystalStableAt === Number.POSITIVE_INFINITY) return 0;
      // A program that asks will wait, which need not be emulated cycle by cycle.
      chip.time.tick(Math.max(0, this.#crystalStableAt - chip.time.nanos));
      this.#isCrystalStable = true;
      return 0x80001000;
    });

    [this.#systemPll, this.#usbPll] = [base.systemPll, base.usbPll].map((address) => {
      const pll = install(chip, address, new Registers("PLL", { 0: 1, 4: 0x2d, 12: 0x77000 }));
      return pll.compute(0, () => pll.get(0) | (1 << 31));
    });

    generators.onWrite = this.#ring.onWrite = this.#systemPll.onWrite = () => this.#update();
    this.#update();
  }

  /** As the boot ROM's drive leaves it for an image that has just been copied. */
  warmCrystal() {
    this.#crystalStableAt = 0;
  }

  get peripheralHz() {
    return this.#hz(PERIPHERAL);
  }

  get usbHz() {
    return this.#hz(this.#layout.usb);
  }

  get #ringHz() {
    const { hz, divider, atReset } = this.#layout.ring;
    return (hz * (atReset & 0x1f)) / (this.#ring.get(divider) & 0x1f);
  }

  #update() {
    const hz = this.#hz(SYSTEM);
    if (!(hz > 0)) throw new Fault("the processor's clock has stopped");
    if (hz === this.systemHz) return;
    this.systemHz = hz;
    this.onChange(hz);
  }

  /**
   * @param {number} generator
   * @returns {number}
   */
  #hz(generator) {
    const control = this.#generators.get(generator);
    const [source, other] = [control & 3, (control >> 5) & 7];
    const crystal = this.#isCrystalStable ? CRYSTAL_HZ : 0;
    const [system, usb] = [this.#systemPll, this.#usbPll].map((pll) => pllHz(pll, crystal));
    const ring = this.#ringHz;
    let hz = 0;
    if (generator === REFERENCE) {
      hz = [ring, usb, crystal][source];
    } else if (generator === SYSTEM) {
      hz = source ? [system, usb, ring, crystal][other] : this.#hz(REFERENCE);
    } else if (control & ENABLED) {
      hz = generator === PERIPHERAL ? [this.systemHz, system, usb][other] : [usb, system][other];
    }
    return (
      (hz * this.#layout.one) / (this.#generators.get(generator + DIVIDER) || this.#layout.one)
    );
  }
}

/**
 * @param {Registers} pll
 * @param {number} crystalHz
 */
function pllHz(pll, crystalHz) {
  const [control, power, multiplier, dividers] = [0, 4, 8, 12].map((at) => pll.get(at));
  const POWERED_DOWN = 0x29;
  if (power & POWERED_DOWN) return 0;
  const divider = (control & 0x3f) * ((dividers >> 16) & 7) * ((dividers >> 12) & 7);
  return (crystalHz * multiplier) / divider;
}
