/* Solves a game in one call, and then plays it out with a solver in 4 KiB. */
#include <stdio.h>
#include <stdlib.h>

#include "knight_pawns.h"

/* A negative result from any call is an error. */
static int checked(int32_t result) {
    if (result < 0) {
        fprintf(stderr, "%s\n", kp_error_message(result));
        exit(1);
    }
    return (int)result;
}

int main(void) {
    const int32_t xy[] = {1, 1, 2, 2, 3, 3};
    printf("value %d\n", checked(kp_max_moves(0, 2, xy, 3)));

    static unsigned char workspace[KP_WORKSPACE_MIN];
    const kp_square pawns[] = {{1, 1}, {2, 2}, {3, 3}};
    const kp_game game = {.pawns = pawns, .pawn_count = 3, .knight = {0, 2}};
    kp_solver *solver;
    checked(kp_solver_init(&solver, &game, workspace, sizeof workspace));

    kp_capture line[KP_MAX_PAWNS];
    const int turns = checked(kp_solver_line(solver, line, KP_MAX_PAWNS));
    for (int turn = 0; turn < turns; turn++) {
        kp_square route[KP_MAX_ROUTE];
        const int hops = checked(kp_solver_route(solver, line[turn].pawn, route, KP_MAX_ROUTE));
        printf("pawn %d:", (int)line[turn].pawn);
        for (int hop = 0; hop < hops; hop++) printf(" (%d,%d)", (int)route[hop].x, (int)route[hop].y);
        printf("\n");
        checked(kp_solver_capture(solver, line[turn].pawn));
    }
    return 0;
}
