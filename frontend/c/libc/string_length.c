#include <string.h>

size_t strlen(const char *text) {
    const char *end = text;
    while (*end) end++;
    return end - text;
}

size_t strnlen(const char *text, size_t limit) {
    size_t length = 0;
    while (length < limit && text[length]) length++;
    return length;
}

// Newer clangs call this for a loop that looks for a zero word.
size_t wcslen(const wchar_t *text) {
    const wchar_t *end = text;
    while (*end) end++;
    return end - text;
}
