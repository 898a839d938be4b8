#include_next <stdarg.h>

/* On Hexagon, clang may pass a complex number of 8 bytes just as it does a `long long`, and then read it a word earlier.
   Its IR does not tell the two apart, so the refusal has to be here. 9 is the class of complex types. */
#if defined __hexagon__ && defined va_arg && defined __cplusplus
#ifndef __MDLC_STDARG_H
#define __MDLC_STDARG_H
extern "C++" template <class __Type> struct __mdlc_variadic {
    _Static_assert(__builtin_classify_type(*(__Type *)0) != 9 || sizeof(__Type) != 8,
                   "a variadic complex number of 8 bytes is not supported");
};
#endif
#undef va_arg
#define va_arg(list, type) ((void)sizeof(__mdlc_variadic<type>), __builtin_va_arg(list, type))
#elif defined __hexagon__ && defined va_arg
#undef va_arg
#define __MDLC_IS_SMALL_COMPLEX(type) (__builtin_classify_type(*(__typeof__(type) *)0) == 9 && sizeof(type) == 8)
#define __MDLC_REQUIRE(condition, text) sizeof(struct { _Static_assert(condition, text); int __member; })
#define va_arg(list, type)                                                                                   \
    __builtin_choose_expr(                                                                                   \
        __MDLC_REQUIRE(!__MDLC_IS_SMALL_COMPLEX(type), "a variadic complex number of 8 bytes is not supported"), \
        __builtin_va_arg(list, type), 0)
#endif
