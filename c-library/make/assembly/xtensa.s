
/* LLVM calls abort where other CPUs have a trap: in code that cannot be reached. */

	.section	.text.knight_pawns_trap,"ax",@progbits
	.p2align	2
knight_pawns_trap:
	ill
