// All that the library asks of the platform.
#pragma once

void __mdlc_write(int fd, const void *data, unsigned size);
_Noreturn void __mdlc_exit(int status);
_Noreturn void __mdlc_abort(void);
extern char __mdlc_heap_start[], __mdlc_heap_end[];

enum { STANDARD_INPUT, STANDARD_OUTPUT, STANDARD_ERROR };

// The numbers in the rest of this file are those of runtime/sim/src/requests, and stored images depend on them.
// docs/reference/running.md gives the arguments of each operation.
enum operation {
    ASK_ARGUMENTS, ASK_CYCLES, ASK_OPEN, ASK_CLOSE, ASK_READ, ASK_WRITE, ASK_SEEK, ASK_STATUS,
    ASK_REMOVE_FILE, ASK_REMOVE_FOLDER, ASK_RENAME, ASK_MAKE_FOLDER, ASK_SET_MODE, ASK_SET_TIMES,
};

enum { OPEN_READ = 1, OPEN_WRITE = 2, OPEN_APPEND = 4, OPEN_CREATE = 8, OPEN_TRUNCATE = 16, OPEN_EXCLUSIVE = 32 };

// A result below zero is an error, by Linux's usual number. These are the ones that some platform numbers otherwise.
enum { NAME_TOO_LONG = -36, UNANSWERED = -38, NOT_EMPTY = -39, LINK_LOOP = -40, TOO_LARGE = -75 };

// The files whose names start like this lie in the simulator's memory, and last until the run ends.
#define SCRATCH_PREFIX "~t/"

typedef struct {
    long long size, accessed, modified, mode, links, device, inode;
} file_status;

typedef struct {
    long operation, result, arguments[4];
} request;

// The simulator sets the result. Hardware does nothing.
void __mdlc_request(request *);

static inline long ask(enum operation operation, long first, long second, long third, long fourth) {
    request asked = {operation, UNANSWERED, {first, second, third, fourth}};
    __mdlc_request(&asked);
    return asked.result;
}

// As `ask`, but an error sets errno and gives -1.
long __mdlc_ask(enum operation operation, long first, long second, long third);

// As `read`, for standard input. A machine with an input device gets another.
long __mdlc_read_input(void *data, unsigned size);

static inline long read_descriptor(int fd, void *data, unsigned size) {
    return fd == STANDARD_INPUT ? __mdlc_read_input(data, size) : __mdlc_ask(ASK_READ, fd, (long)data, size);
}

// The three standard descriptors stay open.
static inline int close_descriptor(int fd) {
    return fd >= STANDARD_INPUT && fd <= STANDARD_ERROR ? 0 : __mdlc_ask(ASK_CLOSE, fd, 0, 0);
}
