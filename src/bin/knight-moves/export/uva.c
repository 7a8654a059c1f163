int main(void)
{
    while (skip_to_pair()) {
        int from, to;

        read_pair(&from, &to);
        printf("To get from %c%d to %c%d takes %c knight moves.\n", 'a' + from % 8, 1 + from / 8,
               'a' + to % 8, 1 + to / 8, digits[from][to]);
        check_output();
    }
    flush_output();
    return 0;
}
