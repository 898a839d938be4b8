// Runs script.js on Duktape. The script is compiled in, as the C library has no files.
#include <duktape.h>
#include <stdio.h>

static const char script[] = {
#include "script.inc"
    0};

static duk_ret_t print(duk_context *context) {
    duk_push_string(context, " ");
    duk_insert(context, 0);
    duk_join(context, duk_get_top(context) - 1);
    puts(duk_safe_to_string(context, -1));
    return 0;
}

int main(void) {
    duk_context *context = duk_create_heap_default();
    duk_push_c_function(context, print, DUK_VARARGS);
    duk_put_global_string(context, "print");
    int failed = duk_peval_string(context, script);
    if (failed) puts(duk_safe_to_string(context, -1));
    duk_destroy_heap(context);
    return failed;
}
