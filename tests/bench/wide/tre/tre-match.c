/* Compiles POSIX regular expressions, and finds all their matches in a text. */
#include "wide.h"
#include <tre.h>

int main(void) {
    static const char *const patterns[] = {"([a-m][a-z]*)(er|en|ing)[ ,.]", "(t[a-z]+ ){2,3}", "([a-z]{2,3}) \\1"};
    static char text[1500];
    make_text(text, sizeof text - 1);
    for (int number = 0; number < LENGTH(patterns); number++) {
        regex_t pattern;
        regmatch_t spans[3];
        REQUIRE(tre_regcomp(&pattern, patterns[number], REG_EXTENDED) == REG_OK);
        for (char *at = text; tre_regexec(&pattern, at, LENGTH(spans), spans, 0) == REG_OK; at += spans[0].rm_eo)
            digest_word(at - text + spans[1].rm_eo);
        tre_regfree(&pattern);
    }
    return checksum();
}
