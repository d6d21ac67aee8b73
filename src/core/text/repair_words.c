#include "core/text/repair_words.h"

#include "core/text/fault_words.h"

#include <stdio.h>

static const char *const sides[FACE_COUNT] = {"Top", "Right", "Front", "Bottom", "Left", "Back"};

static repair_words labelled(short_text label, short_text text) {
    repair_words words;
    snprintf(words.label, sizeof words.label, "%.*s", (int)sizeof words.label - 1, label.text);
    snprintf(words.text, sizeof words.text, "%s", text.text);
    return words;
}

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
        short_text_add(
            &text, " The %s sticker of %s would be %s, not %s.", text_spot(entered->size, sticker),
            sides[sticker_face(entered->size, sticker)], names->of[repair->cube.stickers[sticker]],
            names->of[entered->stickers[sticker]]);
    }
    return labelled(label, text);
}

static repair_words describe_faces(const cube_repair *repair) {
    static const char *const ways[4] = {"", "clockwise", "half way round", "anticlockwise"};
    const char *first = sides[repair->at[0]];
    const char *way = ways[repair->turns[0]];
    if (repair->kind == REPAIR_FACE_TURNED) {
        return labelled(
            short_text_of("Turn %s picture %s", first, way),
            short_text_of(
                "%s may have been read the wrong way up. Turning its picture %s makes a real cube.",
                first, way));
    }
    const char *second = sides[repair->at[1]];
    if (repair->kind == REPAIR_FACES_EXCHANGED) {
        return labelled(
            short_text_of("Exchange %s and %s", first, second),
            short_text_of("%s and %s may have been entered in each other's place.", first, second));
    }
    return labelled(short_text_of("Turn %s and %s", first, second),
                    short_text_of("Two faces may have been read the wrong way up. Turning the "
                                  "picture of %s %s and that of %s %s makes a real cube.",
                                  first, way, second, ways[repair->turns[1]]));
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
    return labelled((short_text){"I have mended my cube"}, text);
}

repair_words text_repair(const cube_state *entered, const cube_repair *repair,
                         const colour_names *names) {
    if (repair->kind == REPAIR_REASSEMBLE) {
        return describe_reassembly(entered, repair, names);
    }
    return repair->kind <= REPAIR_TWO_WRONG_STICKERS ? describe_stickers(entered, repair, names)
                                                     : describe_faces(repair);
}
