/* Other data in flash, to be linked before the table. Build with -DFILLER_BYTES=N. */

#include <avr/pgmspace.h>

/* No one object may reach 32 KiB on AVR. */
extern const char first[], second[], third[];
const char first[FILLER_BYTES / 3] PROGMEM = {99};
const char second[FILLER_BYTES / 3] PROGMEM = {99};
const char third[FILLER_BYTES / 3] PROGMEM = {99};
