/* The cubes that a command is given: its operand, or those of --file. */
#ifndef CLI_CUBES_H
#define CLI_CUBES_H

#include "cli/command.h"
#include "records/import/cube_source.h"

/* The options that say how a cube is read. */
#define CUBE_OPTIONS (WITH(SIZE) | WITH(INPUT) | WITH(NISS))

/* A cube or a refusal, which holds whatever is read next. */
typedef struct {
    rubik_status status;
    rubik_error error;
    uint32_t line;
    cube_letters state;
    char colours[FACE_COUNT + 1];
    rubik_puzzle *puzzle; /* NULL until cubes_make_puzzle */
    reading_words name;
    text_buffer notes;      /* a line for each about this cube */
    text_buffer last_notes; /* about the whole file, if this is its last cube */
    bool in_list;           /* reply_begin_list has begun its object */
} cli_cube;

typedef struct {
    const cli_arguments *arguments;
    coloured_cube from; /* of --from; the source points at it */
    cube_source *source;
    const source_cube *ahead; /* read already, to learn whether the cube before was the last */
    bool gave_closing_notes;
} cli_cubes;

/* What --input says. */
rubik_input cubes_input(const cli_arguments *arguments);

/* Reads one cube and makes its puzzle. Gives any refusal; the caller answers otherwise. */
exit_status cubes_read_operand(const cli_arguments *arguments, cli_cube *cube);

/* Opens --file, or else the operand. `before_reading` may be NULL. After a failure, which has been
 * reported, there is nothing to close. */
exit_status cubes_open(cli_cubes *cubes, const cli_arguments *arguments,
                       void (*before_reading)(void *context));

/* False at the end. */
bool cubes_next(cli_cubes *cubes, cli_cube *cube);

/* Also says the notes about the whole file, if no cube has carried them. */
void cubes_close(cli_cubes *cubes);

/* Gives the one reply to a cube, with its notes, and frees it. That is its refusal if it has one.
 * Otherwise it is `object`, which is released, with --json, and else `text` unless that is NULL. */
exit_status cubes_answer(const cli_arguments *arguments, cli_cube *cube, const char *text,
                         json_t *object);

/* For the library's calls. False if the cube has a refusal, which may be a new one. */
bool cubes_make_puzzle(cli_cube *cube);

/* Whether its puzzle is a 4x4 or larger. */
static inline bool cubes_is_big(const cli_cube *cube) {
    return rubik_puzzle_size(cube->puzzle) > 3;
}

void cubes_free(cli_cube *cube);

/* {"state": ...}, with the "colours" if they are not the usual ones. */
json_t *cubes_json(const cli_cube *cube);

#endif
