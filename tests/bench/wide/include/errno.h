/* Adds to mdlc's header the numbers that the libraries name, as Linux has them. */
#pragma once
#include_next <errno.h>

#define E2BIG 7
#define EEXIST 17
