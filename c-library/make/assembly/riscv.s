
/* A local memmove, so that firmware need not have one. It takes no stack. */

	.section	.text.knight_pawns_memmove,"ax",@progbits
	.p2align	2
knight_pawns_memmove: /* (to, from, count), and returns to */
	mv	a3, a0
	li	a4, 1
	bleu	a0, a1, 2f
	li	a4, -1
	addi	a5, a2, -1
	add	a3, a3, a5
	add	a1, a1, a5
	j	2f
1:	lbu	a5, 0(a1)
	sb	a5, 0(a3)
	add	a1, a1, a4
	add	a3, a3, a4
	addi	a2, a2, -1
2:	bnez	a2, 1b
	ret
