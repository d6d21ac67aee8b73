/* One thing that a person did, as a value that can wait its turn. */
#ifndef VIEWER_GAME_INPUT_H
#define VIEWER_GAME_INPUT_H

#include "viewer/game/command.h"
#include "viewer/game/key.h"

typedef struct {
    enum { INPUT_COMMAND, INPUT_KEY, INPUT_TEXT } kind;
    game_command command; /* of a key: what it does unless the mode takes it */
    key_event key;
    char text[32]; /* in UTF-8. It follows the key that typed it */
} game_input;

#endif
