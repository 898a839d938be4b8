// The calendar against glibc's.
#include "check.h"
#include <stddef.h>
#include <time.h>

OURS(gmtime); OURS(mktime); OURS(difftime); OURS(strftime); OURS(asctime);

// glibc's struct has more fields after the standard ones.
static bool same_date(const struct tm *a, const struct tm *b) { return !memcmp(a, b, offsetof(struct tm, tm_isdst)); }

static void check_text(void) {
    const char *format = "%a %A %b %B %c %C %d %D %e %F %g %G %h %H %I %j %m %M %n %p %r %R %S %t %T %u %U %V %w %W %x %X "
                         "%y %Y %z %% %Ey %Od %K %";
    for (int round = 0; round < 100000; round++) {
        time_t seconds = (time_t)(random_bits() % 200000000000) - 20000000000;
        struct tm *parts = gmtime(&seconds);
        char ours[300], theirs[300];
        size_t size = round % 2 ? sizeof ours : 190 + random_below(60);
        size_t length = strftime(theirs, size, format, parts);
        CHECK(our_strftime(ours, size, format, parts) == length && !memcmp(ours, theirs, length), "%s, not %s", ours, theirs);
        CHECK(!strcmp(our_asctime(parts), asctime(parts)), "%ld", seconds);
    }
}

int main(void) {
    check_text();
    for (int round = 0; round < 300000; round++) {
        time_t seconds = (int64_t)tricky_bits() >> random_below(40), other = tricky_bits();
        struct tm *ours = our_gmtime(&seconds), *theirs = gmtime(&seconds);
        CHECK(ours && theirs ? same_date(ours, theirs) : ours == theirs, "%ld", seconds);
        CHECK(our_difftime(seconds, other) == difftime(seconds, other), "%ld %ld", seconds, other);

        struct tm odd = {.tm_sec = random_below(200) - 70, .tm_min = random_below(200) - 70, .tm_hour = random_below(60) - 20,
                         .tm_mday = random_below(900) - 400, .tm_mon = random_below(60) - 30, .tm_year = random_below(6000) - 3000};
        struct tm copy = odd;
        CHECK(our_mktime(&odd) == timegm(&copy) && same_date(&odd, &copy), "year %d, day %d", copy.tm_year, copy.tm_yday);
    }
}
