#include "../support/binary64.h"
#define NAME(name) name
#include "round_generic.h"
