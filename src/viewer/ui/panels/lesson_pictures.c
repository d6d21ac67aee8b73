#include "viewer/ui/panels/lesson_pictures.h"

#include "core/cube/orbits.h"
#include "core/teach/beginner_moves.h"
#include "core/teach/turn_icon.h"
#include "core/text/move_words.h"
#include "viewer/ui/diagram_widget.h"
#include "viewer/ui/spoken.h"

#include <ctype.h>
#include <string.h>

enum { BOX_PADDING = 8, GRID_GAP = 6, LEAST_CELL = 60, MOST_PICTURE = 78, LINE = 15 };
enum { MOST_MOVE_PITCH = 46, LEAST_MOVE_PITCH = 26, LEAST_WIDE_PITCH = 34, PART_GAP = 10 };

short_text lesson_pictures_words(const ui_state *ui, const pictured_lesson *shown,
                                 const char *words) {
    return course_words(words, &shown->colours, &ui->palette.names);
}

void lesson_pictures_heading(ui_state *ui, ui_card *card, const char *text) {
    short_text capitals = short_text_of("%s", text);
    for (char *letter = capitals.text; *letter != '\0'; letter++) {
        *letter = (char)toupper((unsigned char)*letter);
    }
    card_space(card);
    widget_heading(&ui->canvas, card_row(card, 14), capitals.text);
    card->next.y += 5;
}

/* A phone's words lie on the background, which has the colour of an inset. */
static void draw_box(ui_state *ui, draw_rect rect) {
    canvas_box(&ui->canvas, rect, BUTTON_RADIUS, ui->theme.inset);
    if (ui->layout.phone) {
        canvas_outline(&ui->canvas, rect, BUTTON_RADIUS, 1, colour_faded(ui->theme.line, 0.6F));
    }
}

static void draw_picture(ui_state *ui, draw_rect square, const course_picture *drawn) {
    diagram_draw(ui, square, &drawn->cube, &drawn->style, (sticker_set){0});
    if (drawn->is_of_front) { /* as every other flat picture is of the top */
        const draw_rect tag = rect_centred(rect_row(square, rect_bottom(square) - 14, 14), 38, 14);
        canvas_box(&ui->canvas, tag, 4, ui->theme.inset);
        canvas_label(&ui->canvas, tag, 0.5F, style_bold(11, ui->theme.muted), "front");
    }
}

/* `title` and `moves` may be empty. */
static draw_rect captioned(ui_state *ui, ui_card *card, const course_picture *drawn, float size,
                           const char *title, const char *text, const char *moves) {
    ui_canvas *canvas = &ui->canvas;
    const text_style style = style_regular(
        ui->layout.compact || title[0] != '\0' ? TEXT_SMALL : TEXT_BODY, ui->theme.text);
    const float indent = size + 2 * BOX_PADDING + 2;
    const float width = card->next.width - indent - BOX_PADDING;
    const float title_height = title[0] != '\0' ? 20 : 0;
    const text_style letters = style_bold(TEXT_BODY, ui->theme.accent_text);
    const float moves_height =
        moves[0] != '\0' ? fmaxf(canvas_paragraph_height(canvas, width, letters, moves), 20) : 0;
    const float height =
        title_height + canvas_paragraph_height(canvas, width, style, text) + moves_height;
    const draw_rect box = card_row(card, fmaxf(size, height) + 2 * BOX_PADDING);
    draw_box(ui, box);
    draw_picture(ui, rect_centred(rect_column(box, box.x + BOX_PADDING, size), size, size), drawn);
    const draw_rect words = {box.x + indent, rect_middle(box).y - height / 2, width, title_height};
    widget_text(canvas, words, 0, style_bold(TEXT_BODY, ui->theme.text), title);
    const float bottom =
        widget_paragraph(canvas, rect_row(words, rect_bottom(words), 0), style, text);
    if (moves[0] != '\0') {
        widget_paragraph(canvas, rect_row(words, bottom, 0), letters, moves);
    }
    return box;
}

draw_rect lesson_pictures_goal(ui_state *ui, ui_card *card, const pictured_lesson *shown,
                               float size) {
    const course_picture drawn = course_goal_picture(shown->course, shown->lesson, &shown->colours);
    const short_text goal = short_text_of("Goal: %s", pictured_written(shown)->goal);
    return captioned(ui, card, &drawn, size, "", lesson_pictures_words(ui, shown, goal.text).text,
                     "");
}

draw_rect lesson_pictures_case(ui_state *ui, ui_card *card, const pictured_lesson *shown,
                               const course_case *found, float size, bool shows_moves) {
    const course_picture drawn =
        course_case_thumbnail(shown->course, shown->lesson, found, &shown->colours);
    if (shown->course->size >= BIG_CUBE_SIZE &&
        found->told.moves != NULL) { /* its stickers are small */
        size = fmaxf(size, MOST_PICTURE);
    }
    return captioned(ui, card, &drawn, size, lesson_pictures_words(ui, shown, found->title).text,
                     lesson_pictures_words(ui, shown, found->rule).text,
                     shows_moves ? found->moves->notation : "");
}

/* ---- The cases side by side ---- */

/* Breaks the text at spaces into centred lines. Returns the y under them. */
static float centred_lines(ui_state *ui, draw_rect area, text_style style, const char *text) {
    for (; *text != '\0'; area.y += LINE) {
        size_t length = strcspn(text, " ");
        while (text[length] == ' ') {
            const size_t longer = length + 1 + strcspn(text + length + 1, " ");
            if (canvas_width_of(&ui->canvas, style, text, longer) > area.width) {
                break;
            }
            length = longer;
        }
        canvas_label(&ui->canvas, rect_row(area, area.y, LINE), 0.5F, style,
                     short_text_of("%.*s", (int)length, text).text);
        text += length + (text[length] == ' ');
    }
    return area.y;
}

float lesson_pictures_thumbnail(ui_state *ui, draw_rect cell, const course_picture *drawn,
                                const char *words) {
    const float size = fminf(cell.width, MOST_PICTURE);
    const draw_rect square = rect_centred(rect_row(cell, cell.y, size), size, size);
    draw_picture(ui, square, drawn);
    canvas_describe_as(&ui->canvas, square, ROLE_IMAGE, words);
    return centred_lines(ui, rect_row(cell, rect_bottom(square) + 2, 0),
                         style_regular(12, ui->theme.muted), words);
}

/* Returns the y under it. */
static float draw_cell(ui_state *ui, draw_rect cell, const pictured_lesson *shown,
                       const case_grid *grid, int number) {
    const course_case *each = &grid->cases[number];
    const bool is_drawn = each->picture.stickers != NULL;
    const float size = fminf(cell.width - BOX_PADDING, is_drawn ? MOST_PICTURE : 26);
    const draw_rect square = rect_centred(rect_row(cell, cell.y + BOX_PADDING, size), size, size);
    if (is_drawn) {
        const course_picture drawn =
            course_case_thumbnail(shown->course, shown->lesson, each, &shown->colours);
        draw_picture(ui, square, &drawn);
    } else {
        lesson_pictures_turn(ui, square,
                             beginner_moves_of(each->moves, shown->course->size).moves[0], false);
    }
    draw_rect words = {cell.x + 3, rect_bottom(square) + 4, cell.width - 6, 0};
    words.y = centred_lines(ui, words, style_bold(12, ui->theme.text),
                            lesson_pictures_words(ui, shown, each->title).text);
    if (grid->shows_moves && each->moves != NULL) {
        words.y = centred_lines(ui, words, style_regular(12, ui->theme.accent_text),
                                each->moves->notation);
    }
    const draw_rect mark = {rect_right(cell) - 19, cell.y + 3, 16, 16};
    if ((grid->learnt >> number & 1) != 0) {
        canvas_box(&ui->canvas, mark, 8, ui->theme.good_fill);
        widget_icon(&ui->canvas, rect_middle(mark), ICON_TICK, ui->theme.good);
    } else if ((grid->owed >> number & 1) != 0) {
        canvas_box(&ui->canvas, mark, 8, ui->theme.bad_fill);
        canvas_label(&ui->canvas, mark, 0.5F, style_bold(11, ui->theme.bad), "!");
    }
    return words.y + BOX_PADDING - 2;
}

static void draw_cell_frame(ui_state *ui, draw_rect cell, const pictured_lesson *shown,
                            const case_grid *grid, int number) {
    const course_case *each = &grid->cases[number];
    short_text label = short_text_of("%s%s", lesson_pictures_words(ui, shown, each->title).text,
                                     (grid->learnt >> number & 1) != 0 ? ", learnt"
                                     : (grid->owed >> number & 1) != 0 ? ", to try again"
                                                                       : "");
    if (grid->shows_moves) {
        short_text_add(&label, ". %s %s", lesson_pictures_words(ui, shown, each->rule).text,
                       each->moves->notation);
    }
    ui_element element = {.role = ROLE_RADIO,
                          .label = label.text,
                          .chosen = number == grid->chosen,
                          .action = grid->action};
    element.action.value = number;
    if (canvas_control(&ui->canvas, cell, element) != CONTROL_IDLE || element.chosen) {
        canvas_outline(&ui->canvas, cell, BUTTON_RADIUS, 2,
                       element.chosen ? ui->theme.accent : ui->theme.faint);
    }
}

void lesson_pictures_grid(ui_state *ui, ui_card *card, const pictured_lesson *shown,
                          const case_grid *grid) {
    const float room = card->next.width + GRID_GAP;
    const int columns = room / (float)grid->count >= LEAST_CELL + GRID_GAP ? grid->count : 2;
    const float pitch = room / (float)columns;
    for (int first = 0; first < grid->count; first += columns) {
        const int end = first + columns < grid->count ? first + columns : grid->count;
        card->next.y += first > 0 ? GRID_GAP : 0;
        draw_rect cell = {card->next.x, card->next.y, pitch - GRID_GAP, 0};
        const canvas_mark mark = canvas_save(&ui->canvas);
        for (int i = first; i < end; i++) {
            cell.height = fmaxf(cell.height, draw_cell(ui, cell, shown, grid, i) - cell.y);
        }
        canvas_restore(&ui->canvas, mark);
        for (int i = first; i < end; i++, cell.x += pitch) {
            draw_box(ui, cell);
            draw_cell_frame(ui, cell, shown, grid, i);
            draw_cell(ui, cell, shown, grid, i);
        }
        card->next.y += cell.height;
    }
}

void lesson_pictures_list(ui_state *ui, ui_card *card, const pictured_lesson *shown,
                          const case_grid *grid) {
    for (int i = 0; i < grid->count; i++, card->next.y += 4) {
        const draw_rect box =
            lesson_pictures_case(ui, card, shown, &grid->cases[i], 72, grid->shows_moves);
        draw_cell_frame(ui, box, shown, grid, i);
    }
}

/* ---- Moves ---- */

static draw_point icon_point(draw_rect rect, diagram_point point) {
    return (draw_point){rect.x + (float)point.x * rect.width / TURN_ICON_SIZE,
                        rect.y + (float)point.y * rect.width / TURN_ICON_SIZE};
}

void lesson_pictures_turn(ui_state *ui, draw_rect rect, cube_move move, bool is_faint) {
    const turn_icon icon = turn_icon_of(move);
    const float scale = rect.width / TURN_ICON_SIZE;
    for (int i = 0; i < icon.layer_count; i++) {
        const diagram_box box = icon.layers[i].box;
        const draw_point corner = icon_point(rect, box.corner);
        canvas_box(&ui->canvas,
                   (draw_rect){corner.x, corner.y, (float)box.extent.x * scale,
                               (float)box.extent.y * scale},
                   8 * scale,
                   !icon.layers[i].turns ? ui->theme.line
                   : is_faint            ? ui->theme.faint
                                         : ui->theme.accent);
    }
    for (int i = 1; i < icon.shaft_count; i++) {
        canvas_line(&ui->canvas, icon_point(rect, icon.shaft[i - 1]),
                    icon_point(rect, icon.shaft[i]), TURN_ICON_SHAFT * scale, ui->theme.on_accent);
    }
    for (int i = 0; i < icon.head_count; i++) {
        canvas_triangle(&ui->canvas, icon_point(rect, icon.heads[i][0]),
                        icon_point(rect, icon.heads[i][1]), icon_point(rect, icon.heads[i][2]),
                        ui->theme.on_accent);
    }
}

/* They have no boxes, which would make them look like the buttons that turn the cube. */
draw_rect lesson_pictures_moves(ui_state *ui, ui_card *card, const cube_move *moves, int count,
                                int current, const teach_algorithm *algorithm) {
    const char *name = algorithm != NULL ? algorithm->name : NULL;
    draw_rect marked = {0};
    if (count == 0) {
        return marked;
    }
    const float most = ui->layout.compact ? MOST_MOVE_PITCH - 8 : MOST_MOVE_PITCH;
    float least = LEAST_MOVE_PITCH;
    for (int i = 0; i < count; i++) {
        least = strlen(text_move(moves[i]).text) > 2 ? LEAST_WIDE_PITCH : least;
    }
    float room = card->next.width;
    for (int i = 1; i < count; i++) {
        room -= beginner_part_from(algorithm, i) > 0 ? PART_GAP : 0;
    }
    const float pitch = floorf(fminf(fmaxf(room / (float)count, least), most));
    const float top = card->next.y;
    short_text words = short_text_of("%s:", name != NULL ? name : "The moves");
    draw_rect chip = rect_column(card_row(card, pitch + 17), card->next.x, pitch);
    for (int i = 0; i < count; i++, chip.x += pitch) {
        /* A line breaks between parts if it can, and a rule stands between those in one line. */
        const int part = i > 0 ? beginner_part_from(algorithm, i) : 0;
        chip.x += part > 0 ? PART_GAP : 0;
        if (chip.x + pitch * fmaxf((float)part, 1) > rect_right(card->next) + 1) {
            chip = rect_column(card_row(card, chip.height), card->next.x, pitch);
        } else if (part > 0) {
            canvas_box(&ui->canvas,
                       (draw_rect){chip.x - PART_GAP / 2.0F, chip.y + 4, 1, chip.height - 6}, 0,
                       ui->theme.faint);
        }
        if (i == current) {
            marked = chip;
            canvas_box(&ui->canvas, rect_row(chip, rect_bottom(chip) - 2, 3), 1.5F,
                       ui->theme.accent);
        }
        lesson_pictures_turn(ui, rect_inset(rect_row(chip, chip.y, pitch), pitch > 32 ? 6 : 4),
                             moves[i], i < current);
        canvas_label(&ui->canvas, rect_row(chip, chip.y + pitch - 2, 17), 0.5F,
                     style_bold(TEXT_BODY, i < current    ? ui->theme.faint
                                           : i == current ? ui->theme.accent_text
                                                          : ui->theme.text),
                     text_move(moves[i]).text);
        short_text_add(&words, "%s %s", i > 0 ? "," : "", spoken_notation(moves[i]).text);
    }
    canvas_describe_as(&ui->canvas, rect_row(card->next, top, card->next.y - top), ROLE_TEXT,
                       words.text);
    return marked;
}
