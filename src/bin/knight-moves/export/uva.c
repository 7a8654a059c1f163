/* UVa 439, in C89 or C++. Made by `knight-moves export uva`. */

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

    while (scanf("%2s %2s", from, to) == 2) {
        printf("To get from %s to %s takes %d knight moves.\n", from, to,
               distances[square(from)][square(to)]);
    }
    return 0;
}
