/* The moves made, and ahead of them the plan or those that were undone. Only the moves in sight
 * are looked at, so its cost does not grow with the history. */
#include "core/base/array.h"
#include "core/text/move_words.h"
#include "viewer/ui/controls.h"
#include "viewer/ui/panels/panels.h"
#include "viewer/ui/spoken.h"

#define CURRENT_AT 0.4F    /* of the way along the strip, once the moves do not all fit */
#define CURRENT_TINT 0.25F /* of the accent, behind the current label */

enum { MIN_LABEL_WIDTH = 20, LONG_NAME_EXTRA = 14 };

typedef struct {
    draw_rect rect;
    float pitch;
    size_t first, end; /* the moves in sight */
    size_t made, count;
    size_t marked; /* SIZE_MAX for none */
    size_t named;  /* the move whose label is spelt out: the one pointed at, or else the marked */
    float drop;    /* how far the moves make way for labels */
} move_strip;

static float draw_controls(ui_state *ui, draw_rect bar) {
    const game_view *view = ui->view;
    const float size = ui->layout.compact ? 32 : 40;
    const float gap = ui->layout.compact ? 3 : 6;
    const bool running = playback_is_running(view->playback);
    const bool replays =
        history_has_move_ahead(&view->board->history) && !view->timeline.shows_plan;
    const icon_kind icons[] = {ICON_BACK, running ? ICON_PAUSE : ICON_PLAY, ICON_FORWARD};
    const command_id commands[] = {COMMAND_STEP_BACK,
                                   replays && !running ? COMMAND_REPLAY : COMMAND_AUTOSOLVE,
                                   COMMAND_STEP_FORWARD};
    draw_rect rect = {bar.x + (ui->layout.compact ? 7.0F : 14.0F), rect_middle(bar).y - size / 2,
                      size, size};
    for (size_t i = 0; i < COUNT_OF(icons); i++, rect.x += size + gap) {
        control_icon_button(ui, rect, icons[i], action_of((int32_t)commands[i]), NULL);
    }
    return rect.x + gap;
}

/* On a phone: a step each way at the two ends. Returns the room between them. */
static draw_rect draw_steppers(ui_state *ui, draw_rect bar) {
    control_icon_button(ui, rect_column(bar, bar.x, FINGER_SIZE), ICON_BACK,
                        action_of(COMMAND_STEP_BACK), NULL);
    control_icon_button(ui, rect_column(bar, rect_right(bar) - FINGER_SIZE, FINGER_SIZE),
                        ICON_FORWARD, action_of(COMMAND_STEP_FORWARD), NULL);
    return rect_column(bar, bar.x + FINGER_SIZE + 6, bar.width - 2 * (FINGER_SIZE + 6));
}

/* Returns the x of its left edge. */
static float draw_counter(ui_state *ui, draw_rect bar, const move_strip *strip) {
    const size_t turns = ui->view->board->history.now.turns;
    const short_text text =
        strip->count > strip->made
            ? short_text_of("%zu / %zu", turns, timeline_length(&ui->view->timeline))
            : short_text_of("%zu %s", turns, turns == 1 ? "move" : "moves");
    const text_style style = style_regular(ui->layout.compact ? 12 : TEXT_BODY, ui->theme.muted);
    const float width =
        fmaxf(canvas_width(&ui->canvas, style, text.text), ui->layout.compact ? 54 : 72);
    const draw_rect rect = rect_column(bar, rect_right(bar) - ui->layout.padding - width, width);
    widget_text(&ui->canvas, rect, 1, style, text.text);
    return rect.x - 6;
}

static void choose_visible_moves(ui_state *ui, move_strip *strip) {
    float *scroll = &ui->canvas.scrolls[SCROLL_TIMELINE].offset;
    if (ui->scrolled_revision != ui->view->board->history.revision) {
        ui->scrolled_revision = ui->view->board->history.revision;
        *scroll = 0;
    }
    const double slots = fmax(floorf(strip->rect.width / strip->pitch), 1);
    const double last_first = fmax((double)strip->count - slots, 0);
    const double following =
        fmin(fmax((double)strip->made - floor(slots * CURRENT_AT), 0), last_first);
    /* A notch of the wheel goes further on a long history, so that its ends stay in reach. */
    const double units_per_move =
        ui->layout.touch ? strip->pitch : 20 / fmax(1, (double)strip->count / 600);
    const double first = fmin(fmax(following + *scroll / units_per_move, 0), last_first);
    *scroll = (float)((first - following) * units_per_move);
    strip->first = (size_t)round(first);
    strip->end = (size_t)fmin(round(first) + slots, (double)strip->count);
}

/* For names such as 3Rw2. */
static float extra_width(const ui_state *ui) {
    return ui->view->cube->size >= BIG_CUBE_SIZE ? LONG_NAME_EXTRA : 0;
}

static draw_rect slot_of(const move_strip *strip, size_t index) {
    return rect_column(strip->rect, strip->rect.x + (float)(index - strip->first) * strip->pitch,
                       strip->pitch);
}

static ui_action action_of_move(size_t index) {
    return action_with(COMMAND_GO_TO, 0, (int)index + 1);
}

static void draw_move(ui_state *ui, const move_strip *strip, size_t index) {
    const ui_theme *theme = &ui->theme;
    const bool compact = ui->layout.compact;
    const draw_rect slot = slot_of(strip, index);
    draw_rect chip = rect_centred(
        slot, ui->layout.phone ? 38 + extra_width(ui) : strip->pitch - (compact ? 2.0F : 6.0F),
        compact ? 28 - strip->drop / 2 : 36);
    chip.y += strip->drop;
    const game_timeline *timeline = &ui->view->timeline;
    const char *comment = history_text(timeline->history, timeline_label(timeline, index));
    const short_text label = short_text_of("Go to move %zu, %s%s%s", index + 1,
                                           spoken_notation(timeline_move(timeline, index)).text,
                                           comment[0] != '\0' ? ", " : "", comment);
    const bool active = command_available(ui->view, COMMAND_GO_TO) &&
                        canvas_button(&ui->canvas, slot, action_of_move(index), label.text);
    const bool marked = index == strip->marked;
    if (marked || active) {
        canvas_box(&ui->canvas, chip, BUTTON_RADIUS, marked ? theme->accent : theme->hovered);
    }
    /* The plan stands out if there is one. Otherwise the moves made do. */
    const bool strong = (index >= strip->made) == ui->view->timeline.shows_plan;
    const draw_colour colour = marked ? theme->on_accent : strong ? theme->text : theme->faint;
    canvas_label(&ui->canvas, chip, 0.5F, style_bold(compact ? TEXT_BODY : 17, colour),
                 text_move(timeline_move(&ui->view->timeline, index)).text);
}

static void draw_stages(ui_state *ui, const move_strip *strip) {
    for (size_t start = strip->first, end = start; start < strip->end; start = end) {
        const int stage = timeline_stage(&ui->view->timeline, start);
        while (end < strip->end && timeline_stage(&ui->view->timeline, end) == stage) {
            end++;
        }
        if (stage == STAGE_NONE) {
            continue;
        }
        const char *name = method_stage_name(ui->view->advice->method, ui->view->cube->size, stage);
        draw_rect span = slot_of(strip, start);
        span = (draw_rect){span.x + 4, span.y + 2, (float)(end - start) * strip->pitch - 8, 16};
        const text_style style = style_regular(TEXT_HEADING, ui->theme.muted);
        if (!ui->layout.compact && canvas_width(&ui->canvas, style, name) <= span.width) {
            canvas_label(&ui->canvas, span, 0, style, name);
        }
        span.y = rect_bottom(strip->rect) - (ui->layout.compact ? 6.0F : 14.0F);
        span.height = 2;
        canvas_box(&ui->canvas, span, 1, ui->theme.line);
    }
}

/* ---- A reconstruction's labels ---- */

/* The moves in sight that share the label of this one. */
typedef struct {
    size_t start, end;
    const char *text; /* empty if they have none */
    draw_rect band;   /* behind them and their label */
} labelled_run;

static labelled_run run_around(const ui_state *ui, const move_strip *strip, size_t index) {
    const game_timeline *timeline = &ui->view->timeline;
    const pooled_text label = timeline_label(timeline, index);
    labelled_run run = {
        .start = index, .end = index + 1, .text = history_text(timeline->history, label)};
    while (run.start > strip->first && timeline_label(timeline, run.start - 1) == label) {
        run.start--;
    }
    while (run.end < strip->end && timeline_label(timeline, run.end) == label) {
        run.end++;
    }
    const float margin = ui->layout.compact ? 2 : 6;
    const draw_rect slot = slot_of(strip, run.start);
    run.band =
        (draw_rect){slot.x + 1, slot.y + margin, (float)(run.end - run.start) * strip->pitch - 2,
                    slot.height - 2 * margin};
    return run;
}

static void find_labels(const ui_state *ui, move_strip *strip) {
    strip->named = strip->marked;
    for (size_t index = strip->first; index < strip->end; index++) {
        if (timeline_label(&ui->view->timeline, index) != 0) {
            strip->drop = ui->layout.compact ? 8 : 10;
            strip->named =
                canvas_is_hovered(&ui->canvas, action_of_move(index)) ? index : strip->named;
        }
    }
}

static draw_rect label_row(const ui_state *ui, const labelled_run *run) {
    const draw_rect band = run->band;
    return ui->layout.compact ? (draw_rect){band.x + 4, band.y + 1, band.width - 8, 14}
                              : (draw_rect){band.x + 7, band.y + 2, band.width - 14, 20};
}

/* In full, even if that takes more room than its moves. Returns the room, which may be none. */
static draw_rect draw_named_label(ui_state *ui, const move_strip *strip) {
    if (strip->named < strip->first || strip->named >= strip->end ||
        timeline_label(&ui->view->timeline, strip->named) == 0) {
        return (draw_rect){0};
    }
    const labelled_run run = run_around(ui, strip, strip->named);
    const text_style style = style_bold(ui->layout.compact ? 11 : TEXT_SMALL, ui->theme.text);
    draw_rect row = label_row(ui, &run);
    const float width = canvas_width(&ui->canvas, style, run.text) + 1;
    const bool overflows = width > row.width;
    row.width = fminf(width, strip->rect.width - 8);
    row.x = fminf(row.x, rect_right(strip->rect) - 4 - row.width);
    if (overflows) { /* a tab of its own, or it would pass for the label of the moves under it */
        const draw_rect tab = rect_column(row, row.x - 4, row.width + 8);
        canvas_box(&ui->canvas, tab, 5, ui->theme.card);
        canvas_box(&ui->canvas, tab, 5, colour_faded(ui->theme.accent, CURRENT_TINT));
    }
    canvas_label(&ui->canvas, row, 0, style, run.text);
    return rect_column(row, row.x - 8, row.width + 16);
}

/* In what the named label leaves of its row, if that is enough for a word. */
static void draw_other_label(ui_state *ui, const labelled_run *run, draw_rect taken) {
    draw_rect row = label_row(ui, run);
    if (row.x < taken.x) {
        row.width = fminf(row.width, taken.x - row.x);
    } else if (row.x < rect_right(taken)) {
        return;
    }
    if (row.width >= MIN_LABEL_WIDTH) {
        canvas_label(&ui->canvas, row, 0,
                     style_regular(ui->layout.compact ? 11 : TEXT_SMALL, ui->theme.muted),
                     run->text);
    }
}

static bool run_holds(const labelled_run *run, size_t index) {
    return index >= run->start && index < run->end;
}

static void draw_labels(ui_state *ui, const move_strip *strip) {
    const ui_theme *theme = &ui->theme;
    for (size_t index = strip->first; index < strip->end;) {
        const labelled_run run = run_around(ui, strip, index);
        if (run.text[0] != '\0') {
            canvas_box(&ui->canvas, run.band, BUTTON_RADIUS,
                       run_holds(&run, strip->marked) ? colour_faded(theme->accent, CURRENT_TINT)
                                                      : theme->inset);
        }
        index = run.end;
    }
    const draw_rect taken = draw_named_label(ui, strip);
    for (size_t index = strip->first; index < strip->end;) {
        const labelled_run run = run_around(ui, strip, index);
        if (run.text[0] != '\0' && !run_holds(&run, strip->named)) {
            draw_other_label(ui, &run, taken);
        }
        index = run.end;
    }
}

/* ---- The whole ---- */

static void draw_more_marks(ui_state *ui, const move_strip *strip) {
    const text_style style = style_regular(TEXT_BODY, ui->theme.faint);
    const float y = rect_middle(strip->rect).y;
    if (strip->first > 0) {
        canvas_text(&ui->canvas, (draw_point){strip->rect.x - 5, y}, style, "‹");
    }
    if (strip->end < strip->count) {
        canvas_text(&ui->canvas, (draw_point){slot_of(strip, strip->end).x, y}, style, "›");
    }
}

/* Only the moves in sight are listed, so a screen reader reaches the others through a slider. */
static void describe_position(ui_state *ui, const move_strip *strip) {
    const short_text text = short_text_of("%zu of %zu", strip->made, strip->count);
    canvas_describe(
        &ui->canvas, (draw_rect){0},
        (ui_element){.role = ROLE_SLIDER,
                     .label = "Moves made",
                     .text = text.text,
                     .disabled = strip->count == 0 || !command_available(ui->view, COMMAND_GO_TO),
                     .value = (int32_t)strip->made,
                     .steps = (int32_t)strip->count,
                     .action = action_of(COMMAND_GO_TO)});
}

void timeline_draw(ui_state *ui, draw_rect rect) {
    const game_view *view = ui->view;
    const bool has_plan = view->timeline.shows_plan;
    move_strip strip = {.pitch = (ui->layout.compact ? 33.0F : 48.0F) + extra_width(ui),
                        .made = view->timeline.made,
                        .count = view->timeline.count};
    strip.marked = has_plan && view->turning.turns == 0 ? strip.made : strip.made - 1;

    ui->canvas.scrolling = SCROLL_TIMELINE;
    ui->canvas.scrolls[SCROLL_TIMELINE].sideways = true;
    card_background(&ui->canvas, rect);
    if (ui->layout.phone) {
        strip.rect = draw_steppers(ui, rect);
        const float slots =
            fmaxf(floorf(strip.rect.width / fmaxf(FINGER_SIZE, 40 + extra_width(ui))), 1);
        strip.pitch = floorf(strip.rect.width / slots);
    } else {
        const float left = draw_controls(ui, rect);
        strip.rect = rect_column(rect, left, draw_counter(ui, rect, &strip) - left);
    }
    choose_visible_moves(ui, &strip);
    find_labels(ui, &strip);
    draw_labels(ui, &strip);
    for (size_t index = strip.first; index < strip.end; index++) {
        draw_move(ui, &strip, index);
    }
    if (view->advice->teaching) {
        draw_stages(ui, &strip);
    }
    draw_more_marks(ui, &strip);
    describe_position(ui, &strip);
    if (strip.count == 0) {
        canvas_label(&ui->canvas, rect_inset(strip.rect, 8), ui->layout.phone ? 0.5F : 0,
                     style_regular(TEXT_BODY, ui->theme.faint),
                     ui->layout.compact || ui->layout.phone
                         ? "Drag a sticker to turn it"
                         : "Drag a sticker or press a key. Your moves appear here.");
    }
    ui->canvas.scrolling = SCROLL_NONE;
}

void timeline_row(ui_state *ui, ui_card *card) {
    card_space(card);
    timeline_draw(ui, card_row(card, ui->layout.compact ? FINGER_SIZE : 76));
}
