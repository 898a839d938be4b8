#include "../support/binary64.h"
#define NAME(name) name
#include "basic_generic.h"
