/* A Pico 2's 4 MB of flash, but for the second, which holds the saves; and its RAM. */
MEMORY {
  FLASH : ORIGIN = 0x10000000, LENGTH = 1024K
  TABLES : ORIGIN = 0x10200000, LENGTH = 2M
  RAM : ORIGIN = 0x20000000, LENGTH = 520K
}

/* The wide network is copied to RAM when it is needed. The small one serves only the levels and
   the coach here, and is read through the cache. */
SECTIONS { CLASS(weights) { *(.rodata.*5chess6engine*NETWORK*) } }
SECTIONS { .weights : { CLASS(weights) } > FLASH } INSERT AFTER .text;
