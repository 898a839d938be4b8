/* The types that time.h shares with sys/types.h. */
#ifndef __MDLC_TIME_TYPES_H
#define __MDLC_TIME_TYPES_H

#include <__mdlc_platform.h>

/* glibc's time_t has 32 bits unless _TIME_BITS says otherwise. Its routines for 64 bits serve both. */
#if !defined __MDLC_GLIBC || defined __MDLC_OWN_NAMES
typedef long long time_t;
#define __MDLC_TIME_SYMBOL(name)
#elif defined _TIME_BITS && _TIME_BITS == 64
typedef long long time_t;
#define __MDLC_TIME_SYMBOL(name) __MDLC_SYMBOL(__##name##64)
#else
typedef long time_t;
#define __MDLC_TIME_SYMBOL(name) __MDLC_SYMBOL(__mdlc_##name)
#endif

#ifdef __MDLC_PICOLIBC
typedef unsigned long clock_t;
#else
typedef long clock_t;
#endif

#endif
