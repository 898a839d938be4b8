/* What CMake would find. */
#define INLINE __inline__ __attribute__((always_inline))
#define THREAD_LOCAL
#define SIZEOF_SIZE_T 4
#define HAVE_BUILTIN_CTZL
#define FALLTHROUGH
#define NO_GETENV
#define NO_PUTENV
#define PACKAGE_NAME "libjpeg-turbo"
#define VERSION "2.1.5"
#define BUILD "wide"
