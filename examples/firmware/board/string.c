/* All that the library needs from a C library, for firmware that has none. */
#include <stddef.h>

void *memcpy(void *to, const void *from, size_t count) {
    while (count--) ((char *)to)[count] = ((const char *)from)[count];
    return to;
}

void *memset(void *to, int byte, size_t count) {
    while (count--) ((char *)to)[count] = (char)byte;
    return to;
}
