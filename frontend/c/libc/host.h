// All that the library asks of the platform.
#pragma once

void __mdlc_write(int fd, const void *data, unsigned size);
_Noreturn void __mdlc_exit(int status);
_Noreturn void __mdlc_abort(void);
extern char __mdlc_heap_start[], __mdlc_heap_end[];

enum { STANDARD_OUTPUT = 1, STANDARD_ERROR = 2 };

struct __mdlc_file {
    int fd;
};
