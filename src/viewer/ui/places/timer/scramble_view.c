#include "viewer/ui/places/timer/scramble_view.h"

#include "core/text/move_words.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/spoken.h"

enum { LEAST_CROSSES = 220 }; /* wide, without the colours' names */

static bool has_wide_turn(const cube_plan *scramble) {
    bool found = false;
    for (int i = 0; i < scramble->length; i++) {
        found |= move_kind_of(scramble->moves[i]) == MOVE_WIDE;
    }
    return found;
}

/* In even columns, which are easier to follow than a line. Returns the y under it. */
static float draw_scramble(ui_state *ui, draw_rect area, const cube_plan *scramble, int rows) {
    const int most = timer_of(ui->view)->real.size == 2 ? 12 : 22;
    const int count = scramble->length > 0 ? scramble->length : 1;
    const int columns = (count + rows - 1) / rows;
    const int most_columns = (most + rows - 1) / rows;
    const float pitch = area.width / (float)(columns > most_columns ? columns : most_columns);
    const float letters = has_wide_turn(scramble) ? 2.8F : 2; /* that a column has room for */
    const float size =
        floorf(fminf(fminf(pitch / letters, area.height / (1.4F * (float)rows)), 44));
    const float step = fminf(pitch, (letters + 0.2F) * size);
    const float left = rect_middle(area).x - step * (float)columns / 2 + 0.3F * size;
    short_text words = {"Scramble:"};
    for (int i = 0; i < scramble->length; i++) {
        const int row = i / columns;
        const draw_point at = {left + step * (float)(i % columns),
                               area.y + 1.4F * size * ((float)row + 0.5F)};
        canvas_text(&ui->canvas, at, style_bold(size, ui->theme.text),
                    text_move(scramble->moves[i]).text);
        short_text_add(&words, "%s %s", i > 0 ? "," : "", spoken_notation(scramble->moves[i]).text);
    }
    canvas_describe_as(&ui->canvas, rect_row(area, area.y, 1.4F * size * (float)rows), ROLE_TEXT,
                       words.text);
    return area.y + 1.4F * size * (float)rows;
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
    const int rows = (area.width < 560 ? 3 : 2) - (real->size == 2);
    area.height -= line;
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

float scramble_view_height(float width) {
    return fminf(16 + 0.265F * width, 120);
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
