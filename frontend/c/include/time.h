#ifndef __MDLC_TIME_H
#define __MDLC_TIME_H

#include <__mdlc_platform.h>
#include <stddef.h>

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

#define CLOCKS_PER_SEC 1000000L

struct tm {
    int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
#if defined __MDLC_GLIBC && !defined __MDLC_OWN_NAMES
    long tm_gmtoff;
    const char *tm_zone;
#endif
};

/* mdlc's library has no clock, so there these two give -1. */
time_t time(time_t *) __MDLC_TIME_SYMBOL(time);
clock_t clock(void);

/* Its local time is UTC. */
struct tm *gmtime(const time_t *) __MDLC_TIME_SYMBOL(gmtime);
struct tm *localtime(const time_t *) __MDLC_TIME_SYMBOL(localtime);
double difftime(time_t, time_t) __MDLC_TIME_SYMBOL(difftime);
#ifdef __MDLC_GLIBC
time_t mktime(struct tm *) __MDLC_TIME_SYMBOL(mktime);
#else
time_t mktime(struct tm *) __MDLC_SYMBOL(__mdlc_mktime);
#endif

#endif
