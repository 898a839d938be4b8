#ifndef __MDLC_STDIO_H
#define __MDLC_STDIO_H

#include <__mdlc_platform.h>
#include <stddef.h>

__MDLC_BEGIN

typedef struct __mdlc_file FILE;

#if defined __MDLC_GLIBC
typedef struct { long __offset; int __state[2]; } fpos_t;
#else
typedef long long fpos_t;
#endif

extern FILE *const stdin, *const stdout, *const stderr;
#define stdin stdin
#define stdout stdout
#define stderr stderr

#define EOF (-1)

#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2

#define FILENAME_MAX 4096
#define FOPEN_MAX 16

#if defined __MDLC_PICOLIBC
#define L_tmpnam 8
#define TMP_MAX 32
#else
#define L_tmpnam 20
#define TMP_MAX 238328
#endif

#if defined __MDLC_PICOLIBC
#define BUFSIZ 512
#elif defined __MDLC_GLIBC
#define BUFSIZ 8192
#else
#define BUFSIZ 128
#endif

int printf(const char *__restrict, ...);
int fprintf(FILE *__restrict, const char *__restrict, ...);
int sprintf(char *__restrict, const char *__restrict, ...);
int snprintf(char *__restrict, size_t, const char *__restrict, ...);
int vprintf(const char *__restrict, __builtin_va_list);
int vfprintf(FILE *__restrict, const char *__restrict, __builtin_va_list);
int vsprintf(char *__restrict, const char *__restrict, __builtin_va_list);
int vsnprintf(char *__restrict, size_t, const char *__restrict, __builtin_va_list);

/* Under their plain names glibc's take `%a` for a request to allocate. */
#ifdef __MDLC_GLIBC
#define __MDLC_SCAN_SYMBOL(name) __MDLC_SYMBOL(__isoc99_##name)
#else
#define __MDLC_SCAN_SYMBOL(name)
#endif
int scanf(const char *__restrict, ...) __MDLC_SCAN_SYMBOL(scanf);
int fscanf(FILE *__restrict, const char *__restrict, ...) __MDLC_SCAN_SYMBOL(fscanf);
int sscanf(const char *__restrict, const char *__restrict, ...) __MDLC_SCAN_SYMBOL(sscanf);
int vscanf(const char *__restrict, __builtin_va_list) __MDLC_SCAN_SYMBOL(vscanf);
int vfscanf(FILE *__restrict, const char *__restrict, __builtin_va_list) __MDLC_SCAN_SYMBOL(vfscanf);
int vsscanf(const char *__restrict, const char *__restrict, __builtin_va_list) __MDLC_SCAN_SYMBOL(vsscanf);

int puts(const char *);
int putchar(int);
int fputs(const char *__restrict, FILE *__restrict);
int fputc(int, FILE *);
int putc(int, FILE *);
size_t fwrite(const void *__restrict, size_t, size_t, FILE *__restrict);
int fflush(FILE *);
void perror(const char *);

int getchar(void);
int fgetc(FILE *);
int getc(FILE *);
int ungetc(int, FILE *);
char *fgets(char *__restrict, int, FILE *__restrict);
size_t fread(void *__restrict, size_t, size_t, FILE *__restrict);

FILE *fopen(const char *__restrict, const char *__restrict);
FILE *freopen(const char *__restrict, const char *__restrict, FILE *__restrict);
FILE *tmpfile(void);
int fclose(FILE *);
int setvbuf(FILE *__restrict, char *__restrict, int, size_t);
void setbuf(FILE *__restrict, char *__restrict);

int fseek(FILE *, long, int);
long ftell(FILE *);
void rewind(FILE *);
int fgetpos(FILE *__restrict, fpos_t *__restrict);
int fsetpos(FILE *, const fpos_t *);

int feof(FILE *);
int ferror(FILE *);
void clearerr(FILE *);

int remove(const char *);
int rename(const char *, const char *);
char *tmpnam(char *);

#ifdef __MDLC_POSIX
FILE *fdopen(int, const char *);
int fileno(FILE *);
int fseeko(FILE *, long, int);
long ftello(FILE *);
#endif

__MDLC_END

#endif
