#ifndef __MDLC_TIME_H
#define __MDLC_TIME_H

#include <__mdlc_time.h>
#include <stddef.h>

__MDLC_BEGIN

#define CLOCKS_PER_SEC 1000000L

struct tm {
    int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
#if defined __MDLC_GLIBC && !defined __MDLC_OWN_NAMES
    long tm_gmtoff;
    const char *tm_zone;
#endif
};

/* In mdlc's library, `time` gives -1 and `clock` counts cycles. */
time_t time(time_t *) __MDLC_TIME_SYMBOL(time);
clock_t clock(void);

/* Its local time is UTC. */
struct tm *gmtime(const time_t *) __MDLC_TIME_SYMBOL(gmtime);
struct tm *localtime(const time_t *) __MDLC_TIME_SYMBOL(localtime);
double difftime(time_t, time_t) __MDLC_TIME_SYMBOL(difftime);
char *ctime(const time_t *) __MDLC_TIME_SYMBOL(ctime);
char *asctime(const struct tm *);
size_t strftime(char *__restrict, size_t, const char *__restrict, const struct tm *__restrict);
#ifdef __MDLC_GLIBC
time_t mktime(struct tm *) __MDLC_TIME_SYMBOL(mktime);
#else
time_t mktime(struct tm *) __MDLC_SYMBOL(__mdlc_mktime);
#endif

__MDLC_END

#endif
