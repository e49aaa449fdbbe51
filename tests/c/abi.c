/* Pins the C interface at compile time: programs built against a release rely on all of this. */
#include "knight_pawns.h"

#define PIN(condition) _Static_assert(condition, #condition)
#define PIN_TYPE(function, type) PIN(_Generic(&function, type: 1, default: 0))
#define WORD sizeof(void *)

PIN(KP_MAX_PAWNS == 24 && KP_TABLE_MAX_PAWNS == 15 && KP_MIN_SIDE == 5 && KP_MAX_SIDE == 50);
PIN(KP_MAX_ROUTE == 34 && KP_WORKSPACE_MIN == 4096 && KP_WORKSPACE_CHIP == 8192);
PIN(KP_WORKSPACE_SIZE(0) == 4128 && KP_WORKSPACE_SIZE(8) == 12288 && KP_WORKSPACE_SIZE(15) == 1085440);
PIN(KP_ALICE == 0 && KP_BOB == 1 && KP_NONE == -1);
PIN(KP_ERROR_NULL == -1 && KP_ERROR_BOARD_SIZE == -2 && KP_ERROR_PLAYER == -3);
PIN(KP_ERROR_TOO_MANY_PAWNS == -4 && KP_ERROR_KNIGHT_OFF_BOARD == -5 && KP_ERROR_PAWN_OFF_BOARD == -6);
PIN(KP_ERROR_PAWN_ON_KNIGHT == -7 && KP_ERROR_DUPLICATE_PAWN == -8 && KP_ERROR_WORKSPACE_TOO_SMALL == -9);
PIN(KP_ERROR_BUFFER_TOO_SMALL == -10 && KP_ERROR_NO_SUCH_PAWN == -11 && KP_ERROR_INTERNAL == -12);

PIN(sizeof(kp_square) == 8 && offsetof(kp_square, x) == 0 && offsetof(kp_square, y) == 4);
PIN(sizeof(kp_capture) == 8 && offsetof(kp_capture, pawn) == 0 && offsetof(kp_capture, moves) == 4);
PIN(sizeof(kp_progress) == 12 && offsetof(kp_progress, lower) == 0);
PIN(offsetof(kp_progress, upper) == 4 && offsetof(kp_progress, best_pawn) == 8);
PIN(sizeof(kp_game) == (WORD == 8 ? 40 : 28) && offsetof(kp_game, pawns) == 0);
PIN(offsetof(kp_game, pawn_count) == WORD && offsetof(kp_game, knight) == 2 * WORD);
PIN(offsetof(kp_game, width) == 2 * WORD + 8 && offsetof(kp_game, height) == 2 * WORD + 12);
PIN(offsetof(kp_game, to_move) == 2 * WORD + 16);
PIN(sizeof(kp_position) == 20 && offsetof(kp_position, knight) == 0 && offsetof(kp_position, to_move) == 8);
PIN(offsetof(kp_position, moves) == 12 && offsetof(kp_position, pawns_left) == 16);

PIN_TYPE(kp_max_moves, int32_t (*)(int32_t, int32_t, const int32_t *, size_t));
PIN_TYPE(kp_max_moves_in, int32_t (*)(int32_t, int32_t, const int32_t *, size_t, void *, size_t));
PIN_TYPE(kp_game_check, int32_t (*)(const kp_game *, int32_t *));
PIN_TYPE(kp_workspace_size, size_t (*)(size_t));
PIN_TYPE(kp_solver_init, int32_t (*)(kp_solver **, const kp_game *, void *, size_t));
PIN_TYPE(kp_solver_step, int32_t (*)(kp_solver *, uint32_t, kp_progress *));
PIN_TYPE(kp_solver_step_scores, int32_t (*)(kp_solver *, uint32_t, int32_t *, size_t));
PIN_TYPE(kp_solver_step_line, int32_t (*)(kp_solver *, uint32_t, kp_capture *, size_t));
PIN_TYPE(kp_solver_value, int32_t (*)(kp_solver *));
PIN_TYPE(kp_solver_scores, int32_t (*)(kp_solver *, int32_t *, size_t));
PIN_TYPE(kp_solver_line, int32_t (*)(kp_solver *, kp_capture *, size_t));
PIN_TYPE(kp_solver_route, int32_t (*)(kp_solver *, int32_t, kp_square *, size_t));
PIN_TYPE(kp_solver_capture, int32_t (*)(kp_solver *, int32_t));
PIN_TYPE(kp_solver_undo, int32_t (*)(kp_solver *));
PIN_TYPE(kp_solver_history, int32_t (*)(const kp_solver *, kp_capture *, size_t));
PIN_TYPE(kp_solver_position, int32_t (*)(const kp_solver *, kp_position *));
PIN_TYPE(kp_error_message, const char *(*)(int32_t));
PIN_TYPE(kp_version, uint32_t (*)(void));
