/* clang's header, with the platform's choice of fast types: clang makes each as narrow as it can be. */
#ifdef __MDLC_STDINT_H
/* These headers may be on the search path twice. */
#include_next <stdint.h>
#else
#define __MDLC_STDINT_H

#include <__mdlc_platform.h>

#if defined __MDLC_PICOLIBC
#define int_fast8_t __mdlc_unused_int8_t
#define uint_fast8_t __mdlc_unused_uint8_t
#endif
#if defined __MDLC_PICOLIBC || defined __MDLC_GLIBC
#define int_fast16_t __mdlc_unused_int16_t
#define uint_fast16_t __mdlc_unused_uint16_t
#endif

#include_next <stdint.h>

#ifdef int_fast8_t
#undef int_fast8_t
#undef uint_fast8_t
#undef INT_FAST8_MIN
#undef INT_FAST8_MAX
#undef UINT_FAST8_MAX
typedef int int_fast8_t;
typedef unsigned uint_fast8_t;
#define INT_FAST8_MIN INT32_MIN
#define INT_FAST8_MAX INT32_MAX
#define UINT_FAST8_MAX UINT32_MAX
#ifdef UINT_FAST8_WIDTH
#undef UINT_FAST8_WIDTH
#define UINT_FAST8_WIDTH 32
#endif
#endif

#ifdef int_fast16_t
#undef int_fast16_t
#undef uint_fast16_t
#undef INT_FAST16_MIN
#undef INT_FAST16_MAX
#undef UINT_FAST16_MAX
typedef int int_fast16_t;
typedef unsigned uint_fast16_t;
#define INT_FAST16_MIN INT32_MIN
#define INT_FAST16_MAX INT32_MAX
#define UINT_FAST16_MAX UINT32_MAX
#ifdef UINT_FAST16_WIDTH
#undef UINT_FAST16_WIDTH
#define UINT_FAST16_WIDTH 32
#endif
#endif

#endif
