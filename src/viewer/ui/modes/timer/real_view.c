/* The timer for a real cube: the scramble, the clock and the net take the game's cube's place. */
#include "viewer/ui/modes/timer/timer_views.h"

#include "core/base/array.h"
#include "core/text/move_words.h"
#include "viewer/ui/panels/net.h"

#include <stdio.h>

/* In even columns, which are easier to keep one's place in than a line. Returns the y under it. */
static float draw_scramble(ui_state *ui, draw_rect area, const cube_plan *scramble, int rows) {
    const int most = ui->game->timer.real.size == 2 ? 12 : 22;
    const int count = scramble->length > 0 ? scramble->length : 1;
    const int columns = (count + rows - 1) / rows;
    const int most_columns = (most + rows - 1) / rows;
    const float pitch = area.width / (float)(columns > most_columns ? columns : most_columns);
    const float size = floorf(fminf(fminf(pitch / 2, area.height / (1.4F * (float)rows)), 44));
    const float step = fminf(pitch, 2.2F * size);
    const float left = rect_middle(area).x - step * (float)columns / 2 + 0.3F * size;
    for (int i = 0; i < scramble->length; i++) {
        const int row = i / columns;
        const draw_point at = {left + step * (float)(i % columns),
                               area.y + 1.4F * size * ((float)row + 0.5F)};
        canvas_text(ui, at, bold(size, ui->theme.text), text_move(scramble->moves[i]).text);
    }
    return area.y + 1.4F * size * (float)rows;
}

static void scramble_block(ui_state *ui, draw_rect area) {
    const game_state *game = ui->game;
    const real_cube *real = &game->timer.real;
    const text_style quiet = regular(ui->layout.compact ? 11 : TEXT_SMALL, ui->theme.muted);
    if (!real->scrambled) {
        canvas_label(ui, area, 0.5F, quiet,
                     game->shuffle.state == SCRAMBLE_FAILED ? "No scramble could be made"
                                                            : "Making a scramble…");
        return;
    }
    const float line = ui->layout.compact ? 16 : 24;
    const int rows = (area.width < 560 ? 3 : 2) - (real->size == 2);
    area.height -= line;
    const float bottom = draw_scramble(ui, area, &real->scramble, rows);
    char hold[96];
    snprintf(hold, sizeof hold, "%s on top, %s in front", ui->palette.names.of[FACE_U],
             ui->palette.names.of[FACE_F]);
    canvas_label(ui, (draw_rect){area.x, bottom, area.width, line}, 0.5F, quiet, hold);
}

static void prompt(ui_state *ui, draw_rect row) {
    const game_timer *timer = &ui->game->timer;
    if (timer->attempt.phase == ATTEMPT_RUNNING) {
        key_prompt(ui, row, "Press", "any key", "to stop");
    } else if (real_is_set(&timer->real, ui->game->now)) {
        key_prompt(ui, row, "Let go of", "Space", "to start");
    } else if (timer->attempt.phase == ATTEMPT_NONE && game_setting(ui->game, SETTING_INSPECTION)) {
        key_prompt(ui, row, "Press", "Space", "to inspect");
    } else {
        key_prompt(ui, row, "Hold", "Space", "until it is green");
    }
}

static draw_rect stage(ui_state *ui, draw_rect rect) {
    const game_timer *timer = &ui->game->timer;
    const real_cube *real = &timer->real;
    const float size = floorf(fminf(fminf(0.2F * rect.height, 0.22F * rect.width), 150));
    const float line = ui->layout.compact ? 20 : 30;
    const float top_height = 0.31F * rect.height;
    const draw_rect clock = {rect.x, rect.y + top_height, rect.width, size};
    clock_face(ui, clock, size);

    const draw_rect row = {rect.x, rect_bottom(clock), rect.width, line};
    draw_colour ink;
    const timer_words news = clock_news(ui, &ink);
    if (news.text[0] != '\0' && !real->holding) {
        canvas_label(ui, row, 0.5F, bold(ui->layout.compact ? 12 : TEXT_LARGE, ink), news.text);
    } else {
        prompt(ui, row);
    }

    /* From the start on, there is only the clock to look at. */
    if (!attempt_is_under_way(&timer->attempt) && !real_is_set(real, ui->game->now)) {
        const float margin = 0.025F * rect.height;
        scramble_block(ui, (draw_rect){rect.x, rect.y + margin, rect.width, top_height - margin});
        const draw_rect under = {rect.x, rect_bottom(row), rect.width,
                                 rect_bottom(rect) - rect_bottom(row)};
        if (real->scrambled) {
            net_draw(ui, rect_inset(under, margin), &(cube_look){.cube = real->cube},
                     (net_options){.outlines_front = true});
        }
    }
    return (draw_rect){0};
}

/* Takes its room from the right of `row`. */
static void place_right(ui_state *ui, draw_rect *row, button_spec spec, const char *key) {
    if (!ui->layout.compact) {
        snprintf(spec.key.text, sizeof spec.key.text, "%s", key);
    }
    const float width = button_width(ui, &spec);
    button(ui, (draw_rect){rect_right(*row) - width, row->y, width, row->height}, &spec);
    row->width -= width + 6;
}

static button_spec penalty_button(const ui_state *ui, const char *label, solve_penalty penalty,
                                  timer_action action) {
    const solve_record *chosen = &ui->game->timer.sheet.chosen;
    button_spec spec = timer_button(ui, label, action, (int32_t)chosen->order);
    spec.look = chosen->penalty == penalty ? BUTTON_PRIMARY : BUTTON_ON_CARD;
    return spec;
}

static void bar(ui_state *ui, draw_rect rect) {
    static const char *const sizes[] = {"2x2", "3x3"};
    const game_timer *timer = &ui->game->timer;
    card_ground(ui, rect);
    draw_rect row = rect_centred(rect, rect.width - 2 * ui->layout.padding, button_height(ui));
    const float width = ui->layout.compact ? 92 : 112;
    segmented(ui, (draw_rect){row.x, row.y, width, row.height}, sizes, COUNT_OF(sizes),
              timer->real.size - CUBE_MIN_SIZE, command_with(COMMAND_MODE, TIMER_REAL_SIZE, 0));
    button_spec next = button_for(ui, COMMAND_SHUFFLE, BUTTON_ON_CARD);
    next.label = "Next Scramble";
    next.key.text[0] = '\0';
    button(ui, (draw_rect){row.x + width + 8, row.y, button_width(ui, &next), row.height}, &next);

    const timer_sheet *sheet = &timer->sheet;
    if (sheet->chosen.id == 0) {
        if (sheet->deleted_count > 0) {
            place_right(ui, &row, timer_button(ui, "Undo Delete", TIMER_UNDELETE, 0), "Ctrl+Z");
        }
        return;
    }
    place_right(ui, &row, timer_button(ui, "Delete", TIMER_DELETE, (int32_t)sheet->chosen.order),
                row.width > 800 ? "Ctrl+Delete" : "");
    place_right(ui, &row, penalty_button(ui, "DNF", PENALTY_DNF, TIMER_DNF), "Ctrl+3");
    place_right(ui, &row, penalty_button(ui, "+2", PENALTY_PLUS_TWO, TIMER_PLUS_TWO), "Ctrl+2");
    place_right(ui, &row, penalty_button(ui, "OK", PENALTY_NONE, TIMER_NO_PENALTY), "Ctrl+1");
}

const mode_view real_timer_view = {.mode = &real_timer_mode,
                                   .cards = timer_cards,
                                   .bar = bar,
                                   .stage = stage,
                                   .hides_cutout = true};
