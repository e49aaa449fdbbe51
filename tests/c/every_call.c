/* Every function of the header, from a real C program. */
#include <string.h>

#include "check.h"
#include "knight_pawns.h"

int main(void) {
    static unsigned char workspace[KP_WORKSPACE_SIZE(3)];
    const int32_t xy[] = {1, 1, 2, 2, 3, 3};
    const kp_square pawns[] = {{1, 1}, {2, 2}, {3, 3}, {2, 2}};
    kp_game game = {.pawns = pawns, .pawn_count = 4, .knight = {0, 2}};
    kp_solver *solver;
    kp_progress progress;
    kp_position position;
    kp_capture line[KP_MAX_PAWNS];
    kp_square route[KP_MAX_ROUTE];
    int32_t scores[KP_MAX_PAWNS], bad_pawn;

    CHECK(kp_version() == KP_VERSION);
    CHECK(kp_max_moves(0, 2, xy, 3) == 8);
    CHECK(kp_max_moves_in(0, 2, xy, 3, workspace, sizeof workspace) == 8);
    for (size_t n = 0; n <= KP_MAX_PAWNS; n++) CHECK(kp_workspace_size(n) == KP_WORKSPACE_SIZE(n));
    CHECK(kp_workspace_size(KP_MAX_PAWNS + 1) == 0);
    CHECK(kp_game_check(&game, &bad_pawn) == KP_ERROR_DUPLICATE_PAWN && bad_pawn == 3);
    CHECK(strstr(kp_error_message(KP_ERROR_DUPLICATE_PAWN), "same square"));

    game.pawn_count = 3;
    CHECK(kp_solver_init(&solver, &game, workspace, sizeof workspace) == 0);
    while (kp_solver_step(solver, 1, &progress) == 0) CHECK(progress.lower <= 8 && 8 <= progress.upper);
    CHECK(progress.best_pawn == 1 && kp_solver_value(solver) == 8);
    CHECK(kp_solver_step_line(solver, 100, line, KP_MAX_PAWNS) == 1 && line[0].pawn == 1);
    CHECK(kp_solver_line(solver, line, KP_MAX_PAWNS) == 3 && line[2].pawn == 2 && line[2].moves == 4);
    CHECK(kp_solver_route(solver, 1, route, KP_MAX_ROUTE) == 2 && route[0].x == 1 && route[0].y == 4);
    CHECK(kp_solver_capture(solver, 1) == 2);
    CHECK(kp_solver_position(solver, &position) == 0 && position.knight.x == 2 && position.knight.y == 2);
    CHECK(position.to_move == KP_BOB && position.moves == 2 && position.pawns_left == 5);
    CHECK(kp_solver_step_scores(solver, 100, scores, KP_MAX_PAWNS) == 1 && scores[0] == 6);
    CHECK(kp_solver_scores(solver, scores, KP_MAX_PAWNS) == 3 && scores[0] == 6 && scores[1] == KP_NONE);
    CHECK(kp_solver_history(solver, line, KP_MAX_PAWNS) == 1 && line[0].pawn == 1);
    CHECK(kp_solver_undo(solver) == 1);
    return 0;
}
