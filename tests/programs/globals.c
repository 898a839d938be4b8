// Initialisers that hold addresses, and volatile accesses.
#include "digest.h"
#include <stddef.h>

struct node { int8_t tag; struct node *next; const char *name; int64_t weight; };

extern struct node ring[3];
struct node ring[3] = {{-1, &ring[2], "first", 1ll << 40}, {2, ring, &"second"[2], -5}, {3, ring + 1, "a\"b\\\n\377", 0}};
int16_t grid[4][5] = {[1] = {1, -2, 3}, [3][4] = 77};
int16_t *cell = &grid[3][4], **indirect = &cell, *past_end = grid[1] + 5;
char *member = (char *)&ring[1] + offsetof(struct node, tag);
int *literal = (int[]){4, 5, 6} + 1;
void *itself = &itself;
union { uint8_t bytes[12]; double real; } partial = {{1, 2, 3}};
struct { float single; double real; void (*sink)(uint32_t); } constants = {0.1f, -1e-310, note};
struct __attribute__((packed)) { char pad; int16_t *address; } misaligned = {1, &grid[1][1]};
_Alignas(128) uint8_t aligned[3] = {9};
uint32_t zeroed[3000];

volatile uint8_t byte_port;
volatile int16_t half_port;
volatile uint64_t wide_port;
volatile struct { unsigned low : 4, high : 12; } field_port;

NOINLINE static int next_ticket(void) {
    static int ticket = 40;
    return ticket++;
}

int main(void) {
    struct node *at = ring;
    for (int i = opaque(0); i < 4; i++, at = at->next) {
        note(at->tag), note64(at->weight);
        for (const char *c = at->name; *c; c++) note((uint8_t)*c);
    }
    note(**indirect), note(past_end[-3]), note(*member), note(literal[1]), note(itself == &itself), note(*misaligned.address);
    constants.sink(5);
    report("addresses");
    for (int i = 0; i < COUNT(partial.bytes); i++) note(partial.bytes[i]);
    for (int i = 0; i < COUNT(zeroed); i += 111) note(zeroed[i]);
    uint8_t *volatile address = aligned;
    note((uintptr_t)address % 128), note(*address), note_float(constants.single), note_double(constants.real);
    note(next_ticket()), note(next_ticket());
    report("data");
    EACH64(value) {
        byte_port = value, byte_port += 200, half_port = (int16_t)value, wide_port ^= value, wide_port++;
        field_port.low = byte_port, field_port.high += 1000;
        note(byte_port), note(half_port), note64(wide_port), note(field_port.low), note(field_port.high);
    }
    report("volatile");
}
