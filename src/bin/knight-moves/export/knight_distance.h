/* Knight distances on a chessboard, for C99 and C++.
 * Made by `knight-moves export c-header`. SPDX-License-Identifier: MIT
 *
 * Each source file that calls knight_distance gets its own 4 KiB table, so
 * call it from just one where flash is short. On AVR the table stays in flash.
 * On an ESP8266, it takes RAM under Arduino's core, but stays in flash under
 * the RTOS SDK. */

#ifndef KNIGHT_DISTANCE_H
#define KNIGHT_DISTANCE_H

#include <stdint.h>

/* An AVR copies constants to RAM unless it is told to leave them in flash. */
#ifdef __AVR__
#include <avr/io.h> /* FLASHEND */
#include <avr/pgmspace.h>
#define KNIGHT_IN_FLASH PROGMEM
#else
#define KNIGHT_IN_FLASH
#endif

/* The fewest moves that take a knight between two squares, or 255 if either is
 * outside 0 to 63. A square is 8 * rank + file: a1 is 0, h1 is 7, h8 is 63. */
static inline uint8_t knight_distance(int from, int to)
{
    static const uint8_t distances[64][64] KNIGHT_IN_FLASH = {
/* TABLE */
    };

    if (from < 0 || from > 63 || to < 0 || to > 63) {
        return 255;
    }
#if !defined(__AVR__)
    return distances[from][to];
#elif FLASHEND > 0xFFFF
    /* The linker may put the table past the 64 KiB that a pointer can reach.
     * The mask changes no value, but avoids a warning from -Wsign-conversion. */
    return pgm_read_byte_far(__extension__ pgm_get_far_address(distances)
                             + ((64 * from + to) & 0xFFF));
#else
    return pgm_read_byte(&distances[from][to]);
#endif
}

#undef KNIGHT_IN_FLASH

#endif
