int main(void)
{
    long count = 0;

    /* A hyphen here would be a minus sign. */
    if (!skip(SEPARATORS LINE_ENDS)) {
        return 0;
    }
    if (peek() == '+') {
        read_byte();
    }
    do {
        expect(isdigit(peek()) && count < LONG_MAX / 10, "a count of pairs");
        count = 10 * count + (read_byte() - '0');
    } while (isdigit(peek()));
    while (count-- > 0) {
        int from, to;

        read_pair(&from, &to);
        printf("%c\n", digits[from][to]);
        check_output();
    }
    flush_output();
    return 0;
}
