/* Feeds a terminal emulator text with colours, cursor movements and scrolling. */
#include "wide.h"
#include <vterm.h>

enum { ROWS = 16, COLUMNS = 60 };

int main(void) {
    static char text[ROWS * COLUMNS * 4];
    VTerm *terminal = vterm_new(ROWS, COLUMNS);
    vterm_set_utf8(terminal, 1);
    VTermScreen *screen = vterm_obtain_screen(terminal);
    vterm_screen_reset(screen, 1);
    for (int line = 0; line < 60; line++) {
        char *end = expand(text, "\033[1;38;5;~m$ $\033[0m\t$ é $ \033[4m$\033[24m $ $\033[K\r\n");
        if (line % 4 == 0) end = expand(end, "\033[5;~H$ \033[2P\0337\033[A$\0338");
        if (line % 20 == 0) end = expand(end, "\033[16;1H");
        vterm_input_write(terminal, text, end - text);
    }
    digest_bytes(text, vterm_screen_get_text(screen, text, sizeof text, (VTermRect){0, ROWS, 0, COLUMNS}));
    return checksum();
}
