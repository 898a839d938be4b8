#pragma once
#include <sys/types.h>

int close(int);
int getpid(void);
