/* Turns Markdown into HTML. */
#include "wide.h"
#include <cmark.h>

static char text[16000];

int main(void) {
    char *end = text;
    for (int section = 0; section < 16; section++)
        end = expand(end, "## $ $\n\n$ $ *$ $* $ $ $ **$** $, $ `$($)` $ $ &amp; $ $ $\n"
                          "$ [$ $](https://$.example/$ \"$\") $ $ <b>$</b> $ $ $ $ $ $.\n\n"
                          "- $ $ $ $\n- $ _$_ $\n  1. $ $ $\n\n> $ $ $ $ $ $\n\n```c\n$ = $ < ~;\n```\n\n");
    for (int round = 0; round < 2; round++) {
        char *html = cmark_markdown_to_html(text, end - text, round ? CMARK_OPT_SMART : CMARK_OPT_VALIDATE_UTF8);
        digest_bytes(html, strlen(html));
        free(html);
    }
    return checksum();
}
