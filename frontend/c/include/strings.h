#ifndef __MDLC_STRINGS_H
#define __MDLC_STRINGS_H

#include <__mdlc_platform.h>
#include <stddef.h>

__MDLC_BEGIN

int bcmp(const void *, const void *, size_t);
void bzero(void *, size_t);
int ffs(int);
int strcasecmp(const char *, const char *);
int strncasecmp(const char *, const char *, size_t);

__MDLC_END

#endif
