/* Inserts, finds, ranks and deletes keys in an AVL tree. */
#include "wide.h"
#include <avl.h>

static int keys[1024];

static int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
    avl_tree_t *tree = avl_alloc_tree(compare, NULL);
    for (int at = 0; at < LENGTH(keys); at++) keys[at] = random_below(60000);
    for (int step = 0; step < 3000; step++) {
        int *key = &keys[random_below(LENGTH(keys))];
        avl_node_t *node = avl_search(tree, key);
        if (node) {
            digest_word(avl_index(node));
            avl_delete_node(tree, node);
        } else {
            REQUIRE(avl_insert(tree, key));
            digest_word(*(int *)avl_at(tree, avl_count(tree) / 2)->item);
        }
    }
    return checksum();
}
