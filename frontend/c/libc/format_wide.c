// %lc and %ls, which are written as UTF-8.
#include "format.h"
#include "utf8.h"
#include <errno.h>

// Writes the whole characters that fit in `limit` bytes, and returns how many bytes that was.
__attribute__((noinline)) static size_t put_characters(sink *out, const wchar_t *text, size_t limit) {
    size_t total = 0;
    for (; total < limit && *text; text++) {
        uint32_t code = *text;
        if (!is_character(code)) {
            out->error = EILSEQ;
            code = REPLACEMENT_CHARACTER;
        }
        char bytes[LONGEST_CHARACTER];
        size_t length = encode_character(code, bytes);
        if (length > limit - total) break;
        __mdlc_put(out, bytes, length);
        total += length;
    }
    return total;
}

void __mdlc_format_wide(sink *out, conversion *spec, const wchar_t *text) {
    size_t limit = spec->precision < 0 ? SIZE_MAX : (size_t)spec->precision;
    sink nowhere = {.stream = NULL};
    size_t length = put_characters(&nowhere, text, limit);
    spec->flags &= ~ZEROS;
    int after = __mdlc_open_field(out, spec, "", 0, length);
    put_characters(out, text, limit);
    __mdlc_repeat(out, ' ', after);
}
