/* No include guard: each inclusion looks at NDEBUG again. */
#include <__mdlc_platform.h>

#undef assert
#if defined NDEBUG
#define assert(...) ((void)0)
#elif defined __MDLC_PICOLIBC
#define assert(...) ((__VA_ARGS__) ? (void)0 : __assert_func(__FILE__, __LINE__, __func__, #__VA_ARGS__))
#else
#define assert(...) ((__VA_ARGS__) ? (void)0 : __assert_fail(#__VA_ARGS__, __FILE__, __LINE__, __func__))
#endif

#if defined __STDC_VERSION__ && __STDC_VERSION__ >= 201112L && __STDC_VERSION__ < 202311L
#define static_assert _Static_assert
#endif

__MDLC_BEGIN

__attribute__((__noreturn__)) void __assert_fail(const char *, const char *, unsigned, const char *);
__attribute__((__noreturn__)) void __assert_func(const char *, int, const char *, const char *);

__MDLC_END
