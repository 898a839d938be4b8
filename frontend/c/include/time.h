#ifndef __MDLC_TIME_H
#define __MDLC_TIME_H

#include <stddef.h>

#define CLOCKS_PER_SEC 1000000L

typedef long long time_t;
typedef long clock_t;

struct tm {
    int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
};

/* There is no clock, so these two give -1. */
time_t time(time_t *);
clock_t clock(void);

/* Local time is UTC. */
struct tm *gmtime(const time_t *);
struct tm *localtime(const time_t *);
time_t mktime(struct tm *);
double difftime(time_t, time_t);

#endif
