#include "host.h"
#include <errno.h>

// Where nothing answers, the input is empty.
long __mdlc_read_input(void *data, unsigned size) {
    long result = ask(ASK_READ, STANDARD_INPUT, (long)data, size, 0);
    if (result >= 0 || result == UNANSWERED) return result < 0 ? 0 : result;
    errno = EIO;
    return -1;
}
