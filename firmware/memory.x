/* The Pico's 2 MB of flash and 264 KB of RAM. cortex-m-rt's link.x includes this file. */

MEMORY {
  BOOT2 : ORIGIN = 0x10000000, LENGTH = 256
  /* The saves are at the far end of flash (see flash.rs), where no image of this size reaches. */
  FLASH : ORIGIN = 0x10000100, LENGTH = 1024K - 256
  RAM : ORIGIN = 0x20000000, LENGTH = 264K
}

SECTIONS {
  .boot2 ORIGIN(BOOT2) : { KEEP(*(.boot2)) } > BOOT2
} INSERT BEFORE .text;

/* The chess search runs from RAM, as its code and tables outgrow the 16 KB flash cache. Every
   function and static has a section named after its mangled path, which these patterns match.
   cortex-m-rt copies this section along with .data. */
SECTIONS {
  .hot : ALIGN(8) {
    *(.text.*5chess6engine6search2pv* .text.*5chess6engine6search3pvs* .text.*5chess6engine6search7pruning*)
    *(.text.*5chess6engine6search10quiescence* .text.*5chess6engine6search6worker* .text.*5chess6engine2tt*)
    *(.text.*5chess6engine8ordering* .text.*chess..engine..eval* .rodata.*5chess6engine*)
    *(.text.*5chess6engine4eval11accumulator* .text.*5chess6engine4eval10correction*)
    *(.text.*5chess6engine4eval8features* .text.*5chess6engine4eval7network*)
    *(.text.*5chess6engine4eval7neurons* .text.*5chess6engine4eval5pairs*)
    *(.text.*5chess7attacks* .text.*5chess8position* .text.*5chess8legality*)
    *(.text.*5chess9make_move* .text.*5chess7movegen*king_targets*)
    /* The tables that are read most for their size. The flash cache has room for the others. */
    *(.rodata.*5chess7attacks*KING* .rodata.*5chess7attacks*KNIGHT* .rodata.*5chess8castling*)
    *(.rodata.*5chess8bitboard*BIT* .rodata.*5chess7attacks*LINE_REACH*)
    /* What the processor has no instruction for. */
    *(.text.*__aeabi_mem* .text.*3mem6memcpy* .text.*__aeabi_lmul)
    . = ALIGN(4);
  } > RAM AT > FLASH
} INSERT AFTER .data;

SECTIONS {
  /* One copy serves .data and .hot only if the padding between them is the same in flash and RAM. */
  .align_data : { LONG(0); . = ALIGN(8); } > FLASH

  /* The stack takes all that is left, less some room for alignment. It lies below the data, so
     that it overflows into a fault and not into a game. */
  .stack (NOLOAD) : {
    _stack_end = .;
    . += (LENGTH(RAM) - SIZEOF(.data) - SIZEOF(.hot) - SIZEOF(.bss) - SIZEOF(.uninit) - 96) & ~31;
    _stack_start = .;
  } > RAM
} INSERT AFTER .rodata;

ASSERT(LOADADDR(.hot) - LOADADDR(.data) == ADDR(.hot) - ADDR(.data), ".hot is misaligned");
ASSERT(SIZEOF(.stack) >= 24K, "too little RAM is left for the stack");
