#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

/* [from][to], where a1 is 0, h1 is 7 and h8 is 63. Each distance is one digit. */
static const char *const digits[64] = {
/* STRINGS */
};

static void expect(int condition, const char *what)
{
    if (!condition) {
        fflush(stdout);
        fprintf(stderr, "bad input: expected %s\n", what);
        exit(1);
    }
}

/* Skips white space, and returns whether any input is left. */
static int skip_space(void)
{
    int next;

    while (isspace(next = getchar())) {
    }
    return ungetc(next, stdin) != EOF;
}

static int ends_token(int next)
{
    return next == EOF || isspace(next);
}

static int read_square(void)
{
    int file, rank;

    skip_space();
    file = tolower(getchar()) - 'a';
    rank = getchar() - '1';
    expect(file >= 0 && file < 8 && rank >= 0 && rank < 8 && ends_token(getchar()),
           "a square from a1 to h8");
    return 8 * rank + file;
}

