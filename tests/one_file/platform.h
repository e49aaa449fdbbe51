/* What play.c needs of a target. Each other .c file here is one target's. */
#ifndef PLATFORM_H
#define PLATFORM_H

#include <stdint.h>

/* An AVR keeps the games in flash, which has its own addresses. */
#ifdef __AVR__
#define IN_FLASH __flash
#else
#define IN_FLASH
#endif

void platform_start(void);
void platform_print(const char *label, int32_t value);
_Noreturn void platform_stop(int status);

/* By the chip's own clock, where the emulator counts cycles. Elsewhere 0. */
uint32_t platform_milliseconds(void);

#endif
