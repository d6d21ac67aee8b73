#include "viewer/app/desktop/last_words.h"

#include "core/platform/program.h"

#include <SDL.h>

void last_words_begin(last_words *words) {
    program_take_unheard(&words->printed);
    words->seen = words->printed.length;
}

/* Where the line before `end` starts. */
static size_t line_before(const char *text, size_t end) {
    size_t start = end > 0 ? end - 1 : 0;
    while (start > 0 && text[start - 1] != '\n') {
        start--;
    }
    return start;
}

/* Hints and notices were in the window too. A failure's cause, which comes last, was not. */
void last_words_show(last_words *words, bool failed) {
    program_take_unheard(&words->printed);
    const char *text = text_buffer_text(&words->printed);
    text += failed ? line_before(text, words->seen) : words->seen;
    if (text[0] != '\0') {
        SDL_ShowSimpleMessageBox(failed ? SDL_MESSAGEBOX_ERROR : SDL_MESSAGEBOX_INFORMATION,
                                 "Rubik", text, NULL);
    }
    text_buffer_free(&words->printed);
}
