#include "core/teach/cfop/step_words.h"

#include "core/cube/algorithm.h"
#include "core/teach/cfop/patterns.h"

enum { SIZE = 3 };

/* A step, and the cube that its moves after the set-up solve. For a pair on the left that is the
 * mirror image, so that every pair is at the front right. */
typedef struct {
    short_text *sentence;
    const lesson_step *step;
    const char *top, *bottom;
    cube_state cube;
    cube_pieces pieces;
} case_writer;

/* Both are in the order of the top layer's places. */
static const char *const corner_places[TOP_PLACES] = {"front right", "front left", "back left",
                                                      "back right"};
static const char *const edge_places[TOP_PLACES] = {"right", "front", "left", "back"};
static const char *const numbers[TOP_PLACES + 1] = {"no", "one", "two", "three", "four"};

/* Adds one of `count` items in a list such as "a, b and c". */
static void add_item(short_text *sentence, const char *item, int index, int count) {
    short_text_add(sentence, "%s%s", index == 0 ? "" : index == count - 1 ? " and " : ", ", item);
}

static int count_zeros(const uint8_t orientations[TOP_PLACES]) {
    return !orientations[0] + !orientations[1] + !orientations[2] + !orientations[3];
}

/* The sticker values along the top of a side, from left to right. */
static const uint8_t *top_row(const case_writer *writer, int side) {
    return &writer->cube.stickers[sticker_index(SIZE, (cube_face)edge_faces[side][1], 0, 0)];
}

/* ---- Pairs ---- */

static int place_of(const uint8_t *items, int piece) {
    int place = 0;
    while (items[place] != piece) {
        place++;
    }
    return place;
}

static void add_pair_case(const case_writer *writer) {
    const cube_pieces *pieces = &writer->pieces;
    const int corner = place_of(pieces->corner, CORNER_DFR);
    const int edge = place_of(pieces->edge, EDGE_FR);
    short_text_add(writer->sentence, "%s%s: its corner is ",
                   writer->step->mirrored ? "the mirror image of " : "",
                   case_label_of(writer->step->known).text);
    if (corner == CORNER_DFR) {
        short_text_add(writer->sentence, "%s",
                       pieces->twist[corner] == 0 ? "home" : "twisted in the slot");
    } else {
        short_text_add(writer->sentence, "on top with %s facing %s", writer->bottom,
                       pieces->twist[corner] == 0 ? "up" : "sideways");
    }
    const bool touches =
        corner < TOP_PLACES && (edge == corner || edge == (corner + 1) % TOP_PLACES);
    short_text_add(writer->sentence, ", and its edge is %s",
                   edge == EDGE_FR        ? pieces->flip[edge] == 0 ? "home" : "flipped in the slot"
                   : corner == CORNER_DFR ? "on top"
                   : touches              ? "next to it"
                                          : "apart from it");
}

static void add_pair_angle(const case_writer *writer) {
    static const int corner_images[TOP_PLACES] = {1, 0, 3, 2};
    static const int edge_images[TOP_PLACES] = {2, 1, 0, 3};
    const bool mirrored = writer->step->mirrored;
    const int corner = place_of(writer->pieces.corner, CORNER_DFR);
    const int edge = place_of(writer->pieces.edge, EDGE_FR);
    if (corner < TOP_PLACES) {
        short_text_add(writer->sentence, "the corner at the %s",
                       corner_places[mirrored ? corner_images[corner] : corner]);
    } else if (edge < TOP_PLACES) {
        short_text_add(writer->sentence, "the edge at the %s",
                       edge_places[mirrored ? edge_images[edge] : edge]);
    }
}

static const char *how_a_pair_goes_in(const case_writer *writer) {
    enum { INSERT_LENGTH = 4 };
    if (writer->pieces.corner[CORNER_DFR] == CORNER_DFR ||
        writer->pieces.edge[EDGE_FR] == EDGE_FR) {
        return "The moves lift out what is in the slot, join the two, and put them back together.";
    }
    return writer->step->end - writer->step->set_up_end <= INSERT_LENGTH
               ? "Open the slot, bring the two in together, and close it."
               : "The first moves set the two up, and the last ones put them in together.";
}

/* ---- OLL ---- */

static void add_oll_case(const case_writer *writer) {
    const cfop_case *known = writer->step->known;
    const int edges = count_zeros(writer->pieces.flip);
    const int corners = count_zeros(writer->pieces.twist);
    if (known->set == CASES_OLL_EDGES) {
        short_text_add(writer->sentence, "the %s: %s of the edges have %s on top", known->id,
                       edges == 0 ? "none" : "two", writer->top);
        return;
    }
    short_text_add(writer->sentence, "OLL %s, %s: %s edges and %s corner%s have %s on top",
                   known->id, known->name, numbers[edges], numbers[corners],
                   corners == 1 ? "" : "s", writer->top);
}

static int top_colour_on(const case_writer *writer, int side) {
    const uint8_t *row = top_row(writer, side);
    return (row[0] == FACE_U) + (row[1] == FACE_U) + (row[2] == FACE_U);
}

/* One or two corners that face up mostly fix the angle, and otherwise the edges do. Where these
 * look the same after a half turn, a side with more of the top colour than its opposite does. */
static void add_oll_angle(const case_writer *writer) {
    const cube_pieces *pieces = &writer->pieces;
    const int corners = count_zeros(pieces->twist);
    const bool by_corners =
        writer->step->known->set == CASES_OLL && corners > 0 && corners < TOP_PLACES;
    const uint8_t *orientations = by_corners ? pieces->twist : pieces->flip;
    const int count = count_zeros(orientations) % TOP_PLACES;
    if (count > 0) {
        short_text_add(writer->sentence, "the %s %s%s at the ", writer->top,
                       by_corners ? "corner" : "edge", count > 1 ? "s" : "");
    }
    for (int place = 0, index = 0; count > 0 && place < TOP_PLACES; place++) {
        if (orientations[place] == 0) {
            add_item(writer->sentence, (by_corners ? corner_places : edge_places)[place], index++,
                     count);
        }
    }
    const bool is_symmetric =
        !orientations[0] == !orientations[2] && !orientations[1] == !orientations[3];
    int fullest = 0;
    for (int side = 1, most = -1; side <= TOP_PLACES; side++) {
        const int stickers = top_colour_on(writer, side % TOP_PLACES);
        const int lead = stickers - top_colour_on(writer, (side + 2) % TOP_PLACES);
        fullest = 4 * lead + stickers > most ? side % TOP_PLACES : fullest;
        most = 4 * lead + stickers > most ? 4 * lead + stickers : most;
    }
    const int stickers = top_colour_on(writer, fullest);
    const bool sides_differ =
        stickers != top_colour_on(writer, (fullest + 2) % TOP_PLACES) ||
        (count == 0 && stickers != top_colour_on(writer, (fullest + 1) % TOP_PLACES));
    if (writer->step->known->set == CASES_OLL && is_symmetric && sides_differ) {
        short_text_add(writer->sentence, "%s%s %s sticker%s on the %s side",
                       count > 0 ? ", and " : "", numbers[stickers], writer->top,
                       stickers == 1 ? "" : "s", edge_places[fullest]);
    }
}

/* ---- PLL ---- */

/* What a side shows, from the least telling to the most. */
typedef enum { SIDE_PLAIN, SIDE_BLOCK, SIDE_HEADLIGHTS, SIDE_BAR, SIDE_LOOK_COUNT } side_look;

static side_look look_of(const case_writer *writer, int side) {
    const uint8_t *row = top_row(writer, side);
    if (writer->step->known->set == CASES_PLL_CORNERS) {
        return row[0] == row[2] ? SIDE_HEADLIGHTS : SIDE_PLAIN;
    }
    return row[0] == row[2]                       ? row[0] == row[1] ? SIDE_BAR : SIDE_HEADLIGHTS
           : row[0] == row[1] || row[1] == row[2] ? SIDE_BLOCK
                                                  : SIDE_PLAIN;
}

static int sides_with(const case_writer *writer, side_look look) {
    int count = 0;
    for (int side = 0; side < TOP_PLACES; side++) {
        count += look_of(writer, side) == look;
    }
    return count;
}

static void add_pll_case(const case_writer *writer) {
    static const char *const looks[SIDE_LOOK_COUNT] = {"", "a block of two", "headlights",
                                                       "a full bar"};
    const cfop_case *known = writer->step->known;
    short_text_add(writer->sentence, "the %s%s, with ",
                   known->set == CASES_PLL ? known->name : known->id,
                   known->set == CASES_PLL ? "" : " swap of corners");
    const int kinds = (sides_with(writer, SIDE_BLOCK) > 0) + (sides_with(writer, SIDE_BAR) > 0) +
                      (sides_with(writer, SIDE_HEADLIGHTS) > 0);
    int index = 0;
    for (side_look look = SIDE_BAR; look > SIDE_PLAIN; look--) {
        const int count = sides_with(writer, look);
        if (count > 0) {
            add_item(writer->sentence, looks[look], index++, kinds);
            short_text_add(writer->sentence, " on %s side%s", numbers[count], count > 1 ? "s" : "");
        }
    }
    short_text_add(writer->sentence, "%s", kinds == 0 ? "no headlights on any side" : "");
}

static void add_pll_angle(const case_writer *writer) {
    static const char *const looks[SIDE_LOOK_COUNT] = {"", "block", "headlights", "bar"};
    for (side_look look = SIDE_BAR; look > SIDE_PLAIN; look--) {
        const int count = sides_with(writer, look);
        if (count == 0 || count == TOP_PLACES) {
            continue;
        }
        short_text_add(writer->sentence, "the %s%s at the ", looks[look], count > 1 ? "s" : "");
        for (int side = 0, index = 0; side < TOP_PLACES; side++) {
            if (look_of(writer, side) == look) {
                add_item(writer->sentence, edge_places[side], index++, count);
            }
        }
        return;
    }
    /* Of the rest, only E and Z look different after a quarter turn. */
    const int corner = writer->pieces.corner[CORNER_URF];
    const int edge = writer->pieces.edge[EDGE_UF];
    if (writer->step->known->set == CASES_PLL && (corner == CORNER_UFL || corner == CORNER_UBR)) {
        short_text_add(writer->sentence, "the corners that must swap side by side at the %s",
                       corner == CORNER_UFL ? "front and back" : "left and right");
    } else if (writer->step->known->set == CASES_PLL && (edge == EDGE_UR || edge == EDGE_UL)) {
        short_text_add(writer->sentence, "two edges that must swap at the front and %s",
                       edge_places[edge]);
    }
}

/* ---- The fields ---- */

static case_writer writer_for(short_text *sentence, const cube_lesson *lesson,
                              const lesson_step *step, const colour_names *names) {
    case_algorithm algorithm = {.solves = step->known, .count = step->end - step->set_up_end};
    memcpy(algorithm.moves, &lesson->moves[step->set_up_end],
           (size_t)algorithm.count * sizeof(cube_move));
    if (step->mirrored) {
        moves_mirror(algorithm.moves, (size_t)algorithm.count);
    }
    const cube_state cube = case_diagram_of(&algorithm).cube;
    return (case_writer){
        sentence, step, names->of[lesson->top], names->of[lesson->bottom], cube, pieces_of(&cube)};
}

/* `angle` is what the top must show, which is nothing if the case looks the same from all sides. */
static void add_set_up(short_text *sentence, const char *angle, const cube_lesson *lesson,
                       const lesson_step *step) {
    const bool turns_top = step->set_up_end > step->first &&
                           move_kind_of(lesson->moves[step->set_up_end - 1]) == MOVE_FACE;
    if (angle[0] == '\0') {
        short_text_add(sentence, "It looks the same however the top is turned.");
    } else {
        short_text_add(sentence, "%s %s.",
                       turns_top ? "Turn the top until you have" : "You already have", angle);
    }
}

void step_words_add_field(short_text *sentence, text_cursor field, const cube_lesson *lesson,
                          const lesson_step *step, const colour_names *names) {
    static const struct {
        void (*add_case)(const case_writer *writer);
        void (*add_angle)(const case_writer *writer);
    } sets[CASE_SET_COUNT] = {[CASES_F2L] = {add_pair_case, add_pair_angle},
                              [CASES_OLL] = {add_oll_case, add_oll_angle},
                              [CASES_PLL] = {add_pll_case, add_pll_angle},
                              [CASES_OLL_EDGES] = {add_oll_case, add_oll_angle},
                              [CASES_PLL_CORNERS] = {add_pll_case, add_pll_angle}};
    if (cursor_is_word(field, "{turns}")) {
        const int turns = step->end - step->first;
        short_text_add(sentence, "%d turn%s", turns, turns == 1 ? "" : "s");
    } else if (cursor_is_word(field, "{finish}") &&
               move_same_layers(lesson->moves[step->end - 1], move_face(SIZE, FACE_U, 1))) {
        short_text_add(sentence, ", and its last turn lines up the top");
    }
    if (step->known == NULL) {
        return;
    }
    case_writer writer = writer_for(sentence, lesson, step, names);
    if (cursor_is_word(field, "{case}")) {
        sets[step->known->set].add_case(&writer);
    } else if (cursor_is_word(field, "{angle}")) {
        short_text angle = {""};
        writer.sentence = &angle;
        sets[step->known->set].add_angle(&writer);
        add_set_up(sentence, angle.text, lesson, step);
    } else if (cursor_is_word(field, "{how}")) {
        short_text_add(sentence, "%s", how_a_pair_goes_in(&writer));
    }
}
