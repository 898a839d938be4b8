#pragma once

enum { EQUAL = 1, GREATER = 2, LESS = 4, UNORDERED = 8 };

int __mdlc_comparetf2(long double a, long double b);
