/* Adds to mdlc's header a routine of platform/system.c. */
#pragma once
#include_next <stdlib.h>

char *getenv(const char *);
