/* The judge's own signatures for LeetCode 3283, over kp_max_moves.
 *
 * Each returns the value, or a negative KP_ERROR_ code. A count that is not 0 to 15 is
 * KP_ERROR_TOO_MANY_PAWNS, and a row that is not two numbers is KP_ERROR_PAWN_OFF_BOARD. */
#ifndef KNIGHT_PAWNS_LEETCODE_H
#define KNIGHT_PAWNS_LEETCODE_H

#include "knight_pawns.h"

static inline int maxMoves(int kx, int ky, int **positions, int positionsSize, int *positionsColSize) {
    int32_t xy[2 * KP_TABLE_MAX_PAWNS] = {0};
    size_t count = 0;
    if (positionsSize > 0 && (!positions || !positionsColSize)) return KP_ERROR_NULL;
    if (positionsSize < 0 || positionsSize > KP_TABLE_MAX_PAWNS) return KP_ERROR_TOO_MANY_PAWNS;
    for (int i = 0; i < positionsSize; i++, count++) {
        const int is_pair = positionsColSize[i] == 2;
        if (is_pair && !positions[i]) return KP_ERROR_NULL;
        xy[2 * i] = is_pair ? positions[i][0] : -1;
        xy[2 * i + 1] = is_pair ? positions[i][1] : -1;
    }
    return kp_max_moves(kx, ky, xy, count);
}

#ifdef __cplusplus
/* An Arduino core makes macros of these names, which the standard headers use for functions. */
#pragma push_macro("min")
#pragma push_macro("max")
#pragma push_macro("abs")
#pragma push_macro("round")
#undef min
#undef max
#undef abs
#undef round
#include <vector>
#pragma pop_macro("min")
#pragma pop_macro("max")
#pragma pop_macro("abs")
#pragma pop_macro("round")

class Solution {
public:
    int maxMoves(int kx, int ky, std::vector<std::vector<int>> &positions) {
        int *rows[KP_TABLE_MAX_PAWNS] = {}, sizes[KP_TABLE_MAX_PAWNS] = {}, count = 0;
        if (positions.size() > KP_TABLE_MAX_PAWNS) return KP_ERROR_TOO_MANY_PAWNS;
        for (std::vector<int> &row : positions) {
            rows[count] = row.data();
            sizes[count++] = row.size() == 2 ? 2 : 0;
        }
        return ::maxMoves(kx, ky, rows, count, sizes);
    }
};
#endif

#endif /* KNIGHT_PAWNS_LEETCODE_H */
