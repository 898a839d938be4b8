#include "../support/binary32.h"
#define NAME(name) name##f
#include "fma_generic.h"
