#ifndef __MDLC_STDIO_H
#define __MDLC_STDIO_H

#include <__mdlc_platform.h>
#include <stddef.h>

typedef struct __mdlc_file FILE;

extern FILE *const stdout, *const stderr;
#define stdout stdout
#define stderr stderr

#define EOF (-1)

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
int sscanf(const char *__restrict, const char *__restrict, ...) __MDLC_SYMBOL(__isoc99_sscanf);
int vsscanf(const char *__restrict, const char *__restrict, __builtin_va_list) __MDLC_SYMBOL(__isoc99_vsscanf);
#else
int sscanf(const char *__restrict, const char *__restrict, ...);
int vsscanf(const char *__restrict, const char *__restrict, __builtin_va_list);
#endif

int getchar(void);
int puts(const char *);
int putchar(int);
int fputs(const char *__restrict, FILE *__restrict);
int fputc(int, FILE *);
int putc(int, FILE *);
size_t fwrite(const void *__restrict, size_t, size_t, FILE *__restrict);
int fflush(FILE *);

#endif
