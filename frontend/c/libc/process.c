// A program is alone: it has no environment and no shell, and gets only the signals that it raises.
#include "host.h"
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

typedef void (*handler)(int);

// As a shell reports a signal.
enum { SIGNAL_STATUS = 128 };
static handler handlers[SIGTERM + 1];

char *getenv(const char *name) {
    (void)name;
    return NULL;
}

int system(const char *command) {
    if (!command) return 0;
    errno = ENOSYS;
    return -1;
}

handler signal(int number, handler wanted) {
    if (number < 1 || number > SIGTERM || number == SIGKILL) {
        errno = EINVAL;
        return SIG_ERR;
    }
    handler old = handlers[number];
    handlers[number] = wanted;
    return old;
}

int raise(int number) {
    if (number < 0 || number > SIGTERM) {
        errno = EINVAL;
        return -1;
    }
    handler chosen = handlers[number];
    if (number == 0 || chosen == SIG_IGN) return 0;
    if (chosen == SIG_DFL && number == SIGABRT) __mdlc_abort();
    if (chosen == SIG_DFL) __mdlc_exit(SIGNAL_STATUS + number);
    chosen(number);
    return 0;
}

void _exit(int status) { __mdlc_exit(status); }
