#ifndef __MDLC_USING
/* Brings a name of the C library into `std`. One that the library lacks is an error only where it is used. */
#define __MDLC_USING(name) using ::name __attribute__((__using_if_exists__));
#endif
