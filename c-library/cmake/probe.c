/* Names the compiler's target, in a string that find_target.cmake reads from the object. Macros tell
 * the truth however the CPU was chosen. The name is Rust's, and on RISC-V a float ABI follows it. */

#include "chip.h"

#ifdef __has_include
#if __has_include(<bits/uClibc_config.h>)
#define UCLIBC
#elif __has_include(<features.h>) && !__has_include(<gnu/libc-version.h>) && !defined(MUSL)
#define MUSL /* It has no macro of its own. */
#endif
#endif
#ifdef MUSL
#define LIBC "musl"
#else
#define LIBC "gnu"
#endif

#if defined(__ARM_PCS_VFP) && defined(__ARM_FP)
#define EABI "eabihf"
#else
#define EABI "eabi"
#endif

#if defined(__riscv_float_abi_double)
#define FLOAT "d"
#elif defined(__riscv_float_abi_single)
#define FLOAT "f"
#else
#define FLOAT ""
#endif

#if defined(__ANDROID__) || defined(UCLIBC)
/* Linux, but with another C library. */
#elif defined(__linux__) && defined(__arm__)
#define SYSTEM "-unknown-linux-" LIBC EABI
#elif defined(__linux__)
#define SYSTEM "-unknown-linux-" LIBC
#elif defined(__MINGW32__) && defined(__aarch64__)
#define SYSTEM "-pc-windows-gnullvm"
#elif defined(__MINGW32__)
#define SYSTEM "-pc-windows-gnu"
#elif defined(_MSC_VER)
#define SYSTEM "-pc-windows-msvc"
#elif defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__)
#define SYSTEM "-apple-darwin"
#elif defined(__FreeBSD__)
#define SYSTEM "-unknown-freebsd"
#elif defined(__NetBSD__)
#define SYSTEM "-unknown-netbsd"
#elif defined(__OpenBSD__)
#define SYSTEM "-unknown-openbsd"
#endif

#if defined(KP_BIG_ENDIAN)
#define TARGET "unsupported: big-endian"
#elif (defined(__x86_64__) || defined(__aarch64__)) && defined(__ILP32__)
#define TARGET "unsupported: x32, or another 64-bit CPU with 32-bit pointers"
#elif defined(__XTENSA__) || defined(__AVR__)
#define TARGET "Xtensa or AVR, which only a release's firmware zip has"

#elif defined(KP_THUMB_1)
#define TARGET "thumbv6m-none-eabi"
#elif defined(KP_THUMB_2) && __ARM_ARCH >= 8
#define TARGET "thumbv8m.main-none-" EABI
#elif defined(KP_THUMB_2) && defined(__ARM_ARCH_7EM__)
#define TARGET "thumbv7em-none-" EABI
#elif defined(KP_THUMB_2)
#define TARGET "thumbv7m-none-eabi"

#elif defined(KP_RV32E)
#define TARGET "unsupported: RV32E"
#elif defined(KP_RV32IM) && defined(__riscv_compressed)
#define TARGET "riscv32imc-unknown-none-elf ilp32" FLOAT
#elif defined(KP_RV32IM)
#define TARGET "riscv32im-unknown-none-elf ilp32" FLOAT
#elif defined(KP_RV32I)
#define TARGET "riscv32i-unknown-none-elf ilp32" FLOAT
#elif defined(__riscv_div) && defined(__riscv_atomic) && defined(__riscv_compressed) && !defined(SYSTEM)
#define TARGET "riscv64imac-unknown-none-elf lp64" FLOAT

#elif !defined(SYSTEM)
#define TARGET "unknown"
#elif defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define TARGET "x86_64" SYSTEM
#elif defined(__aarch64__) || defined(_M_ARM64)
#define TARGET "aarch64" SYSTEM
#elif defined(__i386__) || defined(_M_IX86)
#define TARGET "i686" SYSTEM
#elif defined(__arm__) && __ARM_ARCH >= 7
#define TARGET "armv7" SYSTEM
#elif defined(__arm__) && __ARM_ARCH == 6
#define TARGET "arm" SYSTEM
#elif defined(__riscv_float_abi_double) && defined(__riscv_compressed)
#define TARGET "riscv64gc" SYSTEM
#elif defined(__powerpc64__)
#define TARGET "powerpc64le" SYSTEM
#elif defined(__loongarch64)
#define TARGET "loongarch64" SYSTEM
#else
#define TARGET "unknown"
#endif

extern const char knight_pawns_target[];
const char knight_pawns_target[] = "\nknight_pawns_target=" TARGET "\n";
