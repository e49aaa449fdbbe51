/* The example firmware's boards. A Cortex-M4 traps unaligned accesses here, as a Cortex-M0 always does. */
#include "board.h"
#include "platform.h"

void platform_start(void) {
#if __ARM_ARCH_ISA_THUMB == 2
    *(volatile uint32_t *)0xE000ED14 |= 1u << 3; /* CCR.UNALIGN_TRP */
#endif
}

void platform_print(const char *label, int32_t value) { board_print(label, value); }
void platform_stop(int status) { board_exit(status); }
uint32_t platform_milliseconds(void) { return 0; }
