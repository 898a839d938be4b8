/* What CMake would choose, without SIMD and arithmetic coding. */
#define JPEG_LIB_VERSION 62
#define MEM_SRCDST_SUPPORTED 1
#define BITS_IN_JSAMPLE 8
