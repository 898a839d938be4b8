// A machine with a cycle counter gets others of these two.
#define __MDLC_OWN_NAMES
#include "host.h"
#include <time.h>

static unsigned long long cycles_or(unsigned long long unanswered) {
    unsigned long long cycles = unanswered;
    ask(ASK_CYCLES, (long)&cycles, 0, 0, 0);
    return cycles;
}

clock_t clock(void) { return cycles_or(-1); }

// This is `__builtin_readcyclecounter`.
unsigned long long __mdlc_cycles(void) { return cycles_or(0); }
