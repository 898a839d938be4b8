// C++'s `new` and `delete`, under their mangled names. A program may replace any, and the others then call its own.
// With no exceptions, a `new` that finds no memory stops the program, unless it is a `nothrow` one.
#include "host.h"
#include <stdlib.h>

#define OPERATOR(result, name, ...) __attribute__((weak)) result name(__VA_ARGS__)
#define IGNORED(type, name) __attribute__((unused)) type name
#define SIZE IGNORED(size_t, size)
#define NOTHROW IGNORED(const void *, tag)

const char _ZSt7nothrow;

static void *checked(void *object) {
    static const char complaint[] = "error: `new` found no memory\n";
    if (object) return object;
    __mdlc_write(STANDARD_ERROR, complaint, sizeof complaint - 1);
    __mdlc_abort();
}

static void *plain(size_t size) { return malloc(size ? size : 1); }

static void *aligned(size_t size, size_t align) { return aligned_alloc(align, size ? size : 1); }

// `nw` is `new` and `dl` is `delete`. `na` and `da` are for arrays, and `j` is a size.
OPERATOR(void *, _Znwj, size_t size) { return checked(plain(size)); }
OPERATOR(void *, _Znaj, size_t size) { return _Znwj(size); }
OPERATOR(void *, _ZnwjRKSt9nothrow_t, size_t size, NOTHROW) { return plain(size); }
OPERATOR(void *, _ZnajRKSt9nothrow_t, size_t size, const void *tag) { return _ZnwjRKSt9nothrow_t(size, tag); }

OPERATOR(void, _ZdlPv, void *object) { free(object); }
OPERATOR(void, _ZdaPv, void *object) { _ZdlPv(object); }
OPERATOR(void, _ZdlPvj, void *object, SIZE) { _ZdlPv(object); }
OPERATOR(void, _ZdaPvj, void *object, SIZE) { _ZdaPv(object); }
OPERATOR(void, _ZdlPvRKSt9nothrow_t, void *object, NOTHROW) { _ZdlPv(object); }
OPERATOR(void, _ZdaPvRKSt9nothrow_t, void *object, NOTHROW) { _ZdaPv(object); }

// The same with an alignment.
OPERATOR(void *, _ZnwjSt11align_val_t, size_t size, size_t align) { return checked(aligned(size, align)); }
OPERATOR(void *, _ZnajSt11align_val_t, size_t size, size_t align) { return _ZnwjSt11align_val_t(size, align); }
OPERATOR(void *, _ZnwjSt11align_val_tRKSt9nothrow_t, size_t size, size_t align, NOTHROW) { return aligned(size, align); }
OPERATOR(void *, _ZnajSt11align_val_tRKSt9nothrow_t, size_t size, size_t align, const void *tag) {
    return _ZnwjSt11align_val_tRKSt9nothrow_t(size, align, tag);
}

OPERATOR(void, _ZdlPvSt11align_val_t, void *object, IGNORED(size_t, align)) { free(object); }
OPERATOR(void, _ZdaPvSt11align_val_t, void *object, size_t align) { _ZdlPvSt11align_val_t(object, align); }
OPERATOR(void, _ZdlPvjSt11align_val_t, void *object, SIZE, size_t align) { _ZdlPvSt11align_val_t(object, align); }
OPERATOR(void, _ZdaPvjSt11align_val_t, void *object, SIZE, size_t align) { _ZdaPvSt11align_val_t(object, align); }
OPERATOR(void, _ZdlPvSt11align_val_tRKSt9nothrow_t, void *object, size_t align, NOTHROW) {
    _ZdlPvSt11align_val_t(object, align);
}
OPERATOR(void, _ZdaPvSt11align_val_tRKSt9nothrow_t, void *object, size_t align, NOTHROW) {
    _ZdaPvSt11align_val_t(object, align);
}
