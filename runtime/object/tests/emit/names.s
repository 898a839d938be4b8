.option norelax

	.text
	.p2align 2
	.globl "sp"
	.type "sp", @function
"sp":
.L_0_0:
	call .L_symbol0
	call .L_symbol1
	call .L_symbol2
	call .L_symbol3
	call .L_symbol4
	call .L_symbol5
	call .L_symbol6
	call .L0_0
	call plain_1.2
	j .L_0_0
	.size "sp", .-"sp"
	.set .L_symbol0, "a0"
	.set .L_symbol1, "x5"
	.set .L_symbol2, "two words"
	.set .L_symbol3, "q\"\012.globl x\\"
	.set .L_symbol4, "é"
	.set .L_symbol5, "1st"
	.set .L_symbol6, "."
