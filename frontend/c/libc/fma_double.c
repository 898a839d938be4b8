#include "../support/binary64.h"
#define NAME(name) name
#include "fma_generic.h"
