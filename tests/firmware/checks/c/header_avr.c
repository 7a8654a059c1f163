/* Sends knight_distance for every pair of indices up to 64, a line each. */

#include "knight_distance.h"

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

static void send(uint8_t byte)
{
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = byte;
}

int main(void)
{
    UCSR0B = _BV(TXEN0);
    for (uint8_t from = 0; from <= 64; from++) {
        for (uint8_t to = 0; to <= 64; to++) {
            uint8_t moves = knight_distance(from, to);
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
