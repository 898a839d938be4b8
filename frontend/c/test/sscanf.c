// sscanf against glibc's: the count, and all that is stored.
#include "check.h"
#include <locale.h>
#include <wchar.h>

#pragma clang diagnostic ignored "-Wformat"

OURS(sscanf);

static void check_the_unusual(void) {
    int first, second;
    CHECK(our_sscanf("1 2 3", "%2$d %*d %1$d", &first, &second) == 2 && first == 3 && second == 1, "positions");
    CHECK(our_sscanf("101 7", "%b %w32d", &first, &second) == 2 && first == 5 && second == 7, "C23");

    // The library is built with a `long double` of 64 bits, as it has on Hexagon and MIPS.
    double real;
    CHECK(our_sscanf("2.5", "%Lf", &real) == 1 && real == 2.5, "%g", real);
    char digits[300];
    sprintf(digits, "%0200d99", 5);
    CHECK(our_sscanf(digits, "%200lf%d", &real, &first) == 2 && real == 5 && first == 99, "a wide field");

    char *word;
    wchar_t *wide_word, letters[8];
    CHECK(our_sscanf("one tw\xc3\xb6", "%ms %mls", &word, &wide_word) == 2, "allocation");
    CHECK(!strcmp(word, "one") && !wcscmp(wide_word, L"tw\xf6"), "%s %ls", word, wide_word);
    CHECK(our_sscanf("a\x80", "%ls", letters) == 0 && our_sscanf("\xc0\x80", "%ls", letters) == 0, "not UTF-8");
}

int main(void) {
    CHECK(setlocale(LC_CTYPE, "C.UTF-8"), "no locale");
    check_the_unusual();
    const char *formats[] = {"%d", "%3d", "%i", "%hhu", "%hx", "%lo", "%lld", "%f", "%lg", "%4lf", "%s", "%2s", "%c", "%*d", "%n",
                             "%[0-7a]", "%[^], ]", "%3[]-]", "%%", " ", ",", "a", "%zu", "%*s",
                             "%Ld", "%qu", "%'d", "%ls", "%2S", "%lc", "%l[a-z]"};
    const char *pieces[] = {" ", "  ", "-12 ", "7", "0x1f,", "017", "2.5 ", "1e3,", "a", "word ", ",", "%", "]", "99999"};
    for (int round = 0; round < 200000; round++) {
        char format[40] = "", text[60] = "";
        for (int count = 1 + random_below(3); count--;) strcat(format, formats[random_below(COUNT(formats))]);
        for (int count = random_below(4); count--;) strcat(text, pieces[random_below(COUNT(pieces))]);
        // A number that ends within its prefix or exponent is a failure in C, and glibc takes more of it than strtol.
        if (strchr(format, 'f') || strchr(format, 'g') || strchr(format, '3') ? strpbrk(text, "xe") != NULL : false) continue;
        _Alignas(8) char ours[3][256] = {0}, theirs[3][256] = {0};
        int our_count = our_sscanf(text, format, ours[0], ours[1], ours[2]);
        int count = sscanf(text, format, theirs[0], theirs[1], theirs[2]);
        CHECK(our_count == count && !memcmp(ours, theirs, sizeof ours), "`%s` as `%s`: %d, not %d", text, format, our_count, count);
    }
}
