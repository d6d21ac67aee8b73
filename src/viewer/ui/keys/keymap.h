/* Which key gives which command. Handling a key and showing it both read this one list. */
#ifndef VIEWER_UI_KEYS_KEYMAP_H
#define VIEWER_UI_KEYS_KEYMAP_H

#include "core/base/error.h"
#include "viewer/game/command.h"
#include "viewer/game/settings.h"
#include "viewer/ui/keys/chord.h"

enum { KEYMAP_CAPACITY = 400, KEYMAP_MAX_SHOWN = 3 };

typedef struct {
    key_chord chord;
    command_id command;
    cube_move move; /* for COMMAND_TURN: as on a 3x3, or on a 7x7 if its name has a depth */
    bool is_own;    /* from keys.conf, so a digit keeps it on a big cube too */
} key_binding;

/* What the person's layout has at each position of a US keyboard, in UTF-8, if that differs. */
typedef struct {
    char at[128][5];
} key_caps;

typedef struct {
    key_binding bindings[KEYMAP_CAPACITY]; /* the first that matches wins */
    int count;
    key_caps caps;
} keymap;

/* Replaces the bindings with a preset's. */
void keymap_load_preset(keymap *keys, key_preset preset);

/* Hears each line of keys.conf that could not be used. */
typedef void key_fault_listener(void *context, const rubik_error *error);

/* Rebinds keys by the text of keys.conf, as UTF-8. A bad line spoils no other. */
void keymap_read_file(keymap *keys, const char *bytes, size_t length, key_fault_listener *listener,
                      void *context);

/* COMMAND_NONE if the key does nothing, or is being held and its command does not repeat. */
game_command keymap_command(const keymap *keys, const key_event *event);

typedef struct {
    chord_name names[KEYMAP_MAX_SHOWN]; /* the main one first; it is empty if there is none */
    int count;
} key_names;

key_names keymap_keys(const keymap *keys, command_id command);
key_names keymap_move_keys(const keymap *keys, cube_move move);

/* The first of a command's keys that would not be taken as typing. It may be empty. */
chord_name keymap_key_while_typing(const keymap *keys, command_id command);

/* The key of a move, or of the quarter turn that makes it when pressed `times` times. */
chord_name keymap_key_to_press(const keymap *keys, cube_move move, int *times);
/* The digit to press before that key each time, or 0. */
int keymap_digit_to_press(const keymap *keys, cube_move move);
/* "G", "j twice", "2 then j", "2 j then 2 j", or nothing. */
short_text keymap_phrase(const keymap *keys, cube_move move);
/* The same with a digit of the caller's choice, or 0. */
short_text keymap_phrase_after(const keymap *keys, int digit, cube_move move);

#endif
