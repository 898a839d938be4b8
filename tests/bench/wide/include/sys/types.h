#pragma once
#include <stddef.h>

typedef int ssize_t;
typedef long off_t;
