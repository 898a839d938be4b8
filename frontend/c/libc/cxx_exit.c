// The destructors of C++'s global objects. They run in turn with the handlers of `atexit`, but their number has no limit:
// those that are registered with no handler between them share one.
#include <stdbool.h>
#include <stdlib.h>

int __mdlc_is_last_handler(void (*handler)(void));

typedef struct entry {
    void (*destroy)(void *);
    void *object;
    bool starts_group;
    struct entry *earlier;
} entry;

static entry *latest;

static void run_group(void) {
    entry own = *latest;
    free(latest);
    latest = own.earlier;
    // The rest of the group waits, as this destructor may register something that must run first.
    if (!own.starts_group) atexit(run_group);
    own.destroy(own.object);
}

int __cxa_atexit(void (*destroy)(void *), void *object, __attribute__((unused)) void *library) {
    entry *added = malloc(sizeof *added);
    bool starts_group = !__mdlc_is_last_handler(run_group);
    // Its caller heeds no result, and the destructor would be lost in silence.
    if (!added || (starts_group && atexit(run_group))) abort();
    *added = (entry){destroy, object, starts_group, latest};
    latest = added;
    return 0;
}

int __cxa_thread_atexit(void (*destroy)(void *), void *object, void *library) {
    return __cxa_atexit(destroy, object, library);
}

void *__dso_handle;
