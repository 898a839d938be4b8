/* `main` returns the line of the first check that fails. */
#include <stdint.h>

#define CHECK(condition) if (!(condition)) return __LINE__
#define OPAQUE __attribute__((noinline))

/* The compiler must not know the inputs. */
static volatile int one = 1;
