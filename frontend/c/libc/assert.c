#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

// Does without printf, which is far larger than most programs that assert.
void __assert_fail(const char *condition, const char *file, unsigned line, const char *function) {
    char buffer[sizeof "4294967295"], *number = buffer + sizeof buffer;
    *--number = '\0';
    do *--number = '0' + line % 10;
    while (line /= 10);
    const char *parts[] = {file, ":", number, ": ", function, ": Assertion `", condition, "' failed.\n"};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) fputs(parts[i], stderr);
    abort();
}
