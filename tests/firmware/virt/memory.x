/* QEMU's virt machine loads the whole image into RAM. For another chip, change both numbers to
   those in its data sheet, as wrong ones can link but not boot. If it runs from flash, add a FLASH
   region from the data sheet too, and use that for REGION_TEXT and REGION_RODATA. */
MEMORY
{
  RAM : ORIGIN = 0x80000000, LENGTH = 256K
}

REGION_ALIAS("REGION_TEXT", RAM);
REGION_ALIAS("REGION_RODATA", RAM);
REGION_ALIAS("REGION_DATA", RAM);
REGION_ALIAS("REGION_BSS", RAM);
REGION_ALIAS("REGION_HEAP", RAM);
REGION_ALIAS("REGION_STACK", RAM);
