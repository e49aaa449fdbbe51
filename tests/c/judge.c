/* The judge's signatures. This file is compiled both as C and as C++. */
#include "check.h"
#include "knight_pawns_leetcode.h"

int main(void) {
    int a[] = {1, 2}, b[] = {2, 4}, *rows[] = {a, b, NULL}, sizes[] = {2, 2, 2}, ragged[] = {2, 1};
    CHECK(maxMoves(0, 0, rows, 2, sizes) == 3);
    CHECK(maxMoves(0, 0, NULL, 0, NULL) == 0);
    CHECK(maxMoves(0, 0, rows, 2, ragged) == KP_ERROR_PAWN_OFF_BOARD);
    CHECK(maxMoves(50, 0, rows, 2, ragged) == KP_ERROR_KNIGHT_OFF_BOARD);
    CHECK(maxMoves(0, 0, rows, 3, sizes) == KP_ERROR_NULL);
    CHECK(maxMoves(0, 0, rows, 2, NULL) == KP_ERROR_NULL);
    CHECK(maxMoves(0, 0, rows, -1, sizes) == KP_ERROR_TOO_MANY_PAWNS);
    CHECK(maxMoves(0, 0, rows, 16, sizes) == KP_ERROR_TOO_MANY_PAWNS);
#ifdef __cplusplus
    std::vector<std::vector<int>> good = {{1, 2}, {2, 4}}, long_row = {{1, 2, 3}}, many(16, {1, 2});
    CHECK(Solution().maxMoves(0, 0, good) == 3);
    CHECK(Solution().maxMoves(0, 0, long_row) == KP_ERROR_PAWN_OFF_BOARD);
    CHECK(Solution().maxMoves(0, 0, many) == KP_ERROR_TOO_MANY_PAWNS);
#endif
    return 0;
}
