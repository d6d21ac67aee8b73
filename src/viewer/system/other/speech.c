/* For a system whose voice Rubik cannot use: every text fails. */
#include "viewer/system/speech.h"

#include "core/base/error.h"

#include <stdlib.h>

struct speech {
    void (*wake)(void);
    bool has_failed;
};

speech *speech_open(void (*wake)(void)) {
    speech *voice = malloc(sizeof *voice);
    if (voice != NULL) {
        *voice = (speech){.wake = wake};
    }
    return voice;
}

void speech_say(speech *voice, const char *text) {
    (void)text;
    voice->has_failed = true;
    voice->wake();
}

void speech_stop(speech *voice) {
    (void)voice;
}

bool speech_take_failure(speech *voice, rubik_error *error) {
    const bool has_failed = voice->has_failed;
    if (has_failed) {
        error_set(error, RUBIK_SYSTEM_ERROR, "Rubik cannot speak on this system");
    }
    voice->has_failed = false;
    return has_failed;
}

void speech_close(speech *voice) {
    free(voice);
}
