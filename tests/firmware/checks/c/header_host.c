/* Prints knight_distance for every pair of bytes, a line each. */

#include "knight_distance.h"
/* Again, to try the include guard. */
#include "knight_distance.h"

#include <stdio.h>

int main(void)
{
    uint8_t from = 0, to = 0;

    do {
        do {
            printf("%d\n", knight_distance(from, to));
        } while (++to != 0);
    } while (++from != 0);
    return 0;
}
