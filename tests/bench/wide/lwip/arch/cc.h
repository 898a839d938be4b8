/* lwIP's defaults suit these targets. */
#define LWIP_NO_UNISTD_H 1
#define LWIP_NOASSERT
