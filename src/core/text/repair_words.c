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

PRINTF_LIKE(2, 3) static void say(repair_writer *writer, const char *format, ...) {
    const size_t used = strlen(writer->words.text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(writer->words.text + used, sizeof writer->words.text - used, format, arguments);
    va_end(arguments);
}

static void label(repair_writer *writer, const char *verb, const char *first, const char *link,
                  const char *second) {
    snprintf(writer->words.label, sizeof writer->words.label, "%s %s %s %s", verb, first, link,
             second);
}

static void say_sticker(repair_writer *writer, int sticker) {
    const int size = writer->entered->size;
    say(writer, "The %s sticker of %s would be %s, not %s.", text_spot(size, sticker),
        sides[sticker_face(size, sticker)],
        writer->names->of[writer->repair->cube.stickers[sticker]],
        writer->names->of[writer->entered->stickers[sticker]]);
}

static void word_stickers(repair_writer *writer) {
    const cube_repair *repair = writer->repair;
    const char *was = writer->names->of[writer->entered->stickers[repair->at[0]]];
    const char *now = writer->names->of[repair->cube.stickers[repair->at[0]]];
    if (repair->kind == REPAIR_WRONG_STICKER) {
        label(writer, "Make one", was, "sticker", now);
        say(writer, "One sticker may be wrong. ");
    } else if (repair->kind == REPAIR_STICKERS_EXCHANGED) {
        label(writer, "Exchange", was, "and", now);
        say(writer, "Two stickers may be exchanged. ");
    } else {
        strcpy(writer->words.label, "Change two stickers");
        say(writer, "Two stickers may be wrong. ");
    }
    say_sticker(writer, repair->at[0]);
    if (repair->kind != REPAIR_WRONG_STICKER) {
        say(writer, " ");
        say_sticker(writer, repair->at[1]);
    }
}

static void word_faces(repair_writer *writer) {
    static const char *const ways[4] = {"", "clockwise", "half way round", "anticlockwise"};
    const cube_repair *repair = writer->repair;
    const char *first = sides[repair->at[0]];
    const char *way = ways[repair->turns[0]];
    if (repair->kind == REPAIR_FACE_TURNED) {
        label(writer, "Turn", first, "picture", way);
        say(writer,
            "%s may have been read the wrong way up. Turning its picture %s makes a real cube.",
            first, way);
        return;
    }
    const char *second = sides[repair->at[1]];
    if (repair->kind == REPAIR_FACES_EXCHANGED) {
        label(writer, "Exchange", first, "and", second);
        say(writer, "%s and %s may have been entered in each other's place.", first, second);
        return;
    }
    label(writer, "Turn", first, "and", second);
    say(writer,
        "Two faces may have been read the wrong way up. Turning the picture of %s %s and "
        "that of %s %s makes a real cube.",
        first, way, second, ways[repair->turns[1]]);
}

static void say_piece(repair_writer *writer, int sticker) {
    const sticker_set piece = piece_stickers(writer->entered->size, sticker);
    FOR_EACH_STICKER(side, piece) {
        say(writer, "%s%s", side == sticker_set_next(piece, 0) ? "the " : "-",
            writer->names->of[writer->entered->stickers[side]]);
    }
    say(writer, " %s", sticker_set_count(piece) == 3 ? "corner" : "edge");
}

static void word_reassembly(repair_writer *writer) {
    const cube_repair *repair = writer->repair;
    strcpy(writer->words.label, "I have mended my cube");
    say(writer, "If every sticker is right, the real cube was put together wrongly.");
    if (repair->twist >= 0) {
        say(writer, " Twist any one corner %s in its place; to match the screen, ",
            repair->twist_clockwise ? "clockwise" : "anticlockwise");
        say_piece(writer, repair->twist);
        say(writer, ".");
    }
    if (repair->flip >= 0) {
        say(writer, " Take out any one edge and put it back flipped; to match the screen, ");
        say_piece(writer, repair->flip);
        say(writer, ".");
    }
    if (repair->exchange[0] >= 0) {
        say(writer, " Exchange two pieces: put ");
        say_piece(writer, repair->exchange[0]);
        say(writer, " and ");
        say_piece(writer, repair->exchange[1]);
        say(writer, " back as shown.");
    }
}

repair_words text_repair(const cube_state *entered, const cube_repair *repair,
                         const colour_names *names) {
    repair_writer writer = {.entered = entered, .repair = repair, .names = names};
    if (repair->kind <= REPAIR_TWO_WRONG_STICKERS) {
        word_stickers(&writer);
    } else if (repair->kind == REPAIR_REASSEMBLE) {
        word_reassembly(&writer);
    } else {
        word_faces(&writer);
    }
    return writer.words;
}
