/* Runs Lua's libraries for patterns and sorting on a text. */
#include "run.h"
#include <lualib.h>

static const char script[] =
    "local words = {}\n"
    "for word in text:gmatch('%a+') do words[#words + 1] = word:upper():reverse() end\n"
    "table.sort(words)\n"
    "local swapped = text:gsub('(%w+)[ ,]+([%l]-[aeiou]%w*)', '%2 %1')\n"
    "return table.concat(words, ',') .. swapped\n";

int main(void) {
    char text[1600];
    lua_State *lua = luaL_newstate();
    luaL_requiref(lua, "string", luaopen_string, 1);
    luaL_requiref(lua, "table", luaopen_table, 1);
    make_text(text, sizeof text);
    lua_pushlstring(lua, text, sizeof text);
    lua_setglobal(lua, "text");
    return run_script(lua, script);
}
