/* A stack machine that runs a loop of its own: a dense switch, with state in memory. */
#include "corpus.h"

enum { PUSH, LOAD, STORE, ADD, SUBTRACT, MULTIPLY, XOR, SHIFT, COPY, JUMP_UNLESS_ZERO, HALT };
typedef struct { uint32_t stack[16], variables[4], executed; } Machine;
static uint8_t program[] = {
    LOAD, 0, PUSH, 33, MULTIPLY, LOAD, 1, ADD, COPY, PUSH, 7, SHIFT, XOR, STORE, 0,
    LOAD, 1, PUSH, 1, SUBTRACT, COPY, STORE, 1, JUMP_UNLESS_ZERO, 0, HALT};

__attribute__((noinline)) void run(Machine *machine, const uint8_t *code) {
    uint32_t *top = machine->stack;
    for (const uint8_t *at = code;; machine->executed++) {
        switch (*at++) {
        case PUSH: *++top = *at++; break;
        case LOAD: *++top = machine->variables[*at++]; break;
        case STORE: machine->variables[*at++] = *top--; break;
        case ADD: top--, top[0] += top[1]; break;
        case SUBTRACT: top--, top[0] -= top[1]; break;
        case MULTIPLY: top--, top[0] *= top[1]; break;
        case XOR: top--, top[0] ^= top[1]; break;
        case SHIFT: top--, top[0] >>= top[1]; break;
        case COPY: top++, top[0] = top[-1]; break;
        case JUMP_UNLESS_ZERO: at = *top-- ? code + *at : at + 1; break;
        default: return;
        }
    }
}

int main(void) {
    Machine machine = {.variables = {corpus_seed, 4000}};
    run(&machine, program);
    return mix(machine.variables[0], machine.executed);
}
