// What C++ code calls for a static local's guard, and through a virtual function that has no body.
#include "host.h"

__attribute__((noreturn)) static void stop(const char *complaint, unsigned length) {
    __mdlc_write(STANDARD_ERROR, complaint, length);
    __mdlc_abort();
}

#define STOP(complaint) stop("error: " complaint "\n", sizeof "error: " complaint)

// Compiled code tests the first byte. The second is set while the constructor runs.
int __cxa_guard_acquire(char *guard) {
    if (guard[0]) return 0;
    if (guard[1]) STOP("a static local is used during its own initialisation");
    return guard[1] = 1;
}

void __cxa_guard_release(char *guard) { guard[0] = 1, guard[1] = 0; }

void __cxa_guard_abort(char *guard) { guard[1] = 0; }

void __cxa_pure_virtual(void) { STOP("a pure virtual function was called"); }

void __cxa_deleted_virtual(void) { STOP("a deleted virtual function was called"); }
