/* A library of the user's that calls ours. */
#include <knight_pawns.h>

int32_t one_pawn(const int32_t xy[2]) { return kp_max_moves(0, 0, xy, 1); }
