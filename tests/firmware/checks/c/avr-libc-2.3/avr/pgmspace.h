/* A stand-in for the <avr/pgmspace.h> of avr-libc 2.3, which Debian lacks. Like
 * that one, and unlike older ones, it does not include <avr/io.h>. It has only
 * the names that knight_distance.h uses, and no header that could hide a
 * missing include. */

#ifndef STAND_IN_PGMSPACE_H
#define STAND_IN_PGMSPACE_H

#define PROGMEM __attribute__((__progmem__))

static inline unsigned char pgm_read_byte(const void *address)
{
    unsigned char byte;

    __asm__("lpm %0, Z" : "=r"(byte) : "z"(address));
    return byte;
}

#ifdef __AVR_HAVE_ELPM__

/* A pointer has only 16 bits, so the linker supplies the address byte by byte. */
#define pgm_get_far_address(object)                                          \
    ({                                                                       \
        unsigned long far_address;                                           \
        __asm__("ldi %A0, lo8(%1)\n ldi %B0, hi8(%1)\n"                      \
                "ldi %C0, hh8(%1)\n ldi %D0, 0"                              \
                : "=d"(far_address) : "i"(&(object)));                       \
        far_address;                                                         \
    })

/* ELPM takes the address's third byte from RAMPZ, and the lower two from Z. */
static inline unsigned char pgm_read_byte_far(unsigned long address)
{
    unsigned char byte;

    __asm__("out __RAMPZ__, %1\n elpm %0, Z"
            : "=r"(byte)
            : "r"((unsigned char)(address >> 16)), "z"((unsigned short)address));
    return byte;
}

#endif

#endif
