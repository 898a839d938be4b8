#include "../support/binary32.h"
#define NAME(name) name##f
#include "fmod_generic.h"
