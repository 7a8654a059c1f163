/* SPOJ NAKANJ, in C89 or C++. Made by `knight-moves export spoj`. */

#include <stdio.h>

/* [from][to], where a1 is 0, h1 is 7 and h8 is 63. */
static const unsigned char distances[64][64] = {
    /* TABLE */
};

static int square(const char *name)
{
    return 8 * (name[1] - '1') + (name[0] - 'a');
}

int main(void)
{
    char from[3], to[3];
    long count;

    if (scanf("%ld", &count) != 1) {
        return 0;
    }
    while (count-- > 0 && scanf("%2s %2s", from, to) == 2) {
        printf("%d\n", distances[square(from)][square(to)]);
    }
    return 0;
}
