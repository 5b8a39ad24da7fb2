/* Where the image goes, on either chip. cortex-m-rt's link.x includes this file. */

/* build.rs picks this from link/. */
INCLUDE chip.x

/* The boot ROM and picotool look for these near the start of flash. */
SECTIONS {
  .boot_info : ALIGN(4) { KEEP(*(.start_block)) KEEP(*(.boot_info)) } > FLASH
} INSERT AFTER .vector_table;
_stext = ALIGN(ADDR(.boot_info) + SIZEOF(.boot_info), 8);

SECTIONS {
  .bi_entries : ALIGN(4) {
    __bi_entries_start = .;
    KEEP(*(.bi_entries))
    __bi_entries_end = .;
  } > FLASH
} INSERT AFTER .text;

/* The chess search runs from RAM, as its code and tables outgrow the 16 KB flash cache. Every
   function and static has a section named after its mangled path, which these patterns match.
   cortex-m-rt copies this section along with .data. */
SECTIONS {
  .hot : ALIGN(8) {
    /* build.rs makes this from link/hot.txt. */
    INCLUDE hot.x
    *(.text.*chess..engine..eval*6update* .text.*chess..engine..eval*8evaluate*)
    *(.text.*5board7movegen*king_targets* .rodata.*5chess6engine*)
    /* The tables that are read most for their size. The flash cache has room for the others. */
    *(.rodata.*5board7attacks*KING* .rodata.*5board7attacks*KNIGHT* .rodata.*5board15castling_rights*)
    *(.rodata.*5board8bitboard*BIT* .rodata.*5board7attacks*LINE_REACH*)
    /* What the processor has no instruction for. */
    *(.text.*__aeabi_memcpy* .text.*3mem6memcpy* .text.*__aeabi_memclr8)
    *(.text.*__aeabi_lmul)
    /* Every text passes through these. */
    *(.text.*4core3fmt5write* .text.*15next_code_point* .text.*10char_width*)
    . = ALIGN(4);
  } > RAM AT > FLASH
} INSERT AFTER .data;

/* This code runs again for each piece of a screen. Side by side it about fits the flash cache, and
   scattered it evicts itself, by up to a tenth of a move's time. A stale pattern costs only that. */
SECTIONS {
  .warm : {
    *(.text.*9front_end*4pump* .text.*9front_end*8exchange* .text.*8firmware6serial*)
    *(.text.*4pico4uart8transmit* .text.*4pico5clock* .text.*4pico6shared*)
    *(.text.*4pico3usb*7service* .text.*10usb_device8endpoint*4read*)
    *(.text.*console*8overview* .text.*6screen3pen* .text.*6screen5paint*)
    *(.text.*print*5queue* .text.*print..queue*)
    *(.text.*4core3fmt3num* .text.*12pad_integral* .text.*encode_utf8_raw*)
    *(.text.*u32_div_rem* .text.*memclr4*)
    *(.text.*9front_end*12fetch_output*)
  } > FLASH
} INSERT AFTER .text;

/* link/tables.x places the other constants. The largest is first, as it would leave a large gap. */
SECTIONS { CLASS(constants) { *(.rodata.*6puzzle3set3SET*) *(.rodata .rodata.*) } }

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
ASSERT(SIZEOF(.hot) >= 64K, "the search is not in RAM: have names or their mangling changed?");
