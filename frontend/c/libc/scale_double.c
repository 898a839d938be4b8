#include "../support/binary64.h"
#define NAME(name) name
#include "scale_generic.h"
