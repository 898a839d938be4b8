#include <setjmp.h>

int their_catch(void (*body)(jmp_buf)) {
    jmp_buf buffer;
    switch (setjmp(buffer)) {
    case 0: body(buffer); return 0;
    case 2: return 2;
    default: return 1;
    }
}
