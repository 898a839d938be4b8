#define HAVE_SYS_TYPES_H 1
#define TRE_APPROX 1
#define TRE_VERSION "0.8.0"
