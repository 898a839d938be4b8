#include "wide.h"
#include <lauxlib.h>
#include <lua.h>

/* Runs a script with a random argument, and gives the checksum of the string that it returns. */
static inline int run_script(lua_State *lua, const char *script) {
    size_t length;
    REQUIRE(luaL_loadstring(lua, script) == LUA_OK);
    lua_pushinteger(lua, random_below(1000));
    lua_call(lua, 1, 1);
    const char *answer = lua_tolstring(lua, -1, &length);
    digest_bytes(answer, length);
    return checksum();
}
