/* Finds the closest match of a misspelt pattern in pieces of a text. */
#include "wide.h"
#include <tre.h>

enum { PIECE = 100 };

int main(void) {
    static char text[8 * PIECE];
    regex_t pattern;
    regaparams_t limits;
    make_text(text, sizeof text);
    REQUIRE(tre_regcomp(&pattern, "(harbor|windoe) +th[a-e]", REG_EXTENDED) == REG_OK);
    tre_regaparams_default(&limits);
    limits.max_cost = 4;
    for (int at = 0; at < sizeof text; at += PIECE) {
        regmatch_t span;
        regamatch_t match = {1, &span};
        if (tre_reganexec(&pattern, text + at, PIECE, &match, limits, 0) == REG_OK)
            digest_word(at + span.rm_eo + 1000 * match.cost);
    }
    return checksum();
}
