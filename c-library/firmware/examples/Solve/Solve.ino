// Plays a game out on a chessboard, thinking a little in each pass of loop().
#include <knight_pawns.h>

static const kp_square pawns[] = {{5, 7}, {5, 2}, {2, 3}, {4, 1}, {6, 7}, {2, 0}, {1, 1}, {1, 6}, {3, 4}, {4, 4}};
static unsigned char workspace[KP_WORKSPACE_MIN];
static kp_solver *solver;
static int32_t total;

// A negative result from any call is an error, and the sketch then stops.
static int32_t checked(int32_t result) {
    if (result >= 0) return result;
    Serial.println(kp_error_message(result));
    for (;;) delay(1000);
}

void setup() {
    Serial.begin(9600);
    while (!Serial) {}

    const kp_game game = {pawns, sizeof pawns / sizeof *pawns, {1, 0}, 8, 8, KP_ALICE};
    checked(kp_solver_init(&solver, &game, workspace, sizeof workspace));
}

void loop() {
    kp_progress progress;
    if (!checked(kp_solver_step(solver, 100, &progress)) || progress.best_pawn == KP_NONE) return;

    total += checked(kp_solver_capture(solver, progress.best_pawn));
    Serial.print("Pawn ");
    Serial.print(progress.best_pawn);
    Serial.print(" falls; moves so far: ");
    Serial.println(total); // It ends at 29.
}
