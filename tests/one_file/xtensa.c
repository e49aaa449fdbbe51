/* Xtensa in qemu-user, with no C library and no division. */
#include "platform.h"

enum { WRITE = 13, EXIT = 118, STANDARD_OUTPUT = 1 };

int main(void);
void _start(void) { main(); }

static void call_linux(int number, int first, const void *second, int third) {
    register int a2 __asm__("a2") = number;
    register int a6 __asm__("a6") = first;
    register const void *a3 __asm__("a3") = second;
    register int a4 __asm__("a4") = third;
    __asm__ volatile("syscall" : "+r"(a2) : "r"(a6), "r"(a3), "r"(a4) : "memory");
}

static void put(char character) { call_linux(WRITE, STANDARD_OUTPUT, &character, 1); }

void platform_start(void) {}

/* For values under 10,000. */
void platform_print(const char *label, int32_t value) {
    static const int32_t places[] = {1000, 100, 10, 1};
    while (*label) put(*label++);
    put('=');
    for (int place = 0; place < 4; place++) {
        volatile char digit = '0';
        for (; value >= places[place]; value -= places[place]) digit++;
        put(digit);
    }
    put('\n');
}

void platform_stop(int status) {
    for (;;) call_linux(EXIT, status, 0, 0);
}

uint32_t platform_milliseconds(void) { return 0; }
