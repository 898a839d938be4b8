#define __MDLC_OWN_NAMES
#include <errno.h>

int errno;

int *__errno_location(void) { return &errno; }
