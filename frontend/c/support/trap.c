#include <stdint.h>

// Nothing is mapped at address 0, so the store faults on any machine.
_Noreturn void __mdlc_trap(void) {
    *(volatile uint32_t *)0 = 0;
    for (;;) {}
}
