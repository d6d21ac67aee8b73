/* Speech Dispatcher. Each of its calls waits for the server, and the first may have to start it. */
#include "viewer/system/speech.h"

#include "core/base/text_buffer.h"
#include "core/platform/system.h"
#include "core/platform/thread.h"

#include <libspeechd.h>
#include <stdlib.h>

enum { CLOSING_WAIT_MS = 200 };

struct speech {
    void (*wake)(void);
    thread_handle thread;
    bool started;

    thread_mutex mutex; /* guards the rest */
    thread_condition changed;
    bool requested;
    short_text text; /* the newest request; empty for silence */
    bool failed, closing, ended;
};

/* ---- The thread ---- */

static SPDConnection *connect_to_server(void) {
    SPDConnection *server = spd_open("rubik", NULL, NULL, SPD_MODE_SINGLE);
    /* The server would otherwise read our English by the rules of the user's language. */
    if (server != NULL && spd_set_language(server, "en") != 0) {
        spd_close(server);
        return NULL;
    }
    return server;
}

/* Leaves no connection after a failure, as the server may have gone. */
static bool replace_speech(SPDConnection **server, const char *text) {
    const bool silent = text[0] == '\0';
    if (*server == NULL && !silent) {
        *server = connect_to_server();
    }
    if (*server != NULL &&
        (spd_cancel(*server) != 0 || (!silent && spd_say(*server, SPD_TEXT, text) < 0))) {
        spd_close(*server);
        *server = NULL;
    }
    return silent || *server != NULL;
}

/* False when it is time to end. */
static bool wait_for_request(speech *voice, short_text *text) {
    thread_lock(&voice->mutex);
    while (!voice->requested && !voice->closing) {
        thread_wait(&voice->changed, &voice->mutex);
    }
    const bool goes_on = !voice->closing;
    voice->requested = false;
    *text = voice->text;
    thread_unlock(&voice->mutex);
    return goes_on;
}

static void report_failure(speech *voice) {
    thread_lock(&voice->mutex);
    voice->failed = true;
    if (!voice->closing) {
        voice->wake();
    }
    thread_unlock(&voice->mutex);
}

static void serve_requests(void *argument) {
    speech *voice = argument;
    SPDConnection *server = NULL;
    short_text text;
    while (wait_for_request(voice, &text)) {
        if (!replace_speech(&server, text.text)) {
            report_failure(voice);
        }
    }
    replace_speech(&server, "");
    if (server != NULL) {
        spd_close(server);
    }
    thread_lock(&voice->mutex);
    voice->ended = true;
    thread_wake_all(&voice->changed);
    thread_unlock(&voice->mutex);
}

/* ---- The caller ---- */

speech *speech_open(void (*wake)(void)) {
    speech *voice = calloc(1, sizeof *voice);
    if (voice != NULL) {
        voice->wake = wake;
    }
    return voice;
}

static void request(speech *voice, const char *text) {
    thread_lock(&voice->mutex);
    voice->text = short_text_of("%s", text);
    voice->requested = true;
    thread_wake_all(&voice->changed);
    thread_unlock(&voice->mutex);
}

void speech_say(speech *voice, const char *text) {
    request(voice, text);
    voice->started = voice->started || thread_start(&voice->thread, serve_requests, voice) == 0;
    if (!voice->started) {
        report_failure(voice);
    }
}

void speech_stop(speech *voice) {
    request(voice, "");
}

bool speech_take_failure(speech *voice, rubik_error *error) {
    thread_lock(&voice->mutex);
    const bool failed = voice->failed;
    voice->failed = false;
    thread_unlock(&voice->mutex);
    if (failed) {
        error_set(error, RUBIK_SYSTEM_ERROR,
                  "this computer cannot read aloud: that needs the program speech-dispatcher");
    }
    return failed;
}

static bool end_thread(speech *voice) {
    const int64_t deadline = system_clock_ms() + CLOSING_WAIT_MS;
    thread_lock(&voice->mutex);
    voice->closing = true;
    thread_wake_all(&voice->changed);
    while (!voice->ended && system_clock_ms() < deadline) {
        thread_wait_ms(&voice->changed, &voice->mutex, (int)(deadline - system_clock_ms()));
    }
    const bool ended = voice->ended;
    thread_unlock(&voice->mutex);
    if (ended) {
        thread_join(&voice->thread);
    }
    return ended;
}

/* A thread that the server keeps waiting cannot be interrupted. It keeps its memory, and ends with
 * the program. */
void speech_close(speech *voice) {
    if (voice != NULL && (!voice->started || end_thread(voice))) {
        free(voice);
    }
}
