/* A plug-in for QEMU, built for the host, that counts how often each instruction runs. On Hexagon, QEMU's instructions
   are packets. At exit it writes lines of an address and a count to standard error. An address appears once for each
   translated block that holds it. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* Debian does not ship qemu-plugin.h, so this declares the part that it uses. */
struct qemu_plugin_tb;
struct qemu_plugin_insn;
size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb *);
struct qemu_plugin_insn *qemu_plugin_tb_get_insn(const struct qemu_plugin_tb *, size_t);
uint64_t qemu_plugin_insn_vaddr(const struct qemu_plugin_insn *);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*)(uint64_t, struct qemu_plugin_tb *));
void qemu_plugin_register_vcpu_tb_exec_cb(struct qemu_plugin_tb *, void (*)(unsigned, void *), int flags, void *);
void qemu_plugin_register_atexit_cb(uint64_t id, void (*)(uint64_t, void *), void *);

/* The interface of QEMU 7.2. */
int qemu_plugin_version = 1;

struct block {
    struct block *next;
    uint64_t runs;
    size_t length;
    uint64_t addresses[];
};

static struct block *blocks;

static void on_run(unsigned processor, void *block) { ((struct block *)block)->runs++; }

static void on_translation(uint64_t id, struct qemu_plugin_tb *translated) {
    size_t length = qemu_plugin_tb_n_insns(translated);
    struct block *block = malloc(sizeof *block + length * sizeof *block->addresses);
    if (!block) abort();
    *block = (struct block){blocks, 0, length};
    for (size_t at = 0; at < length; at++)
        block->addresses[at] = qemu_plugin_insn_vaddr(qemu_plugin_tb_get_insn(translated, at));
    blocks = block;
    qemu_plugin_register_vcpu_tb_exec_cb(translated, on_run, 0, block);
}

static void on_end(uint64_t id, void *unused) {
    for (struct block *block = blocks; block; block = block->next)
        for (size_t at = 0; at < block->length; at++)
            fprintf(stderr, "%" PRIu64 " %" PRIu64 "\n", block->addresses[at], block->runs);
    fflush(stderr);
}

int qemu_plugin_install(uint64_t id, const void *information, int argc, char **argv) {
    static char buffer[1 << 16];
    setvbuf(stderr, buffer, _IOFBF, sizeof buffer);
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    qemu_plugin_register_atexit_cb(id, on_end, NULL);
    return 0;
}
