/* All its words come from the course's table and the colours' own names, and none holds markup. */
#include "core/teach/summary_sheet.h"

#include "core/cube/orbits.h"
#include "core/teach/beginner_moves.h"
#include "core/teach/turn_icon.h"
#include "core/text/move_words.h"
#include "core/text/svg.h"

typedef struct {
    text_buffer *html;
    const cube_course *course;
    cube_scheme scheme;
    colour_names names;
    held_cube colours;
} sheet_writer;

/* Lengths are in ems of one size of type, so the 2x2's few lessons can simply be set larger. The
 * width is what A4 leaves, and the height stays within what Letter does. On a screen the type is
 * larger, and the cases wrap. */
static const char STYLE[] =
    "@page{margin:8mm}"
    "*{box-sizing:border-box;margin:0}"
    "html{print-color-adjust:exact;-webkit-print-color-adjust:exact;background:#fff}"
    "body{width:192mm;margin:0 auto;color:#111;line-height:1.2;"
    "font-family:Arial,Helvetica,'Liberation Sans',sans-serif}"
    "h1{font-size:1.8em}h2{font-size:1.2em}h3{font-size:1em}"
    "svg{flex:none}"
    "section{display:flex;gap:.8em;padding:.4em 0;border-top:1px solid #999}"
    "header{padding-bottom:.4em}"
    ".turns{display:flex;flex-wrap:wrap;justify-content:space-between;gap:.3em;margin-top:.3em}"
    ".turns span{display:flex;align-items:center;gap:.25em;font-weight:bold;font-size:1.2em}"
    ".turns svg{width:1.8em;height:1.8em}"
    ".goal{flex:none;width:5.6em;text-align:center;color:#444}"
    ".goal svg{width:5.2em;height:5.2em;display:block;margin:auto}"
    ".lesson{flex:1}.lesson h2{display:inline;margin-right:.4em}"
    ".cases{display:flex;flex-wrap:wrap;gap:.4em .6em;margin-top:.3em}"
    ".case{flex:1 1 var(--case);display:flex;gap:.35em}"
    ".case>svg{width:var(--picture,5.6em);height:var(--picture,5.6em)}"
    ".moves{font-weight:bold;font-size:1.15em;color:#1c3fb0;word-spacing:.1em}"
    ".moves i{font-weight:normal;font-size:.85em;color:#444;display:inline-block;margin-left:.3em}"
    "@media screen{body{padding:1em;width:auto;max-width:78em;font-size:15px!important}"
    ".case{flex-basis:17em}}"
    "@media screen and (max-width:600px){section{display:block;padding:1em 0}"
    ".goal{float:right;margin-left:.6em}.cases{clear:both}.lesson h2{display:block}}";

static void add_words(const sheet_writer *writer, const char *before, const char *words,
                      const char *after) {
    text_buffer_format(writer->html, "%s%s%s", before,
                       course_words(words, &writer->colours, &writer->names).text, after);
}

static void add_picture(const sheet_writer *writer, course_picture picture) {
    svg_write(writer->html, &picture.cube, &picture.style, writer->scheme);
}

static void add_points(text_buffer *html, const char *element, const diagram_point *points,
                       int count, const char *paint) {
    text_buffer_format(html, "<%s points=\"", element);
    for (int i = 0; i < count; i++) {
        text_buffer_format(html, "%s%d,%d", i > 0 ? " " : "", points[i].x, points[i].y);
    }
    text_buffer_format(html, "\" %s/>", paint);
}

static void add_turn(text_buffer *html, cube_move move) {
    const turn_icon icon = turn_icon_of(move);
    text_buffer_format(html, "<span><svg viewBox=\"0 0 %d %d\">", TURN_ICON_SIZE, TURN_ICON_SIZE);
    for (int i = 0; i < icon.layer_count; i++) {
        const diagram_box box = icon.layers[i].box;
        text_buffer_format(
            html, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"8\" fill=\"%s\"/>",
            box.corner.x, box.corner.y, box.extent.x, box.extent.y,
            icon.layers[i].turns ? "#1c3fb0" : "#c4c7d0");
    }
    add_points(
        html, "polyline", icon.shaft, icon.shaft_count,
        short_text_of("fill=\"none\" stroke=\"#fff\" stroke-width=\"%d\"", TURN_ICON_SHAFT).text);
    for (int i = 0; i < icon.head_count; i++) {
        add_points(html, "polygon", icon.heads[i], 3, "fill=\"#fff\"");
    }
    text_buffer_format(html, "</svg>%s</span>\n", text_move(move).text);
}

/* Its reader knows the 3x3, and needs only what is new. */
static void add_big_header(const sheet_writer *writer) {
    const course_lesson *turns = &writer->course->lessons[0];
    add_words(
        writer, "<p>",
        "Build the six centres and pair the edges, and the cube becomes a 3×3. In each "
        "lesson, use the <b>first picture that fits, words and all</b>, and go on until you "
        "have the goal. Your colours may differ from the picture's, and grey does not matter. "
        "An arrow runs from a piece to its gap. Between steps, turn the whole cube and any "
        "outer layer as you like until the edges are paired.",
        " ");
    for (int i = 0; i < turns->case_count; i++) {
        add_words(writer, "", turns->cases[i].rule, " ");
    }
    text_buffer_add_string(writer->html, "</p>\n<div class=\"turns\">\n");
    for (int i = 0; i < turns->case_count; i++) {
        const beginner_plan moves = beginner_moves_of(turns->cases[i].moves, writer->course->size);
        for (int made = 0; made < moves.length && turns->cases[i].moves != BEGINNER(TILTS);
             made++) {
            if (made == 0 || !move_equal(moves.moves[made], moves.moves[made - 1])) {
                add_turn(writer->html, moves.moves[made]);
            }
        }
    }
}

static void add_small_header(const sheet_writer *writer) {
    static const cube_face faces[] = {FACE_R, FACE_L, FACE_U, FACE_F, FACE_B};
    const int size = writer->course->size;
    add_words(writer, "<p>",
              "Do the lessons in order, with {bottom} at the bottom. In each, use the <b>first "
              "picture that fits, "
              "words and all</b>, and go on until you have the goal. Your side colours may "
              "differ from the picture's, and grey does not matter. A flat picture is the view "
              "from above, with the side nearest you at its lower edge. R, L, U, F and B are the "
              "right, left, top, front and back. <b>If a slip breaks finished work</b>, go back to "
              "the first goal that you no longer have.",
              " ");
    if (size == 2) {
        add_words(writer, "", "To start, tip the cube so that any {bottom} sticker is underneath.",
                  " ");
    }
    add_words(writer, "", writer->course->lessons[0].hold, "</p>\n<div class=\"turns\">\n");
    for (size_t i = 0; i < 2 * COUNT_OF(faces); i++) {
        add_turn(writer->html, move_face(size, faces[i / 2], i % 2 == 0 ? 1 : -1));
    }
    add_turn(writer->html, move_face(size, FACE_U, 2));
}

static void add_case(const sheet_writer *writer, int lesson, const course_case *shown) {
    text_buffer_add_string(writer->html, "<div class=\"case\">");
    add_picture(writer, course_case_thumbnail(writer->course, lesson, shown, &writer->colours));
    add_words(writer, "<div><h3>", shown->title, "</h3>");
    add_words(writer, "<p>", shown->rule, "</p>");
    text_buffer_format(writer->html, "<p class=\"moves\">%s<i> %s</i></p></div></div>\n",
                       shown->moves->notation,
                       shown->moves->name != NULL ? shown->moves->name : "");
}

static void add_borrowed(const sheet_writer *writer, int lesson, int number) {
    text_buffer_format(writer->html,
                       "<section><div class=\"lesson\"><h2>%d. %s</h2>Turn only the outer layers, "
                       "and follow the 3×3's sheet: each centre and each edge is now one piece.%s"
                       "</div></section>\n",
                       number, course_listed_title(writer->course, lesson),
                       writer->course->size % 2 == 0 ? " On the way, look for the two parities."
                                                     : "");
}

static void add_lesson(const sheet_writer *writer, int lesson, int number) {
    const course_lesson *written = &writer->course->lessons[lesson];
    text_buffer_add_string(writer->html, "<section><div class=\"goal\">");
    add_picture(writer, course_goal_picture(writer->course, lesson, &writer->colours));
    text_buffer_format(writer->html, "%s</div><div class=\"lesson\"><h2>%d. ",
                       written->is_underneath ? "Goal, from below" : "Goal", number);
    add_words(writer, "", written->title, "</h2>");
    add_words(writer, "", short_text_of("Goal: %s", written->goal).text, " ");
    add_words(writer, "", written->hold, " ");
    if (course_reduces(writer->course, lesson) == REDUCE_LAST_CENTRES) {
        text_buffer_add_string(writer->html,
                               "The pictures and the moves are those above.</div></section>\n");
        return;
    }
    text_buffer_format(writer->html, "<i>The %s:</i> ", written->algorithm->name);
    add_words(writer, "", written->tip, "\n<div class=\"cases\">\n");
    for (int i = 0; i < written->case_count; i++) {
        add_case(writer, lesson, &written->cases[i]);
    }
    text_buffer_add_string(writer->html, "</div></div></section>\n");
}

void summary_sheet_write(text_buffer *html, const cube_course *course, cube_scheme scheme) {
    static const char *const type_sizes[COURSE_MAX_SIZE + 1] = {
        [2] = "font-size:10pt;--case:40%",
        [3] = "font-size:7.4pt;--case:0",
        [4] = "font-size:8pt;--case:0;--picture:6.6em",
        [5] = "font-size:8.6pt;--case:40%;--picture:8.5em"};
    const int size = course->size;
    const sheet_writer writer = {
        html, course, scheme, scheme_names(scheme),
        course_solved_cube(size, (int)scheme_face_of(scheme, COLOUR_WHITE))};
    text_buffer_format(html,
                       "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
                       "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">"
                       "<title>How to solve the %d×%d cube</title>\n<style>%s</style></head>\n"
                       "<body style=\"%s\">\n<header><h1>How to solve the %d×%d cube</h1>\n",
                       size, size, STYLE, type_sizes[size], size, size);
    (size < BIG_CUBE_SIZE ? add_small_header : add_big_header)(&writer);
    text_buffer_add_string(html, "</div></header>\n");
    for (int lesson = 1, number = 1; course->lessons[lesson].kind == COURSE_STAGE;
         lesson = course_lesson_beside(course, lesson, 1)) {
        (course_borrowed_lesson(course, lesson) != 0 ? add_borrowed : add_lesson)(&writer, lesson,
                                                                                  number++);
    }
    text_buffer_add_string(html, "</body></html>\n");
}
