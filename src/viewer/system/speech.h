/* Reading English aloud in the system's voice. A thread of its own does the talking, so no call
 * waits for the system. All calls come from one thread. */
#ifndef VIEWER_SYSTEM_SPEECH_H
#define VIEWER_SYSTEM_SPEECH_H

#include <rubik/rubik.h>

typedef struct speech speech;

/* Starts nothing until there is something to say. `wake` is called, on any thread, when a failure
 * is there to be taken. NULL if there is no memory. */
speech *speech_open(void (*wake)(void));

/* Cuts off what is being said, and says this UTF-8 text, as much as a short_text holds. */
void speech_say(speech *voice, const char *text);
void speech_stop(speech *voice);

/* True, once, after a text could not be said; the error has words for the user. The next text
 * tries afresh. */
bool speech_take_failure(speech *voice, rubik_error *error);

/* Stops the voice, waiting a moment at most. `voice` may be NULL. */
void speech_close(speech *voice);

#endif
