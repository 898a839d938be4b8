#ifndef __MDLC_CTYPE_H
#define __MDLC_CTYPE_H

#include <__mdlc_platform.h>

__MDLC_BEGIN

int isalnum(int);
int isalpha(int);
int isascii(int);
int isblank(int);
int iscntrl(int);
int isdigit(int);
int isgraph(int);
int islower(int);
int isprint(int);
int ispunct(int);
int isspace(int);
int isupper(int);
int isxdigit(int);
int tolower(int);
int toupper(int);

__MDLC_END

#endif
