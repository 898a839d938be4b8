#define __MDLC_OWN_NAMES
#include <limits.h>
#include <time.h>

enum { DAY = 86400, THURSDAY = 4, DAYS_IN_400_YEARS = 146097 };

static long long floor_divide(long long value, int divisor) { return value / divisor - (value % divisor < 0); }

// Days from 1970 to the start of a month, which counts from January 1900.
__attribute__((noinline)) static long long days_before(long long months) {
    // In a year that starts in March, the leap day comes last.
    long long years = floor_divide(months - 2, 12), year = years + 1900;
    int month = months - 2 - 12 * years;
    long long leap_days = floor_divide(year, 4) - floor_divide(year, 100) + floor_divide(year, 400);
    return 365 * year + leap_days + (153 * month + 2) / 5 - 719468;
}

static struct tm *split(time_t seconds, struct tm *parts) {
    long long days = floor_divide(seconds, DAY);
    long long months = floor_divide(days * 4800, DAYS_IN_400_YEARS) + 70 * 12 + 1;
    while (days_before(months) > days) months--;
    long long year = floor_divide(months, 12);
    if (year < INT_MIN || year > INT_MAX) return NULL;
    int rest = (seconds % DAY + DAY) % DAY;
    *parts = (struct tm){
        .tm_sec = rest % 60, .tm_min = rest / 60 % 60, .tm_hour = rest / 3600,
        .tm_mday = days - days_before(months) + 1, .tm_mon = months - 12 * year, .tm_year = year,
        .tm_wday = (days % 7 + 7 + THURSDAY) % 7, .tm_yday = days - days_before(12 * year),
    };
    return parts;
}

struct tm *gmtime(const time_t *seconds) {
    static struct tm parts;
    return split(*seconds, &parts);
}

struct tm *localtime(const time_t *seconds) { return gmtime(seconds); }

time_t mktime(struct tm *parts) {
    long long days = days_before(12LL * parts->tm_year + parts->tm_mon) + parts->tm_mday - 1;
    time_t seconds = ((days * 24 + parts->tm_hour) * 60 + parts->tm_min) * 60 + parts->tm_sec;
    return split(seconds, parts) ? seconds : -1;
}

double difftime(time_t later, time_t earlier) {
    unsigned long long distance = (unsigned long long)later - earlier;
    return later >= earlier ? (double)distance : -(double)-distance;
}

time_t time(time_t *now) { return now ? *now = -1 : -1; }
