/* What the drivers share: input that is made from a fixed seed, and a checksum. */
#ifndef WIDE_H
#define WIDE_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* Stops the program, which is then a failure on every side. So a driver cannot measure an error path by mistake. */
#define REQUIRE(condition) ((condition) ? (void)0 : abort())

uint32_t random_word(void);
/* The bound is at most 65,536. */
unsigned random_below(unsigned bound);
void random_bytes(void *bytes, size_t count);

/* Words and punctuation, in lines. Some words are far more common than others. There is no zero at the end. */
void make_text(void *text, size_t count);
/* Voiced sound whose pitch and loudness drift, with some noise. */
void make_speech(int16_t *samples, size_t count);
/* Rows of gradients with edges and some noise. The channels of a pixel lie together. */
void make_image(uint8_t *pixels, int width, int height, int channels);
/* Copies the pattern with a word for each `$` and a number for each `~`, and returns where its closing zero is. */
char *expand(char *text, const char *pattern);

void digest_word(uint32_t word);
void digest_bytes(const void *bytes, size_t count);
/* Of all that was digested. */
int checksum(void);

#endif
