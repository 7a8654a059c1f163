/* Sends knight_distance for every pair of arguments, a line each.
 * Build with -DARGUMENTS=A,B,... */

/* This comes first, so that no earlier header can hide a missing include. */
#include "knight_distance.h"

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdint.h>

static const int arguments[] = {ARGUMENTS};

static void send(uint8_t byte)
{
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = byte;
}

int main(void)
{
    const uint8_t count = sizeof arguments / sizeof *arguments;

    UCSR0B = _BV(TXEN0);
    for (uint8_t from = 0; from < count; from++) {
        for (uint8_t to = 0; to < count; to++) {
            uint8_t moves = knight_distance(arguments[from], arguments[to]);
            send('0' + moves / 100);
            send('0' + moves / 10 % 10);
            send('0' + moves % 10);
            send('\n');
        }
    }
    /* A simulator stops when the chip sleeps with interrupts off. */
    cli();
    sleep_enable();
    for (;;) {
        sleep_cpu();
    }
}
