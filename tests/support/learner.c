#include "support/learner.h"

#include "core/cube/orientation.h"
#include "core/cube/pieces.h"
#include "support/big_learner.h"

#include <string.h>

enum { PATIENCE = 100 }; /* steps in one lesson */

typedef struct {
    const cube_course *course;
    cube_state cube;
    held_cube ink;    /* the colours in which the pictures are printed */
    unsigned starter; /* on a 2x2: the colours of the corner that was picked to count as finished */
    random_source *random;
    learner_report report;
} learner;

static int white_of(const learner *me) {
    return me->ink.wanted[FACE_D];
}

static int yellow_of(const learner *me) {
    return me->ink.wanted[FACE_U];
}

/* ---- Looking at a picture ---- */

static void note_patch(void *context, const diagram_patch *patch) {
    if (patch->sticker != DIAGRAM_PLASTIC && patch->value != STICKER_BLANK) {
        sticker_set_add_if(context, patch->sticker, true);
    }
}

/* A picture as it is printed. */
typedef struct {
    cube_state cube;
    sticker_set telling; /* in view, in colour, and more than an example */
} printed_picture;

static printed_picture print(course_picture picture) {
    sticker_set seen = {0};
    picture.style.arrow_count = 0; /* the rules say the same */
    diagram_paint(&picture.cube, &picture.style, &(diagram_painter){&seen, note_patch, NULL});
    return (printed_picture){picture.cube, sticker_set_without(seen, picture.examples)};
}

/* White and yellow mean themselves. Any other colour may stand for another, all through. */
static bool looks_like(const learner *me, const cube_state *cube, const printed_picture *picture) {
    int stands_for[FACE_COUNT] = {-1, -1, -1, -1, -1, -1};
    stands_for[white_of(me)] = white_of(me);
    stands_for[yellow_of(me)] = yellow_of(me);
    unsigned taken = 1U << white_of(me) | 1U << yellow_of(me);
    FOR_EACH_STICKER(sticker, picture->telling) {
        const int printed = picture->cube.stickers[sticker];
        const int real = cube->stickers[sticker];
        if (stands_for[printed] < 0 && (taken >> real & 1) == 0) {
            stands_for[printed] = real;
            taken |= 1U << real;
        }
        if (stands_for[printed] != real) {
            return false;
        }
    }
    return true;
}

static bool has_goal(const learner *me, int lesson) {
    const printed_picture goal = print(course_goal_picture(me->course, lesson, &me->ink));
    cube_state cube = me->cube;
    for (int side = 0; side < 4; side++) {
        if (!looks_like(me, &cube, &goal)) {
            return false;
        }
        cube_apply(&cube, move_rotation(cube.size, FACE_U, 1));
    }
    return true;
}

/* ---- Looking at the cube ---- */

static int sticker_named(int size, const char *name) {
    uint8_t faces[CORNER_SIDES] = {0};
    int count = 0;
    for (; count < CORNER_SIDES && name[count] > ' '; count++) {
        faces[count] = (uint8_t)face_lettered(name[count]);
    }
    return sticker_between(size, faces, count, 0);
}

static int colour_at(const cube_state *cube, const char *name) {
    return cube->stickers[sticker_named(cube->size, name)];
}

static unsigned colours_of_piece(const cube_state *cube, const char *name) {
    const sticker_set piece = piece_stickers(cube->size, sticker_named(cube->size, name));
    unsigned colours = 0;
    FOR_EACH_STICKER(sticker, piece) {
        colours |= 1U << cube->stickers[sticker];
    }
    return colours;
}

/* On a 2x2: whether the bottom front left corner is the starter, or joined to it. */
static bool is_finished_corner(const learner *me, const cube_state *cube) {
    for (int way = -1; way <= 1; way += 2) {
        cube_state held = *cube;
        for (int corner = 0; corner < 4 && colour_at(&held, "DLF") == white_of(me); corner++) {
            if (colours_of_piece(&held, "DLF") == me->starter) {
                return true;
            }
            if (way > 0 ? colour_at(&held, "FDL") != colour_at(&held, "FDR")
                        : colour_at(&held, "LDF") != colour_at(&held, "LDB")) {
                break;
            }
            cube_apply(&held, move_rotation(2, FACE_U, way));
        }
    }
    return false;
}

static bool matches_centres(const cube_state *cube, const char *name) {
    const sticker_set piece = piece_stickers(cube->size, sticker_named(cube->size, name));
    FOR_EACH_STICKER(sticker, piece) {
        const int centre = sticker_index(cube->size, sticker_face(cube->size, sticker), 1, 1);
        if (cube->stickers[sticker] != cube->stickers[centre]) {
            return false;
        }
    }
    return true;
}

/* "It is there, but wrong." The picture's example says whether it is a white piece. */
static bool is_stray(const learner *me, const cube_state *cube, const course_case *page) {
    const char *name = page->picture.stickers;
    const unsigned colours = colours_of_piece(cube, name);
    const bool wants_white = page->picture.colours[0] == 'd';
    if ((colours >> white_of(me) & 1) != wants_white || (colours >> yellow_of(me) & 1) != 0) {
        return false;
    }
    cube_state turned = *cube;
    cube_apply(&turned, move_rotation(cube->size, FACE_U, 1));
    return cube->size > 2 ? !matches_centres(cube, name) : !is_finished_corner(me, &turned);
}

static int count_yellow(const learner *me, const cube_state *cube, const char *names) {
    int count = 0;
    for (; names != NULL; names = strchr(names, ' ')) {
        names += *names == ' ';
        count += colour_at(cube, names) == yellow_of(me);
    }
    return count;
}

static bool page_fits(const learner *me, const cube_state *cube, int lesson,
                      const course_case *page, const printed_picture *picture) {
    const course_lesson *written = &me->course->lessons[lesson];
    const bool needs_finished_corner = cube->size == 2 && written->is_underneath && !page->is_stray;
    return (!page->is_stray || is_stray(me, cube, page)) &&
           count_yellow(me, cube, written->counted) == page->count &&
           (!needs_finished_corner || is_finished_corner(me, cube)) &&
           looks_like(me, cube, picture);
}

/* ---- Doing as it says ---- */

/* Turns the cube and its top, as far as the rule allows, until it looks like the picture. */
static bool hold_as_pictured(learner *me, int lesson, const course_case *page) {
    const int size = me->cube.size;
    const printed_picture picture = print(course_case_picture(me->course, lesson, page, &me->ink));
    const int first = (int)random_below(me->random, 16);
    for (int i = 0; i < 16; i++) {
        const int spin = (first + i) % 16 / 4;
        const int top = (first + i) % 4;
        cube_state cube = me->cube;
        cube_apply(&cube, move_rotation(size, FACE_U, spin));
        cube_apply(&cube, move_face(size, FACE_U, top));
        if ((top == 0 || (page->set_up & SET_UP_TOP) != 0) &&
            page_fits(me, &cube, lesson, page, &picture)) {
            me->cube = cube;
            me->report.turns += top != 0;
            return true;
        }
    }
    return false;
}

static bool use_first_picture_that_fits(learner *me, int lesson) {
    const course_lesson *written = &me->course->lessons[lesson];
    for (int i = 0; i < written->case_count; i++) {
        if (hold_as_pictured(me, lesson, &written->cases[i])) {
            me->report.used[lesson][i]++;
            me->report.turns += learner_make_moves(&me->cube, written->cases[i].moves->notation);
            return true;
        }
    }
    return false;
}

/* The white centre goes down. On a 2x2 any white corner does. */
static void pick_up(learner *me) {
    const cube_state start = me->cube;
    const char *name = start.size > 2 ? "D" : "DLF";
    int way = (int)random_below(me->random, ORIENTATION_COUNT);
    do {
        me->cube = cube_held(start, way++ % ORIENTATION_COUNT);
    } while (colour_at(&me->cube, name) != white_of(me));
    me->starter = colours_of_piece(&me->cube, name);
}

learner_report learner_solve(const cube_course *course, cube_state cube, int white,
                             random_source *random) {
    learner me = {course, cube, held_from(&cube), .random = random};
    cube_move rotation;
    held_bottom_down(&me.ink, white, &rotation); /* the pages are printed in this cube's colours */
    for (int lesson = 0; lesson < course->lesson_count; lesson++) {
        if (course_reduces(course, lesson) != REDUCE_NOTHING) {
            if (!big_learner_do_lesson(course, lesson, &me.ink, &me.cube, random, &me.report)) {
                me.report.stuck_at = lesson;
                return me.report;
            }
            continue;
        }
        if (course->size > 3 ? course_borrowed_lesson(course, lesson) == 1 : lesson == 0) {
            pick_up(&me);
        }
        for (int steps = 0; course->lessons[lesson].kind == COURSE_STAGE && !has_goal(&me, lesson);
             steps++) {
            if (steps == PATIENCE || !use_first_picture_that_fits(&me, lesson)) {
                me.report.stuck_at = lesson;
                return me.report;
            }
        }
    }
    me.report.finished = cube_is_solved(&me.cube);
    return me.report;
}
