#include <string.h>

void *memchr(const void *start, int value, size_t size) {
    for (const unsigned char *at = start; size; at++, size--)
        if (*at == (unsigned char)value) return (void *)at;
    return NULL;
}

// clang calls this for a search of a constant string from its end.
void *memrchr(const void *start, int value, size_t size) {
    while (size--)
        if (((const unsigned char *)start)[size] == (unsigned char)value) return (char *)start + size;
    return NULL;
}

char *strchr(const char *text, int c) {
    for (; *text != (char)c; text++)
        if (!*text) return NULL;
    return (char *)text;
}

char *strrchr(const char *text, int c) {
    const char *last = NULL;
    do last = *text == (char)c ? text : last;
    while (*text++);
    return (char *)last;
}

char *strstr(const char *text, const char *wanted) {
    for (;; text++) {
        size_t matched = 0;
        while (wanted[matched] && text[matched] == wanted[matched]) matched++;
        if (!wanted[matched]) return (char *)text;
        if (!text[matched]) return NULL;
    }
}

size_t strspn(const char *text, const char *set) {
    size_t length = 0;
    while (text[length] && strchr(set, text[length])) length++;
    return length;
}

size_t strcspn(const char *text, const char *set) {
    size_t length = 0;
    while (!strchr(set, text[length])) length++;
    return length;
}

char *strpbrk(const char *text, const char *set) {
    text += strcspn(text, set);
    return *text ? (char *)text : NULL;
}
