// Jumps to a buffer that the other compiler's code has filled. That code never names `longjmp`.
#include <setjmp.h>

int their_catch(void (*body)(jmp_buf));

static void our_jump(jmp_buf buffer) { longjmp(buffer, 2); }

int main(void) { return their_catch(our_jump); }
