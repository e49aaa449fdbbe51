/* Checks c-library/make/assembly/arm.s and riscv.s, on a board. */
#include <stddef.h>

enum { SIZE = 8 };

void knight_pawns_memmove(void *to, const void *from, size_t count);
void knight_pawns_memset(void *to, size_t count, int byte);
void knight_pawns_memclr(void *to, size_t count);

int main(void) {
    unsigned char bytes[2 * SIZE];
    for (size_t to = 0; to < SIZE; to++)
        for (size_t from = 0; from < SIZE; from++)
            for (size_t count = 0; count < SIZE; count++) {
                for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (unsigned char)i;
                knight_pawns_memmove(bytes + to, bytes + from, count);
                for (size_t i = 0; i < sizeof bytes; i++)
                    if (bytes[i] != (i >= to && i < to + count ? i - to + from : i)) return 1;
            }
#ifdef __arm__
    knight_pawns_memset(bytes, sizeof bytes, 7);
    knight_pawns_memclr(bytes + 1, 2);
    for (size_t i = 0; i < sizeof bytes; i++)
        if (bytes[i] != (i == 1 || i == 2 ? 0 : 7)) return 2;
#endif
    return 0;
}
