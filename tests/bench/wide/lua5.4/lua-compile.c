/* Compiles a Lua module to bytecode. */
#include "run.h"

static char module[16000];

static int on_bytecode(lua_State *lua, const void *bytes, size_t size, void *unused) {
    digest_bytes(bytes, size);
    return 0;
}

int main(void) {
    char *end = expand(module, "local M = {}\n");
    for (int function = 0; function < 24; function++)
        end = expand(end, "function M.get_$(list, limit) -- $ $ $\n"
                          "  local total, found = ~, {my_$ = '$', ~, ~}\n"
                          "  for index, item in ipairs(list) do\n"
                          "    if item.is_$ and index < limit or not item[~] then total = total + item.n_$ * ~\n"
                          "    elseif total % ~ == 0 then found[#found + 1] = \"$\" .. item:to_$() else break end\n"
                          "  end\n"
                          "  return function(x) while x > total do x = x // 2 end return x, found end\n"
                          "end\n");
    lua_State *lua = luaL_newstate();
    for (int round = 0; round < 2; round++) REQUIRE(luaL_loadbuffer(lua, module, end - module, "module") == LUA_OK);
    lua_dump(lua, on_bytecode, NULL, 1);
    return checksum();
}
