/* All that the library needs from a C library, for firmware that has none. */
#include <stddef.h>
#include <stdint.h>

typedef uint32_t __attribute__((may_alias)) word;

void *memcpy(void *to, const void *from, size_t count) {
    while (count--) ((char *)to)[count] = ((const char *)from)[count];
    return to;
}

/* By words, as newlib's is: `init` clears the workspace with it. */
void *memset(void *to, int byte, size_t count) {
    char *at = to, *end = at + count;
    while (at < end && (uintptr_t)at % sizeof(word)) *at++ = (char)byte;
    for (; (size_t)(end - at) >= sizeof(word); at += sizeof(word)) *(word *)at = 0x01010101u * (uint8_t)byte;
    while (at < end) *at++ = (char)byte;
    return to;
}
