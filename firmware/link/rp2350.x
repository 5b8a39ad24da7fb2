/* The first of a Pico 2's 4 MB of flash, and its RAM. */
MEMORY {
  FLASH : ORIGIN = 0x10000000, LENGTH = 1024K
  RAM : ORIGIN = 0x20000000, LENGTH = 520K
}
