
/* LLVM calls abort where other CPUs have a trap: in code that cannot be reached. */

	.section	.text.knight_pawns_trap,"ax",@progbits
	.p2align	2
knight_pawns_trap:
	ill

#ifdef __XTENSA_CALL0_ABI__
/* The ESP8266 cannot divide, and its libgcc leaves that to a ROM which only an SDK names. */

	.section	.text.knight_pawns_divide,"ax",@progbits
	.p2align	2
knight_pawns_divide: /* (dividend, divisor), both unsigned */
	mov	a4, a2
	movi	a2, 0
	movi	a5, 31
1:	ssr	a5 /* The quotient has bit a5 if the rest, so shifted, holds the divisor. */
	srl	a6, a4
	slli	a2, a2, 1
	bltu	a6, a3, 2f
	ssl	a5
	sll	a6, a3
	sub	a4, a4, a6
	addi	a2, a2, 1
2:	addi	a5, a5, -1
	bgez	a5, 1b
	ret
#endif
