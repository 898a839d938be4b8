#ifndef __MDLC_ERRNO_H
#define __MDLC_ERRNO_H

extern int errno;
#define errno errno

#define ENOMEM 12
#define EINVAL 22
#define EDOM 33
#define ERANGE 34
#define EOVERFLOW 75
#define EILSEQ 84

#endif
