#include "../support/binary32.h"
#include "scan_real.h"
#include <stdlib.h>

float strtof(const char *text, char **end) { return scan_real(text, end); }
