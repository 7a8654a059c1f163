/* The floor: reads the input, writes as many bytes as the answers would take, and looks at
 * none of them. Build with -DSPOJ or -DUVA, -DREAD_BYTES=N and -DWRITE_BYTES=N. */

#include <unistd.h>

#ifdef SPOJ
enum { ANSWER = 2 };
#else
enum { ANSWER = 43 };
#endif
enum { PAIR = 6 };

static _Alignas(64) char input[READ_BYTES], output[WRITE_BYTES];

int main(void)
{
    size_t read_in = 0, written = 0;
    ssize_t got;

    while ((got = read(0, input, READ_BYTES)) > 0) {
        read_in += got;
        for (size_t due = read_in / PAIR * ANSWER; written < due; written += got) {
            got = write(1, output, due - written < WRITE_BYTES ? due - written : WRITE_BYTES);
            if (got < 0) {
                return 1;
            }
        }
    }
    return 0;
}
