/* Threads and a signal handler call kp_max_moves at once. A handler that interrupts the table's
 * holder must finish without it, and no call may take more stack than the header says. */
#define _XOPEN_SOURCE 700
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/time.h>

#include "check.h"
#include "knight_pawns.h"

enum { THREADS = 3, SIGNALS = 100, STACK_LIMIT = 6 * 1024, PAINTED = 32 * 1024, PAINT = 0xa5 };

static const int32_t xy[] = {0,  43, 32, 35, 33, 13, 27, 10, 16, 14, 45, 9, 26, 6,  25,
                             39, 11, 23, 19, 36, 24, 6,  19, 45, 7,  43, 4, 6,  32, 42};
static atomic_int handled, wrong, deepest;

static void solve(void) {
    if (kp_max_moves(36, 22, xy, 15) != 188) wrong = 1;
}

/* Paints the stack below the caller, or returns how much of it has been used since. */
static __attribute__((noinline)) int gauge(int paint) {
    unsigned char area[PAINTED];
    unsigned char *volatile bytes = area;
    int clean = 0;
    __asm__ volatile("" : "=m"(area));
    for (; clean < PAINTED && (paint || bytes[clean] == PAINT); clean++) bytes[clean] = PAINT;
    return PAINTED - clean;
}

static void on_signal(int number) {
    (void)number;
    gauge(1);
    solve();
    int used = gauge(0);
    if (used > deepest) deepest = used;
    handled++;
}

static void *keep_solving(void *unused) {
    while (handled < SIGNALS) solve();
    return unused;
}

int main(void) {
    struct sigaction action = {.sa_handler = on_signal};
    struct itimerval often = {{0, 10000}, {0, 10000}};
    pthread_t threads[THREADS];
    CHECK(sigaction(SIGALRM, &action, NULL) == 0 && setitimer(ITIMER_REAL, &often, NULL) == 0);
    while (handled < SIGNALS / 2) solve();
    for (int i = 0; i < THREADS; i++) CHECK(pthread_create(&threads[i], NULL, keep_solving, NULL) == 0);
    keep_solving(NULL);
    for (int i = 0; i < THREADS; i++) CHECK(pthread_join(threads[i], NULL) == 0);
    printf("deepest stack: %d bytes\n", deepest);
    CHECK(!wrong);
    CHECK(deepest > KP_WORKSPACE_MIN); /* Some handler did search. */
    CHECK(deepest <= STACK_LIMIT);
    return 0;
}
