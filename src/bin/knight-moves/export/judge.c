#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* These count as a space. The last one is Ctrl-Z. */
#define SEPARATORS " \t\v\f,;\"\032"
#define LINE_ENDS "\r\n"

/* [from][to], where a1 is 0, h1 is 7 and h8 is 63. Each distance is one digit. */
static const char *const digits[64] = {
/* TABLE */
};

static void check_output(void)
{
    if (ferror(stdout)) {
        perror("cannot write the answers");
        exit(1);
    }
}

static void flush_output(void)
{
    fflush(stdout);
    check_output();
}

static void expect(int condition, const char *what)
{
    if (!condition) {
        flush_output();
        fprintf(stderr, "bad input: expected %s\n", what);
        exit(1);
    }
}

/* Like getchar, but EOF always means the end of the input, and never a failure. */
static int read_byte(void)
{
    int next = getchar();

    if (next == EOF && ferror(stdin)) {
        const char *reason = strerror(errno);

        flush_output();
        fprintf(stderr, "cannot read the input: %s\n", reason);
        exit(1);
    }
    return next;
}

/* The next byte, which stays in the input, or EOF. */
static int peek(void)
{
    return ungetc(read_byte(), stdin);
}

/* Skips NUL and these bytes, and returns whether any input is left. */
static int skip(const char *separators)
{
    int next;

    do {
        next = read_byte();
        /* strchr also finds the NUL that ends a string. */
    } while (next != EOF && strchr(separators, next) != NULL);
    return ungetc(next, stdin) != EOF;
}

static int skip_to_pair(void)
{
    return skip(SEPARATORS LINE_ENDS "-");
}

static int read_square(void)
{
    int file, rank;

    file = tolower(read_byte()) - 'a';
    rank = read_byte() - '1';
    expect(file >= 0 && file < 8 && rank >= 0 && rank < 8 && !isdigit(peek()),
           "a square from a1 to h8");
    return 8 * rank + file;
}

/* A pair stands on one line, or else one missing square would shift every later answer. */
static void read_pair(int *from, int *to)
{
    skip_to_pair();
    *from = read_square();
    expect(skip(SEPARATORS "-") && strchr(LINE_ENDS, peek()) == NULL,
           "a second square on the same line");
    *to = read_square();
}

