#ifndef __MDLC_UNISTD_H
#define __MDLC_UNISTD_H

#include <sys/types.h>

#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2

#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

#define F_OK 0
#define X_OK 1
#define W_OK 2
#define R_OK 4

__MDLC_BEGIN

ssize_t read(int, void *, size_t);
ssize_t write(int, const void *, size_t);
off_t lseek(int, off_t, int);
int close(int);
int isatty(int);

int access(const char *, int);
int unlink(const char *);
int rmdir(const char *);
int chown(const char *, uid_t, gid_t);
int fchown(int, uid_t, gid_t);

extern char *optarg;
extern int optind, opterr, optopt;
int getopt(int, char *const[], const char *);

__attribute__((__noreturn__)) void _exit(int);

__MDLC_END

#endif
