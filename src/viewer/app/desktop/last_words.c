#include "viewer/app/desktop/last_words.h"

#include "core/platform/program.h"

#include <SDL.h>

void last_words_forget(void) {
    text_buffer printed = {0};
    program_take_unheard(&printed);
    text_buffer_free(&printed);
}

void last_words_show(bool failed) {
    text_buffer printed = {0};
    program_take_unheard(&printed);
    if (printed.length > 0) {
        SDL_ShowSimpleMessageBox(failed ? SDL_MESSAGEBOX_ERROR : SDL_MESSAGEBOX_WARNING, "Rubik",
                                 printed.bytes, NULL);
    }
    text_buffer_free(&printed);
}
