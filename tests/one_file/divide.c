/* The ESP8266's stand-in for division, against multiplication. It prints how many pairs it tried. */
#include "platform.h"

uint32_t knight_pawns_divide(uint32_t dividend, uint32_t divisor);

int main(void) {
    static const uint32_t quotients[] = {0, 1, 2, 7, 255, 256, 1023, 65535};
    static const uint32_t divisors[] = {1, 2, 3, 13, 28, 37, 32768, 65536};
    int32_t pairs = 0;
    for (int q = 0; q < 8; q++) {
        for (int d = 0; d < 8; d++, pairs++) {
            const uint32_t exact = quotients[q] * divisors[d];
            if (knight_pawns_divide(exact, divisors[d]) != quotients[q]) platform_stop(1);
            if (knight_pawns_divide(exact + divisors[d] - 1, divisors[d]) != quotients[q]) platform_stop(1);
        }
    }
    if (knight_pawns_divide(UINT32_MAX, 1) != UINT32_MAX) platform_stop(1);
    platform_print("pairs", pairs);
    platform_stop(0);
}
