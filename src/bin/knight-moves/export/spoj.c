int main(void)
{
    long count = 0;
    int next;

    skip_space();
    while (isdigit(next = getchar()) && count < 100000000L) {
        count = 10 * count + (next - '0');
    }
    expect(ends_token(next), "a count below 1000000000");
    while (count-- > 0) {
        int from = read_square();
        int to = read_square();

        printf("%c\n", digits[from][to]);
    }
    return 0;
}
