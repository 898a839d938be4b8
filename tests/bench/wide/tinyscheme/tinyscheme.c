/* Interprets a merge sort in Scheme. */
#include "wide.h"
#include <scheme-private.h>

static const char definitions[] =
    "(define (alternate items)"
    "  (cond ((null? items) '()) ((null? (cdr items)) items) (else (cons (car items) (alternate (cdr (cdr items)))))))"
    "(define (merge a b)"
    "  (cond ((null? a) b) ((null? b) a)"
    "        ((< (car a) (car b)) (cons (car a) (merge (cdr a) b)))"
    "        (else (cons (car b) (merge a (cdr b))))))"
    "(define (sort items)"
    "  (if (or (null? items) (null? (cdr items))) items"
    "      (merge (sort (alternate items)) (sort (alternate (cdr items))))))"
    "(define (weigh items) (let loop ((rest items) (sum 0))"
    "  (if (null? rest) sum (loop (cdr rest) (remainder (+ (* sum 31) (car rest)) 65521)))))"
    "(define else #t)";

int main(void) {
    static scheme interpreter;
    char program[400];
    REQUIRE(scheme_init(&interpreter));
    scheme_load_string(&interpreter, definitions);
    expand(program, "(define answer (weigh (sort '(~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~))))");
    scheme_load_string(&interpreter, program);
    REQUIRE(interpreter.retcode == 0);
    digest_word(ivalue(scheme_eval(&interpreter, mk_symbol(&interpreter, "answer"))));
    return checksum();
}
