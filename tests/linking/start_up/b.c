#include <stdio.h>

#define HOOK(name, where, text)            \
    static void name(void) { puts(text); } \
    __attribute__((used, section(where))) static void (*name##_entry)(void) = name;

HOOK(plain, ".init_array", "6 .init_array")
HOOK(numbered, ".init_array.00200", "3 .init_array.00200")
HOOK(before_all, ".preinit_array", "1 .preinit_array")
HOOK(closing, ".fini_array.00300", "10 .fini_array.00300")
