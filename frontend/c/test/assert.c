// A failed assertion names its place and aborts.
#include "check.h"
#include <signal.h>

void our___assert_fail(const char *condition, const char *file, unsigned line, const char *function);

static void check_message(int signal) {
    CHECK(!strcmp(written, "a.c:120: f: Assertion `x > 0' failed.\n"), "%s", written);
    _Exit(0);
}

int main(void) {
    signal(SIGABRT, check_message);
    our___assert_fail("x > 0", "a.c", 120, "f");
    return 1;
}
