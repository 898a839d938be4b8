#include <ctype.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

int strncasecmp(const char *a, const char *b, size_t limit) {
    for (; limit; a++, b++, limit--) {
        int difference = tolower((unsigned char)*a) - tolower((unsigned char)*b);
        if (difference || !*a) return difference;
    }
    return 0;
}

int strcasecmp(const char *a, const char *b) { return strncasecmp(a, b, SIZE_MAX); }

void bzero(void *start, size_t size) { memset(start, 0, size); }

int ffs(int value) { return value ? __builtin_ctz(value) + 1 : 0; }
