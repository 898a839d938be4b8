/* Finds all matches of JavaScript's regular expressions in a text, by backtracking. */
#include "wide.h"
#include <regexp.h>

int main(void) {
    static const char *const patterns[] = {"\\b[a-m]\\w*(er|en|ing)\\b", "(\\w+) \\1", "^T[^,.\\n]*[,.]"};
    static char text[1500];
    make_text(text, sizeof text - 1);
    for (int number = 0; number < LENGTH(patterns); number++) {
        const char *error;
        Reprog *program = regcomp(patterns[number], REG_NEWLINE | (number == 2 ? REG_ICASE : 0), &error);
        REQUIRE(program);
        Resub match;
        for (const char *at = text; regexec(program, at, &match, REG_NOTBOL) == 0; at = match.sub[0].ep)
            digest_word(match.sub[0].ep - text);
        regfree(program);
    }
    return checksum();
}
