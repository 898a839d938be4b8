#include "../support/binary32.h"
#define NAME(name) name##f
#include "round_generic.h"
