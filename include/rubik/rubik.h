/* librubik: read, turn, check, scramble and solve 2x2 and 3x3 cubes.
 *
 * Errors. A call that can fail returns a rubik_status and leaves its results alone when it does.
 * Where it takes a rubik_error, which may be NULL, that gets the cause and the place. The library
 * never prints or exits, and writes no file unless a solver is given a cache folder.
 *
 * Ownership. Structs defined here are plain values. An opaque handle belongs to the caller until
 * its destroy function, which accepts NULL. Arguments are only borrowed during a call.
 *
 * Threads. Every function may be called from any thread. Several threads may use one solver at
 * once.
 *
 * Growth. In an options struct zero means the default, and NULL means all defaults. Set its
 * struct_size to its sizeof, so that later versions can add fields. Enums may gain values. */
#ifndef RUBIK_RUBIK_H
#define RUBIK_RUBIK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define RUBIK_API __attribute__((visibility("default")))
#else
#define RUBIK_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors ---- */

typedef enum {
    RUBIK_OK = 0,
    RUBIK_BAD_ARGUMENT = 1,    /* a NULL pointer, or a value out of range */
    RUBIK_BAD_INPUT = 2,       /* text that cannot be read */
    RUBIK_IMPOSSIBLE_CUBE = 3, /* stickers that no turns can make */
    RUBIK_LIMIT_NOT_MET = 4,   /* no solution within the length or the time */
    RUBIK_CANCELLED = 5,
    RUBIK_NO_MEMORY = 6,
    RUBIK_SYSTEM_ERROR = 7 /* a file or a thread failed */
} rubik_status;

typedef struct {
    uint32_t line;     /* from 1; 0 if the fault has no place in the text */
    uint32_t column;   /* from 1, in characters; 0 likewise */
    char message[504]; /* one line of UTF-8, without the place or any control character */
} rubik_error;

/* These two return static text. */
RUBIK_API const char *rubik_version(void);
RUBIK_API const char *rubik_status_text(rubik_status status);

/* ---- The six-string call ---- */

/* Front, Back, Left, Right, Top and Bottom: nine ASCII letters or digits each, and a NUL. */
typedef struct {
    char side[6][10];
} rubik_sides;

typedef enum {
    RUBIK_BOTTOM_FLIPPED = 0, /* Bottom's last row touches Front, as Top's does */
    RUBIK_BOTTOM_NET = 1      /* Bottom's first row touches Front, as in the unfolded net */
} rubik_bottom;

/* Turns the side named `face` in the `direction` "CW" or "ACW" (or "CCW"), in any letter case.
 * The stickers are moved, not judged. `result` may be `cube`. */
RUBIK_API rubik_status rubik_rotate_cube(const rubik_sides *cube, const char *face,
                                         const char *direction, rubik_bottom bottom,
                                         rubik_sides *result);

/* ---- Cubes ---- */

/* `state` is a string of 54 letters, or 24 for a 2x2: the faces U, R, F, D, L and B, each row by
 * row as it lies in the net. A letter names the face that had that colour on the fresh cube. */
typedef struct {
    char state[152];
} rubik_cube;

/* Reads a state, or moves that are made on a fresh cube of `size` (2 or 3; 0 means 3). */
RUBIK_API rubik_status rubik_parse(const char *text, int size, rubik_cube *cube,
                                   rubik_error *error);

/* Makes the moves. `result` may be `cube`. */
RUBIK_API rubik_status rubik_apply(const rubik_cube *cube, const char *moves, rubik_cube *result,
                                   rubik_error *error);

/* RUBIK_OK if turns can solve the cube. Otherwise the error names what is wrong with it. */
RUBIK_API rubik_status rubik_validate(const rubik_cube *cube, rubik_error *error);

/* Whether every face is of one colour. */
RUBIK_API bool rubik_is_solved(const rubik_cube *cube);

#ifdef __cplusplus
}
#endif

#endif
