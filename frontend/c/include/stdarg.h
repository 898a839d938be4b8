#include_next <stdarg.h>

// On Hexagon, clang passes a `_Complex float` as it does a `long long`, but its own `va_arg` may look a word earlier.
#if defined __hexagon__ && defined va_arg
#undef va_arg
#define va_arg(list, type)                                                                                   \
    __builtin_choose_expr(                                                                                   \
        __builtin_types_compatible_p(type, _Complex float),                                                  \
        ((union { long long __bits; _Complex float __number; }){__builtin_va_arg(list, long long)}).__number, \
        __builtin_va_arg(list, type))
#endif
