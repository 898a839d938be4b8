/* Routines of Hexagon's ABI that the processor can help with. As in harness.c, a call does not pay for software. */
#ifdef __hexagon__

/* clang expands this division inline when it optimises. */
float __hexagon_divsf3(float a, float b) { return a / b; }

#endif
