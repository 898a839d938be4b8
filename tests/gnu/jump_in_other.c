#include <setjmp.h>

void their_jump(jmp_buf buffer, int value) { longjmp(buffer, value); }
