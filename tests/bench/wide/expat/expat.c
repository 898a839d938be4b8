/* Parses XML with attributes, entities and namespaces. */
#include "wide.h"
#include <expat.h>

static char text[16000];

static void on_start(void *unused, const char *name, const char **attributes) {
    digest_word(name[0] + (attributes[0] ? attributes[1][0] : 0));
}

static void on_text(void *unused, const char *characters, int length) { digest_word(length); }

int main(void) {
    char *end = expand(text, "<?xml version='1.0'?><!DOCTYPE list [<!ENTITY who '$ $'>]><list xmlns:x='urn:$'>\n");
    for (int record = 0; record < 30; record++)
        end = expand(end, "<item id='~' x:kind=\"$ $\">\n  <title>$ $ &amp; $ &who;</title><!-- $ $ -->\n"
                          "  <x:body>$ $ $ $ &#233; $ $<br/>$ $ <![CDATA[$ < $]]></x:body>\n</item>\n");
    end = expand(end, "</list>");
    for (int round = 0; round < 4; round++) {
        XML_Parser parser = round % 2 ? XML_ParserCreateNS(NULL, '|') : XML_ParserCreate(NULL);
        XML_SetHashSalt(parser, 1 + round);
        XML_SetStartElementHandler(parser, on_start);
        XML_SetCharacterDataHandler(parser, on_text);
        REQUIRE(XML_Parse(parser, text, end - text, XML_TRUE) == XML_STATUS_OK);
        digest_word(XML_GetCurrentLineNumber(parser));
        XML_ParserFree(parser);
    }
    return checksum();
}
