/* The archive, alone or beside another Rust archive, in a program that needs its own builtins. */
#include <math.h>

#include "check.h"
#include "knight_pawns.h"

#ifdef ALONE
#define neighbour(index) 20
#else
int32_t neighbour(int32_t index);
#endif

int main(void) {
    const int32_t xy[] = {0, 0};
    volatile double seven = 7;
    __extension__ volatile __int128 wide = 91;
    CHECK(kp_max_moves(1, 1, xy, 1) == 4 && neighbour(1) == 20);
    CHECK(fmod(seven, 4) == 3 && wide / (wide - 84) == 13);
    return 0;
}
