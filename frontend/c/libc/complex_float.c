#include "../support/binary32.h"
#define NAME(name) name##f
#define ROUTINE(name) __##name##sc3
#include "complex_generic.h"
