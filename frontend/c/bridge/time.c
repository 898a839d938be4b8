// What stands between time.h and whichever library is linked. Like a support routine, it joins each object that uses it.
#ifndef __mips__

#define __MDLC_OWN_NAMES
#include <time.h>

// Some libraries write two more fields than time.h has: the offset from UTC and the zone's name.
time_t __mdlc_mktime(struct tm *parts) {
    struct {
        struct tm standard;
        void *further[2];
    } roomy = {.standard = *parts};
    time_t seconds = mktime(&roomy.standard);
    *parts = roomy.standard;
    return seconds;
}

#else

// Here a program's time_t has 32 bits, and the routines that are called take 64.
#define _TIME_BITS 64
#include <errno.h>
#include <time.h>

static long narrow(time_t seconds) {
    if (seconds == (long)seconds) return seconds;
    errno = EOVERFLOW;
    return -1;
}

long __mdlc_time(long *now) {
    long seconds = narrow(time(NULL));
    if (now) *now = seconds;
    return seconds;
}

struct tm *__mdlc_gmtime(const long *seconds) { return gmtime(&(time_t){*seconds}); }

struct tm *__mdlc_localtime(const long *seconds) { return localtime(&(time_t){*seconds}); }

char *__mdlc_ctime(const long *seconds) { return ctime(&(time_t){*seconds}); }

double __mdlc_difftime(long later, long earlier) { return difftime(later, earlier); }

long __mdlc_mktime(struct tm *parts) {
    struct tm normal = *parts;
    time_t seconds = mktime(&normal);
    if (seconds == (long)seconds) *parts = normal;
    return narrow(seconds);
}

#endif
