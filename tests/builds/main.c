#include <knight_pawns.h>

int main(void) {
    static const int32_t xy[] = {1, 1, 2, 2, 3, 3};
    return kp_max_moves(0, 2, xy, 3) != 8;
}
