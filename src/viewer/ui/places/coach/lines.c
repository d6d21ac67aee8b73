/* The lines of the chosen step: as moves, and as a second cube beside the large one. */
#include "core/teach/cfop/own_algorithms.h"
#include "core/teach/review/review_words.h"
#include "core/text/move_words.h"
#include "viewer/ui/diagram_widget.h"
#include "viewer/ui/places/coach/parts.h"

#define SECOND_CUBE_SHARE 0.3F /* of the stage's width */
#define CUBE_SHAPE 1.1F        /* the height that the large cube can use, for its width */

enum {
    CHIP_HEIGHT = 22,
    CHIP_PADDING = 3,
    MOST_CHIPS = 48,
    CAPTION_HEIGHT = 18,
    LINE_BUTTON_SIZE = 34
};
enum { MIN_STAGE_FOR_CAPTIONS = 120 };

static const review_part *chosen_step(const shown_solve *shown) {
    return &shown->solve.review.steps[shown->replay.step];
}

static const review_line *line_of(const shown_solve *shown, replay_line line) {
    return coached_line(&shown->solve, shown->replay.step, line);
}

static const char *line_name(const ui_state *ui, replay_line line) {
    const shown_solve *shown = &coach_of(ui->view)->shown;
    if (line != LINE_TAUGHT) {
        return line == LINE_SHORTEST            ? "Shortest"
               : shown->source == SHOWN_SESSION ? "Yours"
                                                : "Played";
    }
    return chosen_step(shown)->kind == PART_PAIR ? "Easier"
           : own_algorithms_has(ui->view->algorithms,
                                case_of_index(line_of(shown, line)->case_index))
               ? "Your algorithm"
               : "Algorithm";
}

static short_text line_turns(const shown_solve *shown, replay_line line) {
    line_progress all = replay_progress(&shown->replay, &shown->solve, line);
    all.made = all.count;
    const int turns = line_turns_made(all);
    return short_text_of("%d turn%s", turns, turns == 1 ? "" : "s");
}

static short_text line_title(const ui_state *ui, replay_line line) {
    return short_text_of("%s · %s", line_name(ui, line),
                         line_turns(&coach_of(ui->view)->shown, line).text);
}

static bool has_slice(line_progress line) {
    bool has = false;
    for (int i = 0; i < line.count; i++) {
        has |= move_kind_of(line.moves[i]) == MOVE_SLICE;
    }
    return has;
}

/* ---- As moves ---- */

/* A very long step shows the page of its moves that the replay is in. Returns the y under them. */
static float draw_moves(ui_state *ui, draw_rect area, line_progress line, short_text *spoken) {
    const int first = (line.made > 0 ? line.made - 1 : 0) / MOST_CHIPS * MOST_CHIPS;
    const int end = first + MOST_CHIPS < line.count ? first + MOST_CHIPS : line.count;
    draw_rect chip = {area.x - CHIP_PADDING, area.y, 0, CHIP_HEIGHT};
    for (int i = 0, length = 1; i < line.count && i <= end; i += length) {
        length = line_turn_length(line, i);
        if (i + length <= first) {
            continue;
        }
        const move_name name =
            i == end ? (move_name){"›"}
                     : text_algorithm_move(length == 2 ? move_with_turns(line.moves[i], 2)
                                                       : line.moves[i]);
        const bool is_latest = line.made > i && line.made <= i + length;
        const text_style style = style_bold(TEXT_BODY, is_latest       ? ui->theme.on_accent
                                                       : line.made > i ? ui->theme.muted
                                                                       : ui->theme.text);
        chip.x += chip.width;
        chip.width = canvas_width(&ui->canvas, style, name.text) + 2 * CHIP_PADDING + 1;
        if (rect_right(chip) > rect_right(area)) {
            chip = (draw_rect){area.x - CHIP_PADDING, rect_bottom(chip), chip.width, CHIP_HEIGHT};
        }
        if (is_latest) {
            canvas_box(&ui->canvas, chip, 5, ui->theme.accent);
        }
        canvas_label(&ui->canvas, chip, 0.5F, style, name.text);
        short_text_add(spoken, " %s", name.text);
    }
    return rect_bottom(chip);
}

static void draw_line(ui_state *ui, ui_card *card, replay_line line) {
    static const char *const labels[LINE_COUNT] = {"Play this step", "Play the shortest line",
                                                   "Play the algorithm"};
    const shown_solve *shown = &coach_of(ui->view)->shown;
    const float size = ui->canvas.finger ? FINGER_SIZE : LINE_BUTTON_SIZE;
    card_space(card);
    const draw_rect top = rect_row(card->next, card->next.y, size);
    const draw_rect button = rect_column(top, top.x, size);
    button_spec play = {.action = place_action(COACH_PLAY_LINE, (int)line),
                        .label = labels[line],
                        .key = {"abc"[line]},
                        .look = BUTTON_ON_CARD};
    if (widget_icon_button(&ui->canvas, button, ICON_PLAY, &play) == CONTROL_HOVERED) {
        widget_set_tip(&ui->canvas, button, &play);
    }
    draw_rect row = top;
    if (line == LINE_TAUGHT) {
        const case_label name = case_label_of(case_of_index(line_of(shown, line)->case_index));
        const short_text drill = short_text_of("Drill %s", name.text);
        widget_button_at_right(&ui->canvas, &row,
                               &(button_spec){place_action(COACH_DRILL_CASE, 0), "Drill", "p",
                                              .look = BUTTON_ON_CARD, .spoken = drill.text},
                               4);
    }
    const draw_rect words = {row.x + size + 10, row.y, row.width - size - 10, 14};
    const line_progress progress = replay_progress(&shown->replay, &shown->solve, line);
    short_text spoken = line_title(ui, line);
    short_text_add(&spoken, "%s", has_slice(progress) ? ", a slice as 2" : "");
    canvas_label(
        &ui->canvas, words, 0,
        style_regular(12, line == shown->replay.line ? ui->theme.accent_text : ui->theme.muted),
        spoken.text);
    const float bottom = draw_moves(ui, rect_row(words, words.y + 15, 0), progress, &spoken);
    const draw_rect all = card_row(card, fmaxf(bottom - top.y, size));
    canvas_describe_as(&ui->canvas, rect_column(all, words.x, words.width), ROLE_TEXT, spoken.text);
}

void coach_lines(ui_state *ui, ui_card *card) {
    const shown_solve *shown = &coach_of(ui->view)->shown;
    const review_part *step = chosen_step(shown);
    const bool can_be_searched =
        step->reached && (step->kind == PART_CROSS || step->kind == PART_PAIR);
    if (step->first == step->end) {
        card_space(card);
        card_note(card, step->reached ? "This step took no moves." : "The solve did not get here.");
        return;
    }
    draw_line(ui, card, LINE_OWN);
    if (step->fewest > 0) {
        draw_line(ui, card, LINE_SHORTEST);
    } else if (can_be_searched) {
        card_space(card);
        card_note(card, shown->is_searching ? "Finding the shortest…"
                                            : "The shortest way to so many pairs was not found.");
    }
    if (line_of(shown, LINE_TAUGHT)->count > 0) {
        draw_line(ui, card, LINE_TAUGHT);
    }
}

/* ---- As cubes ---- */

static void draw_caption(ui_state *ui, draw_rect rect, const char *title, const char *doing) {
    canvas_label(&ui->canvas, rect_row(rect, rect.y, CAPTION_HEIGHT), 0.5F,
                 style_bold(TEXT_SMALL, ui->theme.text), title);
    canvas_label(&ui->canvas, rect_row(rect, rect.y + CAPTION_HEIGHT, CAPTION_HEIGHT), 0.5F,
                 style_regular(TEXT_SMALL, ui->theme.muted), doing);
}

/* The step, and why the cube stands still if it does. */
static short_text what_goes_on(const shown_solve *shown) {
    const solve_replay *replay = &shown->replay;
    const solve_review *review = &shown->solve.review;
    const review_part *step = chosen_step(shown);
    short_text words = review_step_title(review, replay->step);
    if (replay->line != LINE_OWN || !review->timed || replay->made >= step->end) {
        return words;
    }
    const int32_t last_ms = replay->made > 0 ? shown->solve.times_ms[replay->made - 1] : 0;
    if (last_ms < step->start_ms + step->recognition_ms) {
        short_text_add(&words, " · recognising, %.1f s", step->recognition_ms / 1e3);
    } else if (shown->solve.times_ms[replay->made] - last_ms >= review->pause_ms) {
        short_text_add(&words, " · pause, %.1f s",
                       (shown->solve.times_ms[replay->made] - last_ms) / 1e3);
    }
    return words;
}

static void draw_second_cube(ui_state *ui, draw_rect column) {
    const shown_solve *shown = &coach_of(ui->view)->shown;
    const replay_line line = shown->replay.line == LINE_OWN
                                 ? coached_better_line(&shown->solve, shown->replay.step)
                                 : LINE_OWN;
    const line_progress progress = replay_progress(&shown->replay, &shown->solve, line);
    diagram_style style = {.view = RUBIK_VIEW_3D};
    const cube_state cube = replay_cube(&shown->replay, &shown->solve, line, &style.coloured);
    style.from_below = chosen_step(shown)->kind == PART_CROSS;
    const float size = fminf(column.width, column.height - 2 * CAPTION_HEIGHT);
    const draw_rect all = rect_centred(column, column.width, size + 2 * CAPTION_HEIGHT);
    diagram_draw(ui, rect_row(all, all.y, size), &cube, &style, (sticker_set){0});
    const bool is_under_way = progress.made > 0 && progress.made < progress.count;
    draw_caption(ui, rect_row(all, all.y + size, 0), line_name(ui, line),
                 is_under_way        ? text_algorithm_move(progress.moves[progress.made - 1]).text
                 : progress.made > 0 ? "done"
                                     : line_turns(shown, line).text);
    canvas_button(&ui->canvas, all, place_action(COACH_PLAY_LINE, (int)line),
                  "Play the other line on the large cube");
}

draw_rect coach_stage(ui_state *ui, draw_rect stage) {
    const shown_solve *shown = &coach_of(ui->view)->shown;
    if (!shown->is_reviewed || stage.height < MIN_STAGE_FOR_CAPTIONS) {
        return stage;
    }
    /* The room is kept for a step with no other line too, so that the large cube does not jump
     * about. */
    if (shown->solve.review.steps[0].kind == PART_CROSS) {
        const float width = floorf(stage.width * SECOND_CUBE_SHARE);
        stage.width -= width;
        if (line_of(shown, coached_better_line(&shown->solve, shown->replay.step))->count > 0) {
            draw_second_cube(ui, rect_column(stage, rect_right(stage), width));
        }
    }
    stage = rect_centred(stage, stage.width,
                         fminf(stage.height, CUBE_SHAPE * stage.width + 2 * CAPTION_HEIGHT));
    stage.height -= 2 * CAPTION_HEIGHT;
    draw_caption(ui, rect_row(stage, rect_bottom(stage), 0),
                 line_title(ui, shown->replay.line).text, what_goes_on(shown).text);
    return stage;
}
