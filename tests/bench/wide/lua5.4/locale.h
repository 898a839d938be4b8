/* Only the C locale. */
#pragma once

struct lconv {
    const char *decimal_point;
};

#define localeconv() (&(struct lconv){"."})
