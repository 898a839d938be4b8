/* Shortest paths over linked lists of edges, with a binary heap of structs. */
#include "corpus.h"

enum { NODES = 600, EDGES = 4000, FAR = 1 << 30 };
typedef struct Edge { struct Edge *next; uint16_t to, length; } Edge;
typedef struct { int distance, node; } Entry;
typedef struct { int count; Entry entries[EDGES + 2]; } Heap;
static Edge edges[EDGES], *outgoing[NODES];
static int distances[NODES];
static Heap heap;

static void push(Heap *heap, Entry entry) {
    int place = ++heap->count;
    for (; place > 1 && heap->entries[place / 2].distance > entry.distance; place /= 2)
        heap->entries[place] = heap->entries[place / 2];
    heap->entries[place] = entry;
}

static Entry pop(Heap *heap) {
    Entry top = heap->entries[1], last = heap->entries[heap->count--];
    int place = 1;
    for (int child = 2; child <= heap->count; place = child, child *= 2) {
        if (child < heap->count && heap->entries[child + 1].distance < heap->entries[child].distance) child++;
        if (heap->entries[child].distance >= last.distance) break;
        heap->entries[place] = heap->entries[child];
    }
    heap->entries[place] = last;
    return top;
}

__attribute__((noinline)) void explore(int source) {
    for (int i = 0; i < NODES; i++) distances[i] = FAR;
    distances[source] = 0;
    push(&heap, (Entry){0, source});
    while (heap.count) {
        Entry nearest = pop(&heap);
        if (nearest.distance > distances[nearest.node]) continue;
        for (const Edge *edge = outgoing[nearest.node]; edge; edge = edge->next)
            if (nearest.distance + edge->length < distances[edge->to])
                push(&heap, (Entry){distances[edge->to] = nearest.distance + edge->length, edge->to});
    }
}

int main(void) {
    uint32_t state = corpus_seed, sum = 0;
    for (int i = 0; i < EDGES; i++) {
        Edge **list = &outgoing[next(&state) % NODES];
        edges[i].next = *list, edges[i].to = next(&state) % NODES, edges[i].length = next(&state) >> 14;
        *list = &edges[i];
    }
    for (int source = 0; source < 6; source++) {
        explore(source);
        for (int i = 0; i < NODES; i++) sum = mix(sum, distances[i]);
    }
    return sum;
}
