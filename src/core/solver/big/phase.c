#include "core/solver/big/phase.h"

#include "core/base/array.h"
#include "core/solver/big/edge_orders.h"
#include "core/solver/big/phase_tables.h"
#include "core/solver/big/slot_sets.h"
#include "core/solver/big/splitter.h"

#include <stdlib.h>

enum {
    MAX_VIEWS = AXIS_COUNT * AXIS_COUNT,
    MAX_DETOUR = 2, /* ways that are longer than the shortest by more do not pay */
    /* A beam can fill up with cubes that only look near, the more often the narrower it is. One
     * that has found nothing after so many turns starts again, wider. */
    PATIENCE = 28,
    LEAST_WIDTH = 2000,
    MOST_WIDTH = 300000
};

typedef struct {
    const chain_link *link;
    const phase_spec *spec;
    const phase_tools *tools;
    beam_rules rules;
    const reduction_list *cubes;
    size_t viewed; /* of those */
    reduction_list starts, results;
    size_t wanted;
    bool failed; /* for lack of memory */
} phase_search;

/* ---- Views ---- */

/* An even cube may be solved any way round. This names its colours so that the most X-centres are
 * at home, which also leaves each on its axis if they all were on one. */
static big_cube named_by_centres(const phase_tools *tools, const big_cube *cube) {
    const big_geometry *geometry = &tools->geometry;
    const uint8_t *centres = cube->pieces[tools->size < 6 ? BIG_X_CENTRES : BIG_INNER_X_CENTRES];
    int best = 0;
    int most = 0;
    for (int renaming = 0; renaming < ORIENTATION_COUNT; renaming++) {
        int at_home = 0;
        for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
            at_home += slot_face(geometry->rotated[renaming][centres[slot]]) == slot_face(slot);
        }
        if (at_home > most) {
            best = renaming;
            most = at_home;
        }
    }
    return big_cube_viewed(geometry, cube, 0, best);
}

reduction reduction_start(const phase_tools *tools, const cube_state *cube) {
    reduction start = {big_cube_of(cube),
                       .faces = {FACE_U, FACE_R, FACE_F, FACE_D, FACE_L, FACE_B}};
    if (cube->size % 2 == 0) {
        start.cube = named_by_centres(tools, &start.cube);
    }
    return start;
}

static void add_view(phase_search *search, const reduction *from, int rotation, int renaming) {
    const big_geometry *geometry = &search->tools->geometry;
    reduction view = *from;
    view.cube = big_cube_viewed(geometry, &from->cube, rotation, renaming);
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        view.faces[big_face_after(geometry, rotation, face)] = from->faces[face];
    }
    reduction_list *starts = &search->starts;
    search->failed |= !ARRAY_PUSH(starts->items, starts->count, starts->capacity, view);
}

/* Adds the views of the cubes that have this length to the starts. */
static void add_starts(phase_search *search, int length) {
    static const int counts[] = {1, 2, AXIS_COUNT, MAX_VIEWS};
    const big_geometry *geometry = &search->tools->geometry;
    const view_kind kind = search->link->has_one_view ? VIEWS_AS_IT_IS : search->spec->views;
    const int rotations[AXIS_COUNT] = {
        0, big_rotation(geometry, kind == VIEWS_ANY_TOP ? FACE_B : FACE_R, FACE_U),
        big_rotation(geometry, FACE_F, FACE_R)};
    const reduction_list *cubes = search->cubes;
    for (; search->viewed < cubes->count && cubes->items[search->viewed].length == length;
         search->viewed++) {
        for (int i = 0; i < counts[kind]; i++) {
            add_view(search, &cubes->items[search->viewed], rotations[i % AXIS_COUNT],
                     rotations[(i + i / AXIS_COUNT) % AXIS_COUNT]);
        }
    }
}

static piece_source source_of(const phase_search *search, size_t start) {
    return (piece_source){&search->tools->geometry, &search->starts.items[start].cube,
                          search->link->part, 0};
}

/* ---- Results ---- */

static bool keep_result(void *context, uint32_t origin, const uint8_t *turns, int count) {
    phase_search *search = context;
    const phase_tools *tools = search->tools;
    reduction result = search->starts.items[origin];
    for (int i = 0; i < count; i++) {
        /* A wide turn of the inner cube takes the second layer along. */
        const bool deepens = search->link->part == PART_INNER && block_depth(turns[i]) > 1;
        const int turn = turns[i] + (deepens ? TURNS_A_DEPTH : 0);
        const int face = (int)block_face(turn);
        big_cube_turn(&tools->geometry, &result.cube, tools->size, turn);
        result.turns[result.length++] = (uint8_t)(turn + 3 * (result.faces[face] - face));
    }
    if (search->spec->rules.kept_faces != 0) {
        result.cube = named_by_centres(tools, &result.cube);
    }
    reduction_list *results = &search->results;
    search->failed |= !ARRAY_PUSH(results->items, results->count, results->capacity, result);
    return !search->failed && results->count < search->wanted;
}

static bool goes_on_after(const phase_search *search, int length) {
    const reduction_list *results = &search->results;
    const int last = results->count > 0 ? results->items[0].length + MAX_DETOUR
                                        : search->cubes->items[0].length + PATIENCE;
    return !search->failed && length < last && length < BEAM_MAX_LENGTH;
}

/* ---- By a beam ---- */

/* The index for each choice that the phase has about the edges. */
static void read_choices(const phase_search *search, const pattern_db *db,
                         const piece_source *source, uint32_t *indexes, int count) {
    memset(indexes, 0, (size_t)count * sizeof *indexes);
    for (int c = 0; c < db->coordinate_count; c++) {
        const big_coordinate *coordinate = &db->coordinates[c];
        const coordinate_spec *spec = coordinate->spec;
        if (spec->kind == &four_pairs_kind) {
            four_pairs_read_all(coordinate, source, indexes);
        } else if (search->spec->edges == EDGES_ANY_FLIPS && spec->colours == 0) {
            slot_set_read_flips(coordinate, source, indexes);
        } else {
            const uint32_t value = spec->kind->read(coordinate, source) * coordinate->stride;
            for (int i = 0; i < count; i++) {
                indexes[i] += value;
            }
        }
    }
}

static void offer_start(const phase_search *search, beam_search *beam, size_t start) {
    const edge_freedom edges = search->spec->edges;
    const int count = edges == EDGES_ANY_FLIPS  ? FLIP_CHOICES
                      : edges == EDGES_ANY_FOUR ? FOUR_PLACES
                                                : 1;
    const piece_source source = source_of(search, start);
    uint32_t room[2 * FLIP_CHOICES]; /* a phase with so many choices has only two terms */
    const uint32_t *indexes[BEAM_MAX_TERMS];
    for (int t = 0; t < search->rules.term_count; t++) {
        uint32_t *read = room + (size_t)t * (size_t)count;
        read_choices(search, &search->rules.terms[t].db, &source, read, count);
        indexes[t] = read;
    }
    beam_offer(beam, indexes, count, (uint32_t)start);
}

static rubik_status run_beam(phase_search *search, size_t width) {
    int length = search->cubes->items[0].length;
    beam_search *beam = beam_create(&search->rules, width, length);
    if (beam == NULL) {
        return RUBIK_NO_MEMORY;
    }
    progress_monitor *monitor = search->tools->monitor;
    rubik_status status = RUBIK_OK;
    bool is_stopped = false;
    search->viewed = search->starts.count = 0;
    do {
        size_t start = search->starts.count;
        for (add_starts(search, length); status == RUBIK_OK && start < search->starts.count;
             start++) {
            offer_start(search, beam, start);
            status = start % 64 != 0 || monitor_poll(monitor) ? RUBIK_OK : RUBIK_CANCELLED;
        }
        if (status == RUBIK_OK) {
            status = beam_advance(beam, monitor, &is_stopped);
        }
    } while (status == RUBIK_OK && !is_stopped && goes_on_after(search, length++));
    beam_destroy(beam);
    return status;
}

static rubik_status run_beams(phase_search *search, double effort) {
    const size_t usual = search->link->width;
    const size_t least = usual < LEAST_WIDTH ? usual : LEAST_WIDTH;
    size_t width = (size_t)((double)usual * effort);
    rubik_status status = RUBIK_OK;
    for (width = width > least ? width : least;
         status == RUBIK_OK && !search->failed && search->results.count == 0; width *= 3) {
        status = width <= MOST_WIDTH ? run_beam(search, width) : RUBIK_LIMIT_NOT_MET;
    }
    return status;
}

/* ---- By the splitter ---- */

static rubik_status run_splitter(phase_search *search) {
    wing_splitter splitter =
        splitter_start(&search->rules, &search->tools->geometry,
                       orbit_in_part(BIG_WINGS, search->link->part), search->tools->monitor);
    int length = search->cubes->items[0].length;
    do {
        add_starts(search, length);
        for (splitter.origin = 0; splitter.origin < search->starts.count; splitter.origin++) {
            const piece_source source = source_of(search, splitter.origin);
            if (!splitter_search(&splitter, source.cube,
                                 pattern_read(&search->rules.terms[0].db, &source),
                                 length - search->starts.items[splitter.origin].length)) {
                return splitter.was_cancelled ? RUBIK_CANCELLED : RUBIK_OK;
            }
        }
    } while (goes_on_after(search, length++));
    return search->results.count > 0 ? RUBIK_OK : RUBIK_LIMIT_NOT_MET;
}

rubik_status phase_run(const chain_link *link, const phase_tools *tools, double effort,
                       reduction_list *cubes) {
    const phase_spec *spec = &big_phases[link->phase];
    phase_search search = {link,           spec,
                           tools,          .rules = {.found = keep_result, .context = &search},
                           .cubes = cubes, .wanted = 1 + (size_t)(link->wanted * effort)};
    phase_table_rules(spec, tools->tables[spec->family], &search.rules);
    const rubik_status status =
        spec->edges == EDGES_SPLIT ? run_splitter(&search) : run_beams(&search, effort);
    free(search.starts.items);
    free(cubes->items);
    *cubes = search.results;
    return search.failed ? RUBIK_NO_MEMORY : status;
}
