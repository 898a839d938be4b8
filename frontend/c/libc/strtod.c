#include "../support/binary64.h"
#include "scan_real.h"
#include <stdlib.h>

double strtod(const char *text, char **end) { return scan_real(text, end); }

double atof(const char *text) { return strtod(text, NULL); }
