#include "host.h"
#include <stdlib.h>

// C promises a program 32, and its destructors take one more.
enum { MOST_HANDLERS = 33 };
static void (*handlers[MOST_HANDLERS])(void);
static int handler_count;

int atexit(void (*handler)(void)) {
    if (handler_count == MOST_HANDLERS) return -1;
    handlers[handler_count++] = handler;
    return 0;
}

int __mdlc_is_last_handler(void (*handler)(void)) { return handler_count && handlers[handler_count - 1] == handler; }

// The simulator also calls this, when main returns.
void __mdlc_run_atexit(void) {
    while (handler_count) handlers[--handler_count]();
}

void exit(int status) {
    __mdlc_run_atexit();
    __mdlc_exit(status);
}

void _Exit(int status) { __mdlc_exit(status); }

void abort(void) { __mdlc_abort(); }
