
/* Local stand-ins for Arm's __aeabi_mem routines. They suit any Cortex-M, and take no stack. */

	.section	.text.knight_pawns_memset,"ax",%progbits
	.p2align	2
	.thumb_func
knight_pawns_memclr: /* (to, count) */
	movs	r2, #0
	.thumb_func
knight_pawns_memset: /* (to, count, byte) */
	movs	r3, r1
	movs	r1, r2
	movs	r2, r3
	ldr	r3, =memset /* A Cortex-M0's branch reaches only 2 KiB. */
	bx	r3
	.ltorg

	.section	.text.knight_pawns_memmove,"ax",%progbits
	.p2align	1
	.thumb_func
knight_pawns_memmove: /* (to, from, count) */
	cmp	r0, r1
	bhi	3f
	adds	r0, r0, r2
	adds	r1, r1, r2
	negs	r2, r2
	beq	2f
1:	ldrb	r3, [r1, r2]
	strb	r3, [r0, r2]
	adds	r2, #1
	bne	1b
2:	bx	lr
3:	subs	r2, #1
	blo	2b
	ldrb	r3, [r1, r2]
	strb	r3, [r0, r2]
	b	3b
