/* The fastest C we can write: a table, streaming, and no checks at all.
 *
 * It has the product's own hash and prefilled output, and takes only "a1 h8\n" lines.
 * Build with -DSPOJ or -DUVA, -DREAD_BYTES=N and -DWRITE_BYTES=N. */

#include <stdint.h>
#include <string.h>
#include <unistd.h>

#ifdef SPOJ
#define BLANK "?\n"
#else
#define BLANK "To get from ?? to ?? takes ? knight moves.\n"
#endif

enum { PAIR = 6, ANSWER = sizeof BLANK - 1, ANSWERS = WRITE_BYTES / ANSWER };

#define SLOT(word) (((uint64_t)(word) * ((1ull << 50) + (1ull << 29))) >> 50)

/* Entries of the form [SLOT(line)] = digit, which the benchmark writes. */
static const char digits[1 << 14] = {
#include "digits.inc"
};

static _Alignas(64) char input[READ_BYTES + sizeof(uint64_t)], output[WRITE_BYTES];

static void answer(const char *restrict pair, char *restrict line, size_t count)
{
#pragma GCC unroll 16
    for (size_t done = 0; done < count; done++, pair += PAIR, line += ANSWER) {
        uint64_t word;
        memcpy(&word, pair, sizeof word);
#ifdef SPOJ
        line[0] = digits[SLOT(word)];
#else
        memcpy(line + 12, pair, 2);
        memcpy(line + 18, pair + 3, 2);
        line[27] = digits[SLOT(word)];
#endif
    }
}

int main(void)
{
    size_t held = 0, blanks = 0;
    ssize_t got;

    while ((got = read(0, input + held, READ_BYTES - held)) > 0) {
        const char *pair = input, *end = input + held + got;
#ifdef SPOJ
        static int counted;
        if (!counted) {
            pair = (const char *)memchr(input, '\n', got) + 1;
            counted = 1;
        }
#endif
        while (end - pair >= PAIR) {
            size_t count = (end - pair) / PAIR;
            if (count > ANSWERS) {
                count = ANSWERS;
            }
            for (; blanks < count; blanks++) {
                memcpy(output + blanks * ANSWER, BLANK, ANSWER);
            }
            answer(pair, output, count);
            if (write(1, output, count * ANSWER) < 0) {
                return 1;
            }
            pair += count * PAIR;
        }
        held = end - pair;
        memmove(input, pair, held);
    }
    return 0;
}
