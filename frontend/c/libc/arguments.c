// The arguments of `main`, for the start-up code of a machine that boots from reset.
#include "host.h"

static char name[] = "main";
static char *name_alone[] = {name, 0};
char **__mdlc_argv = name_alone;

// Returns `argc`.
int __mdlc_load_arguments(void) {
    long count = ask(ASK_ARGUMENTS, (long)&__mdlc_argv, 0, 0, 0);
    return count > 0 ? count : 1;
}
