/* mdlc generates its `setjmp`, so clang's side has none. No driver raises an error, and one that did would stop. */
#pragma once
#include <stdlib.h>

typedef int jmp_buf[1];

#define setjmp(buffer) 0
#define longjmp(buffer, value) abort()
