/* What `configure` would find, without wide characters. */
#define HAVE_ISASCII 1
#define HAVE_ISBLANK 1
#define TRE_REGEX_T_FIELD value
#define TRE_USE_ALLOCA 1
#include "tre-config.h"
