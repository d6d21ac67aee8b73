/* What the game needs from the program around it. Every function answers at once; work that takes
 * time is asked for by value instead, as a search_request or a scramble_request. */
#ifndef VIEWER_GAME_HOST_H
#define VIEWER_GAME_HOST_H

#include "core/base/random.h"
#include "core/teach/lesson.h"
#include "records/times/book.h"
#include "viewer/game/command.h"

/* What to press for a move: "G", "j twice", or nothing if no key makes it. */
typedef struct {
    char text[48];
} key_phrase;

typedef struct {
    void *context;
    void (*print)(void *context, const char *line);
    void (*warn)(void *context, const char *line); /* hears each problem that the window shows */
    bool (*copy)(void *context, const char *text);
    /* Carries out a command that is about the window, the clipboard or a file. */
    void (*perform)(void *context, command_id command);
    key_phrase (*keys_for)(void *context, cube_move move);

    /* As times_log_read, from where the last call ended, and times_log_append. These two wait for
     * the disk, because a time must be on it before it is shown. */
    rubik_status (*read_times)(void *context, times_book *book, rubik_error *error);
    rubik_status (*save_times)(void *context, const times_change *changes, size_t count,
                               rubik_error *error);
    int64_t (*date)(void); /* seconds since 1970 */

    /* As beginner_lesson and beginner_practice. */
    bool (*teach)(const cube_state *cube, int white, int bottom, cube_lesson *lesson);
    cube_state (*practice)(int size, lesson_stage stage, int white, random_source *random);
} game_host;

#endif
