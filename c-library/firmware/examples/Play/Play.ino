// Play against the chip in the Serial Monitor, at 9600 baud, with lines that end in a newline.
// You are Alice, and want the most knight moves in all. The chip is Bob, and wants the fewest.
#include <knight_pawns.h>

static const int8_t SIDE = 12;
static const kp_square pawns[] = {{0, 11}, {3, 9}, {11, 10}, {7, 8}, {1, 5}, {10, 6}, {5, 4}, {2, 1}, {8, 0}, {11, 2}};
static const int8_t PAWN_COUNT = sizeof pawns / sizeof *pawns;
static const kp_game game = {pawns, PAWN_COUNT, {6, 6}, SIDE, SIDE, KP_ALICE};

// The search nodes in one pass of loop().
static const uint32_t BUDGET = 20;

// The easy opponent takes the first pawn that is left, and the medium one the nearest. Neither looks at the
// solver's best pawn, so hints do not make them stronger. The perfect one waits until the position is solved.
enum Opponent { EASY, MEDIUM, PERFECT };

// A Mega has 8 KiB in all. With more RAM, KP_WORKSPACE_CHIP is faster.
static unsigned char workspace[KP_WORKSPACE_MIN];
static kp_solver *solver;
static Opponent opponent;
// The pawn that a hint is being worked out for. It is captured until then.
static int32_t hinted = KP_NONE, hinted_moves;

// A negative result from any call is an error, and the sketch then stops.
static int32_t checked(int32_t result) {
    if (result >= 0) return result;
    Serial.println(kp_error_message(result));
    for (;;) delay(1000);
}

static kp_position position() {
    kp_position now;
    kp_solver_position(solver, &now);
    return now;
}

static char piece_at(const kp_position &now, int8_t x, int8_t y) {
    if (now.knight.x == x && now.knight.y == y) return 'N';
    for (int8_t pawn = 0; pawn < PAWN_COUNT; pawn++)
        if ((now.pawns_left >> pawn & 1) && pawns[pawn].x == x && pawns[pawn].y == y) return '0' + pawn;
    return '.';
}

static void show() {
    const kp_position now = position();
    for (int8_t y = SIDE - 1; y >= 0; y--) {
        for (int8_t x = 0; x < SIDE; x++) {
            Serial.print(' ');
            Serial.print(piece_at(now, x, y));
        }
        Serial.println();
    }
    Serial.print(now.pawns_left ? F("Your turn. Moves so far: ") : F("Game over. Total: "));
    Serial.println(now.moves);
}

static void new_game(Opponent new_opponent) {
    opponent = new_opponent;
    checked(kp_solver_init(&solver, &game, workspace, sizeof workspace));
    show();
}

static void help() {
    Serial.println(F("3 takes pawn 3, and h3 asks for a hint about it."));
    Serial.println(F("e, m or p starts a game against an easy, medium or perfect opponent."));
}

// Returns the capture's moves, or says why there is none and returns an error.
static int32_t capture(int32_t pawn) {
    const int32_t moves = kp_solver_capture(solver, pawn);
    if (moves != KP_ERROR_NO_SUCH_PAWN) return checked(moves);
    Serial.println(F("There is no such pawn."));
    return moves;
}

static void take(const __FlashStringHelper *who, int32_t pawn) {
    const int32_t moves = capture(pawn);
    if (moves < 0) return;
    Serial.print(who);
    Serial.print(pawn);
    Serial.print(F(" in "));
    Serial.println(moves);
    const kp_position now = position();
    if (now.to_move == KP_ALICE || !now.pawns_left) show();
}

// One pawn's score costs far less than all of them: take it, solve, and take it back.
static void start_hint(int32_t pawn) {
    hinted_moves = capture(pawn);
    if (hinted_moves >= 0) hinted = pawn;
}

static void work_on_hint() {
    kp_progress progress;
    if (!checked(kp_solver_step(solver, BUDGET, &progress))) return;
    kp_solver_undo(solver);
    Serial.print(F("With best play after pawn "));
    Serial.print(hinted);
    Serial.print(F(", the total is "));
    Serial.println(position().moves + hinted_moves + progress.lower);
    hinted = KP_NONE;
}

static int32_t first_pawn(uint32_t pawns_left) {
    int32_t pawn = 0;
    while (!(pawns_left >> pawn & 1)) pawn++;
    return pawn;
}

static int32_t nearest_pawn(uint32_t pawns_left) {
    int32_t nearest = KP_NONE, fewest = INT32_MAX;
    for (int8_t pawn = 0; pawn < PAWN_COUNT; pawn++) {
        if (!(pawns_left >> pawn & 1)) continue;
        const int32_t moves = checked(kp_solver_capture(solver, pawn)); // Only to measure its distance.
        kp_solver_undo(solver);
        if (moves < fewest) {
            nearest = pawn;
            fewest = moves;
        }
    }
    return nearest;
}

// Returns KP_NONE if it needs another pass of loop().
static int32_t choose(uint32_t pawns_left) {
    if (opponent == EASY) return first_pawn(pawns_left);
    if (opponent == MEDIUM) return nearest_pawn(pawns_left);
    kp_progress progress;
    return checked(kp_solver_step(solver, BUDGET, &progress)) ? progress.best_pawn : KP_NONE;
}

static void work_on_reply(uint32_t pawns_left) {
    const int32_t pawn = choose(pawns_left);
    if (pawn != KP_NONE) take(F("The chip takes pawn "), pawn);
}

static void obey(const char *line, size_t length) {
    const char first = line[0];
    if (length == 1 && isdigit(first)) take(F("You take pawn "), first - '0');
    else if (length == 2 && first == 'h' && isdigit(line[1])) start_hint(line[1] - '0');
    else if (length == 1 && first == 'e') new_game(EASY);
    else if (length == 1 && first == 'm') new_game(MEDIUM);
    else if (length == 1 && first == 'p') new_game(PERFECT);
    else help();
}

// Reads one character if there is one, so that loop() never waits.
static void read_input() {
    static char line[3]; // No command fills it.
    static size_t length;
    const int character = Serial.read();
    if (character == '\n' || character == '\r') {
        if (length > 0) obey(line, length);
        length = 0;
    } else if (character > ' ' && length < sizeof line) {
        line[length++] = tolower(character);
    }
}

void setup() {
    Serial.begin(9600);
    while (!Serial) {}
    help();
    new_game(MEDIUM);
}

void loop() {
    const kp_position now = position();
    if (hinted != KP_NONE) work_on_hint();
    else if (now.to_move == KP_BOB && now.pawns_left) work_on_reply(now.pawns_left);
    else read_input();
}
