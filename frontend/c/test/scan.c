// strtod and strtol against glibc's: the value, the end and errno.
#include "check.h"
#include <errno.h>
#include <math.h>

OURS(strtod); OURS(strtof); OURS(strtol); OURS(strtoul); OURS(strtoll); OURS(strtoull); OURS(atoi);
extern int our_errno;

#define COMPARE(name, ...)                                                                              \
    do {                                                                                                \
        char *our_end, *end;                                                                            \
        errno = our_errno = 0;                                                                          \
        long double ours = our_##name(text, &our_end, ##__VA_ARGS__), theirs = name(text, &end, ##__VA_ARGS__); \
        CHECK((ours == theirs || (isnan(ours) && isnan(theirs))) && !signbit(ours) == !signbit(theirs) && our_end == end, \
              #name " %s: %La, not %La", text, ours, theirs);                                           \
        /* Whether rounding up to the least normal number underflows is the platform's choice. */       \
        CHECK(our_errno == errno || fabsl(ours) == 0x1p-1022 || fabsl(ours) == 0x1p-126, #name " %s", text); \
    } while (0)

static void check_text(const char *text) {
    int bases[] = {0, 10, 16, 2 + random_below(35)}, base = bases[random_below(COUNT(bases))];
    COMPARE(strtod); COMPARE(strtof);
    COMPARE(strtol, base); COMPARE(strtoul, base); COMPARE(strtoll, base); COMPARE(strtoull, base);
    CHECK(our_atoi(text) == atoi(text), "%s", text);
}

static void check_near_tie(long double tie) {
    char text[1000];
    sprintf(text, "%.800Le", tie);
    check_text(text);
    if (isfinite(tie)) strchr(text, 'e')[-1] = '1';
    check_text(text);
}

int main(void) {
    const char *pieces[] = {" ", "-", "+", "0", "0x", "1", "9", "75", ".", "e", "E-", "p", "f", "inf", "INITY", "nan", "(", ")",
                            "308", "324", "9223372036854775808", "18446744073709551615", "000000000000"};
    char text[200];
    for (int round = 0; round < 30000; round++) {
        char *end = text;
        for (int count = 1 + random_below(6); count--;) end = stpcpy(end, pieces[random_below(COUNT(pieces))]);
        check_text(text);
        sprintf(text, random_below(3) ? "%.*g" : "%.*a", random_below(22), tricky_double());
        check_text(text);
    }
    for (int round = 0; round < 2000; round++) {
        double x = tricky_double();
        float y = tricky_float();
        check_near_tie(((long double)x + nextafter(x, 0)) / 2);
        check_near_tie(((long double)y + nextafterf(y, 0)) / 2);
    }
}
