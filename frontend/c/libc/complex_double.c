#include "../support/binary64.h"
#define NAME(name) name
#define ROUTINE(name) __##name##dc3
#include "complex_generic.h"
