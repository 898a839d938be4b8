#ifndef __MDLC_UTIME_H
#define __MDLC_UTIME_H

#include <sys/types.h>

__MDLC_BEGIN

struct utimbuf {
    __mdlc_file_time_t actime, modtime;
};

int utime(const char *, const struct utimbuf *);

__MDLC_END

#endif
