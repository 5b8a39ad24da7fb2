/* The first of a Pico's 2 MB of flash, the part of the second that src/storage/map.rs leaves to
   the image, and its RAM. */
MEMORY {
  BOOT2 : ORIGIN = 0x10000000, LENGTH = 256
  FLASH : ORIGIN = 0x10000100, LENGTH = 1024K - 256
  TABLES : ORIGIN = 0x10119000, LENGTH = 220K
  RAM : ORIGIN = 0x20000000, LENGTH = 264K
}

SECTIONS {
  .boot2 ORIGIN(BOOT2) : { KEEP(*(.boot2)) } > BOOT2
} INSERT BEFORE .text;
