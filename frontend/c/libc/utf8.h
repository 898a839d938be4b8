// Between wide characters and UTF-8.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LONGEST_CHARACTER = 4, REPLACEMENT_CHARACTER = 0xfffd };

static inline bool is_character(uint32_t code) { return code < 0xd800 || (code > 0xdfff && code <= 0x10ffff); }

static inline size_t encoded_length(uint32_t code) { return 1 + (code > 0x7f) + (code > 0x7ff) + (code > 0xffff); }

// Returns how many bytes it wrote.
static inline size_t encode_character(uint32_t code, char *bytes) {
    size_t length = encoded_length(code);
    for (size_t at = length - 1; at > 0; at--, code >>= 6) bytes[at] = 0x80 | (code & 0x3f);
    bytes[0] = length == 1 ? code : 0xff00 >> length | code;
    return length;
}

// Returns how many bytes it read, or 0 if they are not a character.
static inline size_t decode_character(const char *text, uint32_t *code) {
    unsigned char first = text[0];
    size_t length = 1 + (first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0);
    *code = length == 1 ? first : first & 0xff >> length;
    for (size_t at = 1; at < length; at++) {
        if ((text[at] & 0xc0) != 0x80) return 0;
        *code = *code << 6 | (text[at] & 0x3f);
    }
    return is_character(*code) && encoded_length(*code) == length ? length : 0;
}
