/* Normalises and case-folds text in several scripts. */
#include "wide.h"
#include <utf8proc.h>

static char text[4000];

int main(void) {
    static const int forms[] = {
        UTF8PROC_COMPOSE,
        UTF8PROC_DECOMPOSE | UTF8PROC_CHARBOUND,
        UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_NLF2LF,
    };
    char *end = text;
    for (int line = 0; line < 24; line++)
        end = expand(end, "$ Ångström $ Ελληνικά $ 한국어 ﬁ$ e\u0301\u0323 Straße ~½\r\n");
    for (int form = 0; form < LENGTH(forms); form++) {
        utf8proc_uint8_t *mapped;
        utf8proc_ssize_t size = utf8proc_map((utf8proc_uint8_t *)text, end - text, &mapped, forms[form]);
        REQUIRE(size > 0);
        digest_bytes(mapped, size);
        free(mapped);
    }
    return checksum();
}
