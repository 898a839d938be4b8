.option norelax

	.text
	.p2align 2
	.globl main
	.type main, @function
main:
.L0_0:
	lui a0, %hi(zeros+2048)
	lw a0, %lo(zeros+2048)(a0)
	beq a0, zero, .L0_3
	lui a0, 1048575
	addi a0, a0, -5
	addi a0, a0, %lo(.L0_table0)
	nop
	call helper
.L0_3:
	jr ra
	.size main, .-main

	.section .rodata
	.p2align 3
.L0_table0:
	.long .L0_3
	.long .L0_0

	.p2align 3
.L0_table1:
	.quad 0x8000000000000000

	.text
	.p2align 2
	.type helper, @function
helper:
	jr ra
	.size helper, .-helper

	.section .rodata
	.p2align 0
	.type .str, @object
.str:
	.ascii "a\"\\\0121"
	.zero 1
	.size .str, 6

	.data
	.p2align 2
	.globl pointers
	.type pointers, @object
pointers:
	.ascii "\007"
	.zero 3
	.long .str+1
	.long absent
	.zero 4
	.size pointers, 16

	.bss
	.p2align 4
	.weak zeros
	.type zeros, @object
zeros:
	.zero 4096
	.size zeros, 4096
	.weak absent
