#include "../support/binary64.h"
#define NAME(name) name
#include "fmod_generic.h"
