/* Constants fill TABLES, and the linker spills those that are left over into FLASH. So all the room
   that the image has to grow is in one piece. This follows link.x, as lld cannot spill into a
   section that memory.x inserts. */

SECTIONS {
  .tables : { CLASS(constants) } > TABLES
  .more_tables : { CLASS(constants) } > FLASH
}
__tables = ADDR(.tables);
__flash_binary_end = ALIGN(ADDR(.tables) + SIZEOF(.tables), 4);
