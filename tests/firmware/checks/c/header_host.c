/* Prints knight_distance for every pair of arguments, a line each.
 * Build with -DARGUMENTS=A,B,... */

#include "knight_distance.h"
/* Again, to try the include guard. */
#include "knight_distance.h"

#include <stdio.h>

static const int arguments[] = {ARGUMENTS};

int main(void)
{
    const size_t count = sizeof arguments / sizeof *arguments;

    for (size_t from = 0; from < count; from++) {
        for (size_t to = 0; to < count; to++) {
            printf("%d\n", knight_distance(arguments[from], arguments[to]));
        }
    }
    return 0;
}
