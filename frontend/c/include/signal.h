#ifndef __MDLC_SIGNAL_H
#define __MDLC_SIGNAL_H

#include <__mdlc_platform.h>

#define SIGHUP 1
#define SIGINT 2
#define SIGQUIT 3
#define SIGILL 4
#define SIGTRAP 5
#define SIGABRT 6
#define SIGFPE 8
#define SIGKILL 9
#define SIGSEGV 11
#define SIGPIPE 13
#define SIGALRM 14
#define SIGTERM 15

#define SIG_DFL ((void (*)(int))0)
#define SIG_IGN ((void (*)(int))1)
#define SIG_ERR ((void (*)(int))-1)

__MDLC_BEGIN

typedef int sig_atomic_t;

void (*signal(int, void (*)(int)))(int);
int raise(int);

__MDLC_END

#endif
