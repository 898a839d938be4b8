// sscanf against glibc's: the count, and all that is stored.
#include "check.h"

OURS(sscanf);

int main(void) {
    const char *formats[] = {"%d", "%3d", "%i", "%hhu", "%hx", "%lo", "%lld", "%f", "%lg", "%4lf", "%s", "%2s", "%c", "%*d", "%n",
                             "%[0-7a]", "%[^], ]", "%3[]-]", "%%", " ", ",", "a", "%zu", "%*s"};
    const char *pieces[] = {" ", "  ", "-12 ", "7", "0x1f,", "017", "2.5 ", "1e3,", "a", "word ", ",", "%", "]", "99999"};
    for (int round = 0; round < 200000; round++) {
        char format[40] = "", text[60] = "";
        for (int count = 1 + random_below(3); count--;) strcat(format, formats[random_below(COUNT(formats))]);
        for (int count = random_below(4); count--;) strcat(text, pieces[random_below(COUNT(pieces))]);
        // A number that ends within its prefix or exponent is a failure in C, and glibc takes more of it than strtol.
        if (strchr(format, 'f') || strchr(format, 'g') || strchr(format, '3') ? strpbrk(text, "xe") != NULL : false) continue;
        _Alignas(8) char ours[3][64] = {0}, theirs[3][64] = {0};
        int our_count = our_sscanf(text, format, ours[0], ours[1], ours[2]);
        int count = sscanf(text, format, theirs[0], theirs[1], theirs[2]);
        CHECK(our_count == count && !memcmp(ours, theirs, sizeof ours), "`%s` as `%s`: %d, not %d", text, format, our_count, count);
    }
}
