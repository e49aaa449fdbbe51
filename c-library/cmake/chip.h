/* Which of the library's chip codes suits the compiler. CMake's probe includes this, and the release puts
 * it at the top of knight_pawns.S. So it must suit an assembler's preprocessor, where 'M' is 77. */

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#define KP_BIG_ENDIAN

#elif defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 77
#if __ARM_ARCH_ISA_THUMB == 2
#define KP_THUMB_2
#else
#define KP_THUMB_1
#endif

/* With no CPU flag, gcc's default of ARMv4T says nothing, and the Cortex-M0's code runs on any Cortex-M.
 * Some Arduino cores give the assembler no such flag. */
#elif defined(__ARM_ARCH_4T__) && (defined(ARDUINO) || defined(NO_CPU_FLAG)) && !defined(__linux__)
#define KP_THUMB_1

#elif defined(__riscv_32e) || defined(__riscv_abi_rve)
#define KP_RV32E
#elif defined(__riscv_div) && __riscv_xlen == 32
#define KP_RV32IM
#elif defined(__riscv) && __riscv_xlen == 32
#define KP_RV32I
#endif
