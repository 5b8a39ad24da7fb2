/* Links a program that needs no start-up code, for `node run.js`.
   The emulator loads every section where it is linked, and starts at `_start` with a stack. */
MEMORY {
  FLASH : ORIGIN = 0x10000000, LENGTH = 2M
  RAM : ORIGIN = 0x20000000, LENGTH = 264K
}

ENTRY(_start);

SECTIONS {
  .text : { *(.text .text.*) *(.rodata .rodata.*) } > FLASH
  .data : { *(.data .data.*) } > RAM
  .bss : { *(.bss .bss.*) } > RAM
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}
