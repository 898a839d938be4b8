/* Interprets Lua that calls functions, fills tables and makes garbage. */
#include "run.h"

static const char script[] =
    "local seed = ...\n"
    "local function fibonacci(n) if n < 2 then return n end return fibonacci(n - 1) + fibonacci(n - 2) end\n"
    "local function insert(tree, key)\n"
    "  if not tree then return {key = key} end\n"
    "  if key < tree.key then tree.left = insert(tree.left, key) else tree.right = insert(tree.right, key) end\n"
    "  return tree\n"
    "end\n"
    "local function weigh(tree, depth)\n"
    "  return tree and tree.key * depth + weigh(tree.left, depth + 1) + weigh(tree.right, depth + 1) or 0\n"
    "end\n"
    "local tree, composite, primes = nil, {}, 0\n"
    "for _ = 1, 150 do seed = (seed * 75 + 74) & 0xffff; tree = insert(tree, seed) end\n"
    "for n = 1, 1000 do composite[n] = false end\n"
    "for n = 2, 1000 do\n"
    "  if not composite[n] then primes = primes + 1; for m = n * n, 1000, n do composite[m] = true end end\n"
    "end\n"
    "return fibonacci(14) .. ' ' .. weigh(tree, 1) .. ' ' .. primes\n";

int main(void) { return run_script(luaL_newstate(), script); }
