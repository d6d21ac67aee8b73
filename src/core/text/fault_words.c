#include "core/text/fault_words.h"

#include "core/cube/orbits.h"

#include <stdlib.h>

/* Its place on its face: "top left sticker", or "sticker in row 2, column 3". */
static short_text spot_of(int size, int sticker) {
    static const char *const spots[3][3] = {{"top left", "top middle", "top right"},
                                            {"middle left", "centre", "middle right"},
                                            {"bottom left", "bottom middle", "bottom right"}};
    const int row = sticker / size % size;
    const int column = sticker % size;
    if (size >= BIG_CUBE_SIZE) {
        return short_text_of("sticker in row %d, column %d", row + 1, column + 1);
    }
    return short_text_of("%s sticker", spots[2 * row / (size - 1)][2 * column / (size - 1)]);
}

short_text text_sticker(int size, int sticker) {
    return short_text_of("the %s face's %s", face_name(sticker_face(size, sticker)),
                         spot_of(size, sticker).text);
}

short_text text_sticker_briefly(int size, int sticker) {
    return short_text_of("%s row %d column %d", face_name(sticker_face(size, sticker)),
                         sticker / size % size + 1, sticker % size + 1);
}

const char *text_edge(int size) {
    return size >= BIG_CUBE_SIZE ? "middle edge" : "edge";
}

/* The cubie's place along its edge, which is 0 for a corner or a middle edge. */
static cube_vector along_edge(int size, int sticker) {
    cube_vector cubie = sticker_cubie(size, sticker);
    for (cube_axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        cubie.at[axis] = abs(cubie.at[axis]) < size - 1 ? cubie.at[axis] : 0;
    }
    return cubie;
}

static bool is_wing(int size, int sticker) {
    const cube_vector along = along_edge(size, sticker);
    return vector_dot(along, along) > 0;
}

/* Of a piece that has more than one sticker. */
static const char *kind_of_piece(int size, int sticker) {
    if (sticker_set_count(piece_stickers(size, sticker)) == CORNER_SIDES) {
        return "corner";
    }
    return is_wing(size, sticker) ? "edge piece (wing)" : text_edge(size);
}

/* A piece's colours and its place list its stickers in the same order. */
typedef struct {
    short_text colours; /* "white-green-red" */
    short_text place;   /* "up-front-right", or "up-front (layer 2 from the right face)" */
    const char *kind;
} piece_words;

static piece_words describe(const cube_state *cube, int sticker, const colour_names *names) {
    static const cube_face usual_order[] = {FACE_U, FACE_D, FACE_F, FACE_B, FACE_R, FACE_L};
    const sticker_set stickers = piece_stickers(cube->size, sticker);
    piece_words words = {.kind = kind_of_piece(cube->size, sticker)};
    for (int i = 0; i < FACE_COUNT; i++) {
        FOR_EACH_STICKER(other, stickers) {
            if (sticker_face(cube->size, other) == usual_order[i]) {
                const char *hyphen = words.place.text[0] != '\0' ? "-" : "";
                short_text_add(&words.colours, "%s%s", hyphen, names->of[cube->stickers[other]]);
                short_text_add(&words.place, "%s%s", hyphen, face_name(usual_order[i]));
            }
        }
    }
    if (is_wing(cube->size, sticker)) {
        const cube_vector along = along_edge(cube->size, sticker);
        const cube_face end = face_towards(along);
        short_text_add(&words.place, " (layer %d from the %s face)",
                       (cube->size + 1 - abs(along.at[face_axis(end)])) / 2, face_name(end));
    }
    return words;
}

static int count_of(const cube_state *cube, int value) {
    int count = 0;
    for (int sticker = 0; sticker < sticker_count(cube->size); sticker++) {
        count += cube->stickers[sticker] == value;
    }
    return count;
}

static short_text miscount(const cube_state *cube, const cube_fault *fault,
                           const colour_names *names) {
    int rarest = 0;
    for (int value = 1; value < FACE_COUNT; value++) {
        rarest = count_of(cube, value) < count_of(cube, rarest) ? value : rarest;
    }
    const int each = cube->size * cube->size;
    if (count_of(cube, rarest) == 0) {
        return short_text_of(
            "wrong colour count: %s is on %d stickers and a colour is missing, but "
            "each of six must be on %d",
            names->of[fault->value], fault->count, each);
    }
    return short_text_of(
        "wrong colour count: %s is on %d stickers and %s on %d, but each colour must be on %d",
        names->of[fault->value], fault->count, names->of[rarest], count_of(cube, rarest), each);
}

/* Turns mix a centre with only 23 others, so each such orbit has its own count. */
static short_text centre_miscount(const cube_state *cube, const cube_fault *fault,
                                  const colour_names *names) {
    const cube_orbits orbits = orbits_of_size(cube->size);
    int counts[FACE_COUNT] = {0};
    for (int i = 0; i < orbits.count * ORBIT_SLOTS; i++) {
        const uint16_t *stickers = orbits.of[i / ORBIT_SLOTS].stickers;
        for (int slot = 0; stickers[i % ORBIT_SLOTS] == fault->at[0] && slot < ORBIT_SLOTS;
             slot++) {
            counts[cube->stickers[stickers[slot]]]++;
        }
    }
    int rarest = 0;
    for (int value = 1; value < FACE_COUNT; value++) {
        rarest = counts[value] < counts[rarest] ? value : rarest;
    }
    return short_text_of("wrong centres: of the 24 that turns can bring to %s, %d are %s and %d "
                         "%s, but each colour must be on 4",
                         text_sticker(cube->size, fault->at[0]).text, fault->count,
                         names->of[fault->value], counts[rarest], names->of[rarest]);
}

/* Whether a corner has three colours that belong together, which leaves only their order. */
static bool is_mirrored_corner(const cube_state *cube, int sticker) {
    uint8_t values[FACE_COUNT];
    const sticker_set stickers = piece_stickers(cube->size, sticker);
    unsigned axes = 0;
    const bool known = cube_face_values(cube, values);
    FOR_EACH_STICKER(other, stickers) {
        for (cube_face face = FACE_U; known && face < FACE_COUNT; face++) {
            axes |= values[face] == cube->stickers[other] ? 1U << face_axis(face) : 0;
        }
    }
    return axes == (1U << AXIS_COUNT) - 1;
}

static const char *twist_direction(int sum) {
    return sum == 1 ? "clockwise" : "anticlockwise";
}

/* A fault that has a place. */
static short_text piece_fault(const cube_state *cube, const cube_fault *fault,
                              const colour_names *names) {
    const piece_words one = describe(cube, fault->at[0], names);
    const piece_words other = describe(cube, fault->at[fault->at_count - 1], names);
    switch (fault->kind) {
    case FAULT_REPEATED_CORNER:
    case FAULT_REPEATED_EDGE:
        return short_text_of("the %s %s appears twice, at %s and at %s", one.colours.text, one.kind,
                             one.place.text, other.place.text);
    case FAULT_REPEATED_WING:
        return short_text_of(
            "there are %d %s edge pieces (wings) in place of 2, such as those at %s and at %s",
            fault->count, one.colours.text, one.place.text, other.place.text);
    case FAULT_FLIPPED_WING:
        return short_text_of("the %s %s at %s%s%s is flipped, and a wing cannot flip alone",
                             one.colours.text, one.kind, one.place.text,
                             fault->at_count > 1 ? " or the one at " : "",
                             fault->at_count > 1 ? other.place.text : "");
    case FAULT_TWISTED:
        return short_text_of("the %s corner at %s is twisted %s", one.colours.text, one.place.text,
                             twist_direction(fault->count));
    case FAULT_FLIPPED:
        return short_text_of("the %s %s at %s is flipped", one.colours.text, one.kind,
                             one.place.text);
    case FAULT_SWAPPED:
        return short_text_of("the %ss at %s and %s are swapped", one.kind, one.place.text,
                             other.place.text);
    default:
        return short_text_of(
            "the %s %s at %s does not exist%s", one.colours.text, one.kind, one.place.text,
            is_mirrored_corner(cube, fault->at[0]) ? ": its colours are in the wrong order" : "");
    }
}

short_text text_fault(const cube_state *cube, const cube_fault *fault, colour_names names) {
    if (fault->kind == FAULT_CENTRES) {
        return short_text_of(
            "the %s and %s centres are both %s", face_name(sticker_face(cube->size, fault->at[0])),
            face_name(sticker_face(cube->size, fault->at[1])), names.of[fault->value]);
    }
    if (fault->kind == FAULT_CENTRE_COUNT) {
        return centre_miscount(cube, fault, &names);
    }
    if (fault->at_count > 0) {
        return piece_fault(cube, fault, &names);
    }
    const int blanks = sticker_set_count(fault->suspects);
    switch (fault->kind) {
    case FAULT_BLANK:
        return short_text_of("%d %s no colour yet", blanks,
                             blanks == 1 ? "sticker has" : "stickers have");
    case FAULT_COLOUR_COUNT:
        return miscount(cube, fault, &names);
    case FAULT_TWISTED:
        return short_text_of("a corner is twisted %s, and nothing tells which",
                             twist_direction(fault->count));
    case FAULT_FLIPPED:
        return short_text_of("%s is flipped, and nothing tells which",
                             cube->size >= BIG_CUBE_SIZE ? "a middle edge" : "an edge");
    case FAULT_SWAPPED:
        return short_text_of("two pieces are swapped, and nothing tells which");
    default:
        return short_text_of("nothing is wrong with the cube");
    }
}

short_text text_fault_remedy(int size, const cube_fault *fault) {
    switch (fault->kind) {
    case FAULT_TWISTED:
        return fault->count == 1 ? (short_text){"twist any one corner anticlockwise"}
                                 : (short_text){"twist any one corner clockwise"};
    case FAULT_FLIPPED:
        return short_text_of("take out any one %s and flip it", text_edge(size));
    case FAULT_SWAPPED:
        return short_text_of("take out any two %ss and swap them", text_edge(size));
    default:
        return (short_text){""};
    }
}

/* ---- Repairs of slips ---- */

static const char *const sides[FACE_COUNT] = {"Top", "Right", "Front", "Bottom", "Left", "Back"};
static const char *const ways[4] = {"", "clockwise", "half way round", "anticlockwise"};

/* "make one red sticker orange". `cube` is as it is before the step. */
static short_text step_label(const cube_state *cube, repair_step step, const colour_names *names) {
    const int *at = step.at;
    switch (step.kind) {
    case REPAIR_WRONG_STICKER:
        return short_text_of("make one %s sticker %s", names->of[cube->stickers[at[0]]],
                             names->of[step.value]);
    case REPAIR_STICKERS_EXCHANGED:
        return short_text_of("exchange %s and %s", names->of[cube->stickers[at[0]]],
                             names->of[cube->stickers[at[1]]]);
    case REPAIR_FACE_TURNED:
        return short_text_of("turn %s picture %s", sides[at[0]], ways[step.value]);
    default:
        return short_text_of("exchange %s and %s", sides[at[0]], sides[at[1]]);
    }
}

static short_text describe_face_step(repair_step step) {
    if (step.kind == REPAIR_FACE_TURNED) {
        return short_text_of("%s may have been read the wrong way up: its picture would turn %s.",
                             sides[step.at[0]], ways[step.value]);
    }
    return short_text_of("%s and %s may have been entered in each other's place.",
                         sides[step.at[0]], sides[step.at[1]]);
}

/* Lists the stickers that change, or nothing. `kind` is that of the last step. */
static short_text describe_stickers(const cube_state *before, const cube_state *after,
                                    repair_kind kind, const colour_names *names) {
    static const char *const counts[] = {"", "One sticker", "Two stickers", "Three stickers",
                                         "Four stickers"};
    short_text list = {""};
    int count = 0;
    for (int sticker = 0; sticker < sticker_count(before->size); sticker++) {
        if (before->stickers[sticker] != after->stickers[sticker]) {
            short_text_add(
                &list, " The %s of %s would be %s, not %s.", spot_of(before->size, sticker).text,
                sides[sticker_face(before->size, sticker)], names->of[after->stickers[sticker]],
                names->of[before->stickers[sticker]]);
            count++;
        }
    }
    const bool exchanged = count == 2 && kind == REPAIR_STICKERS_EXCHANGED;
    return count == 0 ? list
                      : short_text_of("%s may be %s.%s", counts[count],
                                      exchanged ? "exchanged" : "wrong", list.text);
}

static void add_part(short_text *text, const char *separator, short_text part) {
    if (part.text[0] != '\0') {
        short_text_add(text, "%s%s", text->text[0] != '\0' ? separator : "", part.text);
    }
}

static repair_words describe_slips(const cube_state *entered, const cube_repair *repair,
                                   const colour_names *names) {
    short_text label = {""};
    short_text text = {""};
    cube_state cube = *entered;
    cube_state faces_mended = *entered;
    for (int i = 0; i < repair->step_count; i++) {
        const repair_step step = repair->steps[i];
        add_part(&label, ", then ", step_label(&cube, step, names));
        repair_step_apply(&cube, step);
        if (step.kind >= REPAIR_FACE_TURNED) {
            add_part(&text, " ", describe_face_step(step));
            faces_mended = cube;
        }
    }
    const repair_kind last = repair->steps[repair->step_count - 1].kind;
    add_part(&text, " ", describe_stickers(&faces_mended, &cube, last, names));
    return (repair_words){short_text_capital(label.text), text};
}

/* ---- Mending a real cube ---- */

/* "the white-green edge". */
static short_text piece_name(const cube_state *cube, int sticker, const colour_names *names) {
    const sticker_set piece = piece_stickers(cube->size, sticker);
    short_text name = {""};
    FOR_EACH_STICKER(side, piece) {
        short_text_add(&name, "%s%s", name.text[0] == '\0' ? "the " : "-",
                       names->of[cube->stickers[side]]);
    }
    short_text_add(&name, " %s", kind_of_piece(cube->size, sticker));
    return name;
}

/* The next sticker clockwise round a corner, as it is seen from outside. */
static int clockwise_neighbour(int size, int sticker) {
    int at = 0;
    while (piece_sticker(size, CORNER_SIDES, at / CORNER_SIDES, at % CORNER_SIDES) != sticker) {
        at++;
    }
    return piece_sticker(size, CORNER_SIDES, at / CORNER_SIDES, (at + 1) % CORNER_SIDES);
}

/* Colours say which way it goes, as well as the clock does. */
static short_text describe_twist(const cube_state *cube, const cube_repair *repair,
                                 const colour_names *names) {
    const int next = clockwise_neighbour(cube->size, repair->twist);
    const int goal = repair->twist_clockwise ? next : clockwise_neighbour(cube->size, next);
    return short_text_of("Pinch %s and twist it %s in its place, so that its %s side goes where "
                         "its %s side is now.",
                         piece_name(cube, repair->twist, names).text,
                         repair->twist_clockwise ? "clockwise" : "anticlockwise",
                         names->of[cube->stickers[repair->twist]], names->of[cube->stickers[goal]]);
}

/* It says where one side of each piece goes, as a piece fits its place in more ways than one. */
static short_text describe_exchange(const cube_state *cube, const cube_repair *repair,
                                    const colour_names *names) {
    const int *at = repair->exchange;
    return short_text_of(
        "Prise out %s and %s, and put each in the other's place: the %s side of the first towards "
        "the %s centre, and the %s side of the second towards the %s centre.",
        piece_name(cube, at[0], names).text, piece_name(cube, at[1], names).text,
        names->of[repair->cube.stickers[at[1]]],
        names->of[cube->stickers[middle_sticker(cube->size, sticker_face(cube->size, at[1]))]],
        names->of[repair->cube.stickers[at[0]]],
        names->of[cube->stickers[middle_sticker(cube->size, sticker_face(cube->size, at[0]))]]);
}

short_text text_mending(const cube_state *cube, const cube_repair *repair,
                        const colour_names *names) {
    short_text text = {""};
    if (repair->twist >= 0) {
        add_part(&text, " ", describe_twist(cube, repair, names));
    }
    if (repair->flip >= 0) {
        add_part(&text, " ",
                 short_text_of("Prise out %s and put it back the other way round.",
                               piece_name(cube, repair->flip, names).text));
    }
    if (repair->exchange[0] >= 0) {
        add_part(&text, " ", describe_exchange(cube, repair, names));
    }
    if (repair->flip >= 0 || repair->exchange[0] >= 0) {
        add_part(&text, " ", (short_text){"Pieces come out with their side turned part way."});
    }
    return text;
}

repair_words text_repair(const cube_state *entered, const cube_repair *repair,
                         const colour_names *names) {
    if (repair->kind != REPAIR_REASSEMBLE) {
        return describe_slips(entered, repair, names);
    }
    return (repair_words){
        {"I have mended my cube"},
        short_text_of("If every sticker is right, the cube needs mending by hand. %s",
                      text_mending(entered, repair, names).text)};
}
