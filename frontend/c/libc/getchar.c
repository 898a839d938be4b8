#include <stdio.h>

// A machine with an input device gets another.
int getchar(void) { return EOF; }
