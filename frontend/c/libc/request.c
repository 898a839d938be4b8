#include "host.h"
#include <errno.h>

static int error_number(long result) {
    switch (result) {
    case NAME_TOO_LONG: return ENAMETOOLONG;
    case UNANSWERED: return ENOSYS;
    case NOT_EMPTY: return ENOTEMPTY;
    case LINK_LOOP: return ELOOP;
    case TOO_LARGE: return EOVERFLOW;
    default: return -result;
    }
}

long __mdlc_ask(enum operation operation, long first, long second, long third) {
    long result = ask(operation, first, second, third, 0);
    if (result >= 0) return result;
    errno = error_number(result);
    return -1;
}
