// Fills a buffer that the other compiler's code jumps to.
#include <setjmp.h>

void their_jump(jmp_buf buffer, int value);

int main(void) {
    static jmp_buf buffer;
    switch (setjmp(buffer)) {
    case 0: their_jump(buffer, 40); return 0;
    case 40: return 42;
    default: return 1;
    }
}
