#include "core/text/repair_words.h"

#include "core/base/error.h"
#include "core/cube/pieces.h"
#include "core/text/fault_words.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const cube_state *entered;
    const cube_repair *repair;
    const colour_names *names;
    repair_words words;
} repair_writer;

static const char *const sides[FACE_COUNT] = {"Top", "Right", "Front", "Bottom", "Left", "Back"};

PRINTF_LIKE(2, 3) static void add(repair_writer *writer, const char *format, ...) {
    const size_t used = strlen(writer->words.text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(writer->words.text + used, sizeof writer->words.text - used, format, arguments);
    va_end(arguments);
}

static void set_label(repair_writer *writer, const char *verb, const char *first, const char *link,
                  const char *second) {
    snprintf(writer->words.label, sizeof writer->words.label, "%s %s %s %s", verb, first, link,
             second);
}

static void add_sticker(repair_writer *writer, int sticker) {
    const int size = writer->entered->size;
    add(writer, "The %s sticker of %s would be %s, not %s.", text_spot(size, sticker),
        sides[sticker_face(size, sticker)],
        writer->names->of[writer->repair->cube.stickers[sticker]],
        writer->names->of[writer->entered->stickers[sticker]]);
}

static void describe_stickers(repair_writer *writer) {
    const cube_repair *repair = writer->repair;
    const char *was = writer->names->of[writer->entered->stickers[repair->at[0]]];
    const char *now = writer->names->of[repair->cube.stickers[repair->at[0]]];
    if (repair->kind == REPAIR_WRONG_STICKER) {
        set_label(writer, "Make one", was, "sticker", now);
        add(writer, "One sticker may be wrong. ");
    } else if (repair->kind == REPAIR_STICKERS_EXCHANGED) {
        set_label(writer, "Exchange", was, "and", now);
        add(writer, "Two stickers may be exchanged. ");
    } else {
        strcpy(writer->words.label, "Change two stickers");
        add(writer, "Two stickers may be wrong. ");
    }
    add_sticker(writer, repair->at[0]);
    if (repair->kind != REPAIR_WRONG_STICKER) {
        add(writer, " ");
        add_sticker(writer, repair->at[1]);
    }
}

static void describe_faces(repair_writer *writer) {
    static const char *const ways[4] = {"", "clockwise", "half way round", "anticlockwise"};
    const cube_repair *repair = writer->repair;
    const char *first = sides[repair->at[0]];
    const char *way = ways[repair->turns[0]];
    if (repair->kind == REPAIR_FACE_TURNED) {
        set_label(writer, "Turn", first, "picture", way);
        add(writer,
            "%s may have been read the wrong way up. Turning its picture %s makes a real cube.",
            first, way);
        return;
    }
    const char *second = sides[repair->at[1]];
    if (repair->kind == REPAIR_FACES_EXCHANGED) {
        set_label(writer, "Exchange", first, "and", second);
        add(writer, "%s and %s may have been entered in each other's place.", first, second);
        return;
    }
    set_label(writer, "Turn", first, "and", second);
    add(writer,
        "Two faces may have been read the wrong way up. Turning the picture of %s %s and "
        "that of %s %s makes a real cube.",
        first, way, second, ways[repair->turns[1]]);
}

static void add_piece(repair_writer *writer, int sticker) {
    const sticker_set piece = piece_stickers(writer->entered->size, sticker);
    FOR_EACH_STICKER(side, piece) {
        add(writer, "%s%s", side == sticker_set_next(piece, 0) ? "the " : "-",
            writer->names->of[writer->entered->stickers[side]]);
    }
    add(writer, " %s", sticker_set_count(piece) == 3 ? "corner" : "edge");
}

static void describe_reassembly(repair_writer *writer) {
    const cube_repair *repair = writer->repair;
    strcpy(writer->words.label, "I have mended my cube");
    add(writer, "If every sticker is right, the real cube was put together wrongly.");
    if (repair->twist >= 0) {
        add(writer, " Twist any one corner %s in its place; to match the screen, ",
            repair->twist_clockwise ? "clockwise" : "anticlockwise");
        add_piece(writer, repair->twist);
        add(writer, ".");
    }
    if (repair->flip >= 0) {
        add(writer, " Take out any one edge and put it back flipped; to match the screen, ");
        add_piece(writer, repair->flip);
        add(writer, ".");
    }
    if (repair->exchange[0] >= 0) {
        add(writer, " Exchange two pieces: put ");
        add_piece(writer, repair->exchange[0]);
        add(writer, " and ");
        add_piece(writer, repair->exchange[1]);
        add(writer, " back as shown.");
    }
}

repair_words text_repair(const cube_state *entered, const cube_repair *repair,
                         const colour_names *names) {
    repair_writer writer = {.entered = entered, .repair = repair, .names = names};
    if (repair->kind <= REPAIR_TWO_WRONG_STICKERS) {
        describe_stickers(&writer);
    } else if (repair->kind == REPAIR_REASSEMBLE) {
        describe_reassembly(&writer);
    } else {
        describe_faces(&writer);
    }
    return writer.words;
}
