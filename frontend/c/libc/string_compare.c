#include <string.h>

int strcmp(const char *a, const char *b) {
    while (*a && *a == *b) a++, b++;
    return (unsigned char)*a - (unsigned char)*b;
}

int strncmp(const char *a, const char *b, size_t limit) {
    while (limit && *a && *a == *b) a++, b++, limit--;
    return limit ? (unsigned char)*a - (unsigned char)*b : 0;
}

int strcoll(const char *a, const char *b) { return strcmp(a, b); }
