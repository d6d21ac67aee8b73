#include "core/text/fault_words.h"

#include <assert.h>

/* Its place on its face. */
static const char *spot_of(int size, int sticker) {
    static const char *const spots[3][3] = {{"top left", "top middle", "top right"},
                                            {"middle left", "centre", "middle right"},
                                            {"bottom left", "bottom middle", "bottom right"}};
    assert(size <= PIECES_MAX_SIZE);
    const int step = 2 / (size - 1);
    const int row = sticker / size % size * step;
    const int column = sticker % size * step;
    return spots[row][column];
}

short_text text_sticker(int size, int sticker) {
    return short_text_of("the %s face's %s sticker", face_name(sticker_face(size, sticker)),
                         spot_of(size, sticker));
}

/* A piece's colours and its place list its stickers in the same order. */
typedef struct {
    short_text colours; /* "white-green-red" */
    short_text place;   /* "up-front-right" */
    const char *kind;
} piece_words;

static piece_words describe(const cube_state *cube, int sticker, const colour_names *names) {
    static const cube_face usual_order[] = {FACE_U, FACE_D, FACE_F, FACE_B, FACE_R, FACE_L};
    const sticker_set stickers = piece_stickers(cube->size, sticker);
    piece_words words = {.kind = sticker_set_count(stickers) == 3 ? "corner" : "edge"};
    for (int i = 0; i < FACE_COUNT; i++) {
        FOR_EACH_STICKER(other, stickers) {
            if (sticker_face(cube->size, other) == usual_order[i]) {
                const char *hyphen = words.place.text[0] != '\0' ? "-" : "";
                short_text_add(&words.colours, "%s%s", hyphen, names->of[cube->stickers[other]]);
                short_text_add(&words.place, "%s%s", hyphen, face_name(usual_order[i]));
            }
        }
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
    case FAULT_TWISTED:
        return short_text_of("the %s corner at %s is twisted %s", one.colours.text, one.place.text,
                             twist_direction(fault->count));
    case FAULT_FLIPPED:
        return short_text_of("the %s edge at %s is flipped", one.colours.text, one.place.text);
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
        return short_text_of("an edge is flipped, and nothing tells which");
    case FAULT_SWAPPED:
        return short_text_of("two pieces are swapped, and nothing tells which");
    default:
        return short_text_of("nothing is wrong with the cube");
    }
}

short_text text_fault_remedy(const cube_fault *fault) {
    switch (fault->kind) {
    case FAULT_TWISTED:
        return fault->count == 1 ? (short_text){"twist any one corner anticlockwise"}
                                 : (short_text){"twist any one corner clockwise"};
    case FAULT_FLIPPED:
        return (short_text){"take out any one edge and flip it"};
    case FAULT_SWAPPED:
        return (short_text){"take out any two edges and swap them"};
    default:
        return (short_text){""};
    }
}

/* ---- Repairs ---- */

static const char *const sides[FACE_COUNT] = {"Top", "Right", "Front", "Bottom", "Left", "Back"};

static repair_words describe_stickers(const cube_state *entered, const cube_repair *repair,
                                      const colour_names *names) {
    const char *was = names->of[entered->stickers[repair->at[0]]];
    const char *now = names->of[repair->cube.stickers[repair->at[0]]];
    short_text label = {"Change two stickers"};
    short_text text = {"Two stickers may be wrong."};
    if (repair->kind == REPAIR_WRONG_STICKER) {
        label = short_text_of("Make one %s sticker %s", was, now);
        text = (short_text){"One sticker may be wrong."};
    } else if (repair->kind == REPAIR_STICKERS_EXCHANGED) {
        label = short_text_of("Exchange %s and %s", was, now);
        text = (short_text){"Two stickers may be exchanged."};
    }
    for (int i = 0; i < (repair->kind == REPAIR_WRONG_STICKER ? 1 : 2); i++) {
        const int sticker = repair->at[i];
        short_text_add(&text, " The %s sticker of %s would be %s, not %s.",
                       spot_of(entered->size, sticker), sides[sticker_face(entered->size, sticker)],
                       names->of[repair->cube.stickers[sticker]],
                       names->of[entered->stickers[sticker]]);
    }
    return (repair_words){label, text};
}

static repair_words describe_faces(const cube_repair *repair) {
    static const char *const ways[4] = {"", "clockwise", "half way round", "anticlockwise"};
    const char *first = sides[repair->at[0]];
    const char *way = ways[repair->turns[0]];
    if (repair->kind == REPAIR_FACE_TURNED) {
        return (repair_words){
            short_text_of("Turn %s picture %s", first, way),
            short_text_of(
                "%s may have been read the wrong way up. Turning its picture %s makes a real cube.",
                first, way)};
    }
    const char *second = sides[repair->at[1]];
    if (repair->kind == REPAIR_FACES_EXCHANGED) {
        return (repair_words){
            short_text_of("Exchange %s and %s", first, second),
            short_text_of("%s and %s may have been entered in each other's place.", first, second)};
    }
    return (repair_words){
        short_text_of("Turn %s and %s", first, second),
        short_text_of("Two faces may have been read the wrong way up. Turning the "
                      "picture of %s %s and that of %s %s makes a real cube.",
                      first, way, second, ways[repair->turns[1]])};
}

/* "the white-green edge". */
static short_text piece_name(const cube_state *cube, int sticker, const colour_names *names) {
    const sticker_set piece = piece_stickers(cube->size, sticker);
    short_text name = {""};
    FOR_EACH_STICKER(side, piece) {
        short_text_add(&name, "%s%s", name.text[0] == '\0' ? "the " : "-",
                       names->of[cube->stickers[side]]);
    }
    short_text_add(&name, " %s", sticker_set_count(piece) == 3 ? "corner" : "edge");
    return name;
}

static repair_words describe_reassembly(const cube_state *entered, const cube_repair *repair,
                                        const colour_names *names) {
    short_text text = {"If every sticker is right, the real cube was put together wrongly."};
    if (repair->twist >= 0) {
        short_text_add(&text, " Twist any one corner %s in its place; to match the screen, %s.",
                       repair->twist_clockwise ? "clockwise" : "anticlockwise",
                       piece_name(entered, repair->twist, names).text);
    }
    if (repair->flip >= 0) {
        short_text_add(&text,
                       " Take out any one edge and put it back flipped; to match the screen, %s.",
                       piece_name(entered, repair->flip, names).text);
    }
    if (repair->exchange[0] >= 0) {
        short_text_add(&text, " Exchange two pieces: put %s and %s back as shown.",
                       piece_name(entered, repair->exchange[0], names).text,
                       piece_name(entered, repair->exchange[1], names).text);
    }
    return (repair_words){(short_text){"I have mended my cube"}, text};
}

repair_words text_repair(const cube_state *entered, const cube_repair *repair,
                         const colour_names *names) {
    if (repair->kind == REPAIR_REASSEMBLE) {
        return describe_reassembly(entered, repair, names);
    }
    return repair->kind <= REPAIR_TWO_WRONG_STICKERS ? describe_stickers(entered, repair, names)
                                                     : describe_faces(repair);
}
