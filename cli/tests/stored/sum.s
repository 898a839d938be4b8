# Adds 3, 9 and 30, and stores the sum after them.
    .data
table: .long 3, 9, 30, 0
    .text
    .globl main
main:
    add r3, r0, 0; add r4, r0, 0 ;;
top:
    ldw r5, table(r4); add r4, r4, 4 ;;
    cmpne r6, r4, 12 ;;
    add r3, r3, r5; bnez r6, top ;;
    stw r3, table(r4); jump r2 ;;
