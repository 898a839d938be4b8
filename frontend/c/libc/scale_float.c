#include "../support/binary32.h"
#define NAME(name) name##f
#include "scale_generic.h"
