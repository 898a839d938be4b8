#include "../support/binary32.h"
#define NAME(name) name##f
#include "basic_generic.h"
