#define __MDLC_OWN_NAMES
#include <time.h>

// A machine with a cycle counter gets another.
clock_t clock(void) { return -1; }
