// What the simulator offers the library.
#include "check.h"

char written[1 << 16];
size_t written_size;

void our___mdlc_write(int fd, const void *data, unsigned size) {
    CHECK((fd == 1 || fd == 2) && size < sizeof written - written_size, "%u bytes to %d", size, fd);
    memcpy(written + written_size, data, size);
    written[written_size += size] = '\0';
}

// As on hardware, no request is answered.
void our___mdlc_request(void *request) {}

_Noreturn void our___mdlc_exit(int status) { exit(status); }

_Noreturn void our___mdlc_abort(void) { abort(); }

// `run` has the linker define the end.
_Alignas(16) char our___mdlc_heap_start[HEAP_SIZE];
