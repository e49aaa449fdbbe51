#include <stdio.h>
#include <stdlib.h>

#include "platform.h"

void platform_start(void) {}
void platform_print(const char *label, int32_t value) { printf("%s=%ld\n", label, (long)value); }
void platform_stop(int status) { exit(status); }
uint32_t platform_milliseconds(void) { return 0; }
