#include "viewer/ui/places/timer/scramble_view.h"

#include "core/text/move_words.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/spoken.h"

enum { LEAST_CROSSES = 220 }; /* wide, without the colours' names */

#define LINE_HEIGHT 1.4F    /* times the letters' size */
#define LEAST_LETTERS 15.0F /* of a big cube's scramble on a phone */

/* The room that a column needs, as a multiple of the letters' size. */
static float column_width(const cube_plan *scramble) {
    float width = 2;
    for (int i = 0; i < scramble->length; i++) {
        const move_depths depths = move_depths_of(scramble->moves[i]);
        if (move_kind_of(scramble->moves[i]) == MOVE_WIDE) {
            width = fmaxf(width, depths.last > 1 ? 3.45F : 2.8F);
        } else if (depths.first > 0 && scramble->moves[i].size >= BIG_CUBE_SIZE) {
            width = fmaxf(width, depths.last > depths.first ? 4.4F : 2.8F);
        }
    }
    return width;
}

/* As many as make the letters largest. */
static int rows_for_big_cube(draw_rect area, const cube_plan *scramble) {
    const float width = column_width(scramble);
    int best = 1;
    float largest = 0;
    for (int rows = 1; rows <= scramble->length; rows++) {
        const int columns = (scramble->length + rows - 1) / rows;
        const float size =
            fminf(area.width / (width * (float)columns), area.height / (LINE_HEIGHT * (float)rows));
        best = size > largest ? rows : best;
        largest = fmaxf(largest, size);
    }
    return best;
}

/* In even columns, which are easier to follow than a line. A long one is striped, and is read out a
 * row at a time, so that the eye and the ear keep their place. Returns the y under it. */
static float draw_scramble(ui_state *ui, draw_rect area, const cube_plan *scramble, int rows) {
    const bool is_big = timer_of(ui->view)->real.size >= BIG_CUBE_SIZE;
    const int most = is_big ? 0 : timer_of(ui->view)->real.size == 2 ? 12 : 22;
    const int count = scramble->length > 0 ? scramble->length : 1;
    const int columns = (count + rows - 1) / rows;
    const int most_columns = (most + rows - 1) / rows;
    const float pitch = area.width / (float)(columns > most_columns ? columns : most_columns);
    const float letters = column_width(scramble);
    const float size =
        floorf(fminf(fminf(pitch / letters, area.height / (LINE_HEIGHT * (float)rows)), 44));
    const float step = fminf(pitch, (letters + 0.2F) * size);
    const float left = rect_middle(area).x - step * (float)columns / 2;
    short_text words = {"Scramble:"};
    for (int i = 0; i < scramble->length; i++) {
        const int row = i / columns;
        const draw_rect line = {left, area.y + LINE_HEIGHT * size * (float)row,
                                step * (float)columns, LINE_HEIGHT * size};
        if (is_big && i % columns == 0 && row % 2 == 1) {
            canvas_box(&ui->canvas, line, 4, ui->theme.card);
        }
        const draw_point at = {left + (is_big ? 0.15F : 0.3F) * size + step * (float)(i % columns),
                               rect_middle(line).y};
        canvas_text(&ui->canvas, at, style_bold(size, ui->theme.text),
                    text_move(scramble->moves[i]).text);
        short_text_add(&words, "%s %s", (is_big ? i % columns : i) > 0 ? "," : "",
                       spoken_notation(scramble->moves[i]).text);
        if (is_big && ((i + 1) % columns == 0 || i + 1 == count)) {
            canvas_describe_as(&ui->canvas, line, ROLE_TEXT, words.text);
            words = short_text_of("Row %d:", row + 2);
        }
    }
    const draw_rect all = rect_row(area, area.y, LINE_HEIGHT * size * (float)rows);
    if (!is_big) {
        canvas_describe_as(&ui->canvas, all, ROLE_TEXT, words.text);
    }
    return rect_bottom(all);
}

void scramble_view_draw(ui_state *ui, draw_rect area) {
    const real_cube *real = &timer_of(ui->view)->real;
    const text_style muted =
        style_regular(ui->layout.compact && !ui->layout.phone ? 11 : TEXT_SMALL, ui->theme.muted);
    if (!real->scrambled) {
        widget_text(&ui->canvas, area, 0.5F, muted,
                    ui->view->shuffle->state == SCRAMBLE_FAILED ? "No scramble could be made"
                                                                : "Making a scramble…");
        return;
    }
    const float line = ui->layout.compact ? 16 : 24;
    area.height -= line;
    const int rows = real->size >= BIG_CUBE_SIZE ? rows_for_big_cube(area, &real->scramble)
                                                 : (area.width < 560 ? 3 : 2) - (real->size == 2);
    const float bottom = draw_scramble(ui, area, &real->scramble, rows);
    const game_timer *timer = timer_of(ui->view);
    const size_t waiting = scrambles_waiting(&timer->scrambles[timer_mode_in_use(timer)]);
    short_text hold = short_text_of("Mix it with %s on top, %s in front",
                                    ui->palette.names.of[FACE_U], ui->palette.names.of[FACE_F]);
    if (waiting > 0) {
        short_text_add(&hold, " · %zu more", waiting);
    }
    widget_text(&ui->canvas, rect_row(area, bottom, line), 0.5F, muted, hold.text);
}

/* It goes by the usual scramble of the size, so that the pad stays put from one to the next. */
float scramble_view_height(const ui_state *ui, float width) {
    const int size = timer_of(ui->view)->real.size;
    if (size < BIG_CUBE_SIZE) {
        return fminf(16 + 0.265F * width, 120);
    }
    const float moves = size == 4 ? 48 : 20 * (float)(size - 2);
    const float letters = fminf(LEAST_LETTERS, width / 25);
    const float columns = floorf(width / (letters * (size < 6 ? 2.8F : 3.45F)));
    return 24 + LINE_HEIGHT * letters * ceilf(moves / columns);
}

void scramble_view_net(ui_state *ui, draw_rect area) {
    const game_timer *timer = timer_of(ui->view);
    if (timer->review.has_crosses && timer_stage_has_crosses(ui) &&
        (ui->view->notices->count == 0 || area.height >= CROSSES_HEIGHT)) {
        const draw_rect left = rect_column(area, area.x, fmaxf(area.width / 2, LEAST_CROSSES));
        ui_card card = card_without_edges(
            &ui->canvas, rect_centred(left, fminf(left.width, CROSSES_WIDTH), CROSSES_HEIGHT));
        timer_crosses(ui, &card);
        area = rect_column(area, rect_right(left), area.width - left.width);
    }
    if (timer->real.scrambled) {
        net_draw(ui, area, &(cube_look){.cube = timer->real.cube},
                 (net_options){.outlines_front = true});
    }
}
