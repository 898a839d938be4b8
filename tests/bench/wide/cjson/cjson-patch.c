/* Finds the JSON Patch between two objects, applies it, and compares the results. */
#include "wide.h"
#include <cJSON_Utils.h>

static cJSON *some_object(void) {
    cJSON *object = cJSON_CreateObject();
    for (int member = 0; member < 60; member++) {
        char key[40], value[40];
        expand(key, "settings.$");
        expand(value, "$");
        if (!cJSON_HasObjectItem(object, key)) cJSON_AddStringToObject(object, key, value);
    }
    return object;
}

int main(void) {
    for (int round = 0; round < 2; round++) {
        cJSON *before = some_object(), *after = some_object();
        /* This sorts its arguments, and the library cannot add to an object that it has sorted. */
        cJSON *patches = cJSONUtils_GeneratePatches(cJSON_Duplicate(before, 1), after);
        REQUIRE(cJSONUtils_ApplyPatches(before, patches) == 0 && cJSON_Compare(before, after, 0));
        char *printed = cJSON_PrintUnformatted(patches);
        digest_bytes(printed, strlen(printed));
    }
    return checksum();
}
