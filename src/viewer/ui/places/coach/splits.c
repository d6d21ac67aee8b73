/* A solve's splits, as a bar that the replay runs along and as a table. */
#include "core/teach/review/review_words.h"
#include "viewer/ui/places/coach/parts.h"

#define LEAST_SCALE 0.75F /* of the table's columns */

enum {
    ROW_HEIGHT = 36,
    TIGHT_ROW_HEIGHT = 20,
    HEADER_HEIGHT = 18,
    FIGURE_WIDTH = 47,
    NAME_WIDTH = 58,
    LONG_NAME_WIDTH = 88
};
enum { MAX_BAR_HEIGHT = 40, MIN_WIDTH_FOR_LABEL = 34, MOST_PAUSES_DRAWN = 200 };

short_text coach_time_text(double ms) {
    const long hundredths = (long)(ms / 10);
    return hundredths < 6000 ? short_text_of("%ld.%02ld", hundredths / 100, hundredths % 100)
                             : short_text_of("%ld:%02ld.%02ld", hundredths / 6000,
                                             hundredths / 100 % 60, hundredths % 100);
}

/* The pairs take turns at two hues. */
static draw_colour step_colour(const solve_review *review, int step) {
    static const uint32_t of_cfop[] = {0x8b6fe0, 0x3f7fd9, 0x2f9ab8, 0x3f7fd9,
                                       0x2f9ab8, 0xb8862b, 0xc4608f};
    static const uint32_t of_others[] = {0x8b6fe0, 0x3f7fd9, 0xb8862b, 0xc4608f, 0x2f9ab8};
    return colour_of(review->method == REVIEW_CFOP ? of_cfop[step] : of_others[step]);
}

/* ---- The bar ---- */

/* Where a number of moves lies along the bar: by their time, or in a solve with none by itself. */
static double position_of(const coached_solve *solve, int made) {
    return !solve->review.timed ? made : made > 0 ? solve->times_ms[made - 1] : 0;
}

static draw_rect span_of(const coached_solve *solve, draw_rect bar, double from, double to) {
    const double scale = bar.width / fmax(position_of(solve, solve->review.whole.end), 1);
    return rect_column(bar, bar.x + (float)(from * scale), (float)((to - from) * scale));
}

static void draw_still(ui_state *ui, draw_rect bar, double from, double to) {
    const draw_rect span = span_of(&coach_of(ui->view)->shown.solve, bar, from, to);
    canvas_box(&ui->canvas, span, 0, colour_faded(ui->theme.card, 0.62F));
}

static void draw_block(ui_state *ui, draw_rect bar, int index) {
    const coached_solve *solve = &coach_of(ui->view)->shown.solve;
    const solve_review *review = &solve->review;
    const review_part *step = &review->steps[index];
    draw_rect block =
        span_of(solve, bar, position_of(solve, step->first), position_of(solve, step->end));
    block.width = fmaxf(block.width - 2, 1);
    canvas_box(&ui->canvas, block, 3, step_colour(review, index));
    const double recognised = step->start_ms + step->recognition_ms;
    draw_still(ui, bar, step->start_ms, recognised);
    for (int move = step->first, drawn = 0;
         review->timed && move < step->end && drawn < MOST_PAUSES_DRAWN; move++) {
        const double from = position_of(solve, move);
        if (from >= recognised && position_of(solve, move + 1) - from >= review->pause_ms) {
            draw_still(ui, bar, from, position_of(solve, move + 1));
            drawn++;
        }
    }
    const text_style style = style_regular(TEXT_HEADING, ui->theme.muted);
    const short_text title = review_step_title(review, index);
    const char *label = step->kind == PART_PAIR && block.width < MIN_WIDTH_FOR_LABEL
                            ? title.text + sizeof "Pair"
                            : title.text;
    if (canvas_width(&ui->canvas, style, label) <= block.width) {
        canvas_label(&ui->canvas, rect_row(block, block.y - 16, 14), 0, style, label);
    }
}

void coach_splits_bar(ui_state *ui, draw_rect rect) {
    const shown_solve *shown = &coach_of(ui->view)->shown;
    const coached_solve *solve = &shown->solve;
    draw_rect bar = rect_centred(rect, rect.width, fminf(rect.height - 6, MAX_BAR_HEIGHT));
    bar = rect_row(bar, bar.y + 16, bar.height - 18);
    for (int i = 0; i < solve->review.step_count; i++) {
        if (solve->review.steps[i].first < solve->review.steps[i].end) {
            draw_block(ui, bar, i);
        }
    }
    const double position = replay_position(&shown->replay, solve);
    const float x = rect_right(span_of(solve, bar, 0, position));
    canvas_box(&ui->canvas, (draw_rect){x - 1.5F, bar.y - 3, 3, bar.height + 6}, 1.5F,
               ui->theme.text);

    const ui_action seek = place_action(COACH_SEEK, 0);
    const short_text where = review_step_title(&solve->review, shown->replay.step);
    canvas_add_hit(&ui->canvas, rect,
                   (ui_hit){.kind = HIT_SLIDER,
                            .action = seek,
                            .track = canvas_pixels(&ui->canvas, bar),
                            .steps = COACH_SEEK_STEPS});
    canvas_describe(&ui->canvas, rect,
                    (ui_element){.role = ROLE_SLIDER,
                                 .label = "Place in the solve",
                                 .text = where.text,
                                 .value = (int32_t)lroundf((x - bar.x) / fmaxf(bar.width, 1) *
                                                           COACH_SEEK_STEPS),
                                 .steps = COACH_SEEK_STEPS,
                                 .action = seek});
}

/* ---- The table ---- */

typedef enum {
    COLUMN_TIME,
    COLUMN_TURNS,
    COLUMN_FEWEST,
    COLUMN_LOOK,
    COLUMN_PAUSE,
    COLUMN_TPS,
    COLUMN_COUNT
} split_column;

static const struct {
    const char *heading, *spoken;
    float width;
} COLUMNS[COLUMN_COUNT] = {
    [COLUMN_TIME] = {"Time", "seconds", 54},
    [COLUMN_TURNS] = {"Turns", "turns", 42},
    [COLUMN_FEWEST] = {"Fewest", "at the fewest", FIGURE_WIDTH},
    [COLUMN_LOOK] = {"Recog.", "seconds of recognition", FIGURE_WIDTH},
    [COLUMN_PAUSE] = {"Pauses", "seconds of pauses", FIGURE_WIDTH},
    [COLUMN_TPS] = {"TPS", "turns a second", 36},
};

static bool has_column(const solve_review *review, split_column column) {
    return column == COLUMN_FEWEST ? review->steps[0].kind == PART_CROSS
                                   : column == COLUMN_TURNS || review->timed;
}

static short_text figure(const review_part *part, split_column column) {
    const short_text none = {""};
    if (part->first == part->end) {
        return none;
    }
    switch (column) {
    case COLUMN_TIME:
        return coach_time_text(review_duration_ms(part));
    case COLUMN_TURNS:
        return short_text_of("%d", part->turns);
    case COLUMN_FEWEST:
        return part->fewest != REVIEW_UNKNOWN ? short_text_of("%d", part->fewest) : none;
    case COLUMN_LOOK:
        return part->recognition_ms > 0 ? short_text_of("%.1f", part->recognition_ms / 1e3) : none;
    case COLUMN_PAUSE:
        return part->paused_ms > 0 ? short_text_of("%.1f", part->paused_ms / 1e3) : none;
    default:
        return short_text_of("%.1f", review_turns_per_second(part));
    }
}

/* The columns shrink to fit, and where that is not enough the last ones are left out. */
typedef struct {
    split_column end;
    float width, scale;
} column_fit;

static column_fit fit_columns(const ui_state *ui, float room) {
    const solve_review *review = &coach_of(ui->view)->shown.solve.review;
    const float name_width = review->method == REVIEW_CFOP ? NAME_WIDTH : LONG_NAME_WIDTH;
    column_fit fit = {0};
    for (; fit.end < COLUMN_COUNT; fit.end++) {
        const float width = fit.width + (has_column(review, fit.end) ? COLUMNS[fit.end].width : 0);
        if (fit.width > 0 && width * LEAST_SCALE > room - name_width) {
            break;
        }
        fit.width = width;
    }
    fit.scale = fminf(fmaxf((room - name_width) / fit.width, LEAST_SCALE), 1);
    return fit;
}

/* With no `part` it draws the headings. Returns what is left of the row for a name. */
static draw_rect draw_figures(ui_state *ui, draw_rect row, const review_part *part, bool is_bold) {
    const solve_review *review = &coach_of(ui->view)->shown.solve.review;
    const column_fit fit = fit_columns(ui, row.width);
    draw_rect cell = rect_column(row, rect_right(row) - fit.width * fit.scale, 0);
    row.width = cell.x - row.x;
    for (split_column column = 0; column < fit.end; column++) {
        if (!has_column(review, column)) {
            continue;
        }
        cell = rect_column(cell, rect_right(cell), COLUMNS[column].width * fit.scale);
        const bool is_best = part != NULL && column == COLUMN_FEWEST && part->fewest >= part->turns;
        const text_style style =
            part == NULL ? style_regular(TEXT_HEADING, ui->theme.muted)
            : is_bold    ? style_bold(TEXT_SMALL, ui->theme.text)
                         : style_regular(TEXT_SMALL, is_best ? ui->theme.good : ui->theme.text);
        canvas_label(&ui->canvas, rect_column(cell, cell.x + 3, cell.width - 3), 1, style,
                     part == NULL ? COLUMNS[column].heading : figure(part, column).text);
    }
    return row;
}

static short_text spoken_row(const solve_review *review, const review_part *part,
                             const char *title) {
    short_text words = short_text_of("%s", title);
    for (split_column column = 0; column < COLUMN_COUNT; column++) {
        const short_text value = figure(part, column);
        if (has_column(review, column) && value.text[0] != '\0') {
            short_text_add(&words, ", %s %s", value.text, COLUMNS[column].spoken);
        }
    }
    return words;
}

static void draw_step(ui_state *ui, draw_rect row, int index) {
    const shown_solve *shown = &coach_of(ui->view)->shown;
    const solve_review *review = &shown->solve.review;
    const short_text title = review_step_title(review, index);
    const short_text note = review_step_note(review, index, &ui->palette.names);
    const short_text name =
        short_text_of("%s%s%s", title.text, note.text[0] != '\0' ? ", " : "", note.text);
    widget_item(&ui->canvas, rect_column(row, row.x - 6, row.width + 12),
                (ui_element){.label = spoken_row(review, &review->steps[index], name.text).text,
                             .chosen = index == shown->replay.step,
                             .action = place_action(COACH_STEP, index)},
                1);
    const bool has_note = note.text[0] != '\0' && row.height >= ROW_HEIGHT;
    const draw_rect lines = rect_centred(row, row.width, has_note ? 30 : 16);
    canvas_box(&ui->canvas, rect_column(lines, lines.x, 3), 1.5F, step_colour(review, index));
    const draw_rect first = {lines.x + 9, lines.y, lines.width - 9, 16};
    canvas_label(&ui->canvas, draw_figures(ui, first, &review->steps[index], false), 0,
                 style_bold(TEXT_SMALL, ui->theme.text), title.text);
    canvas_label(&ui->canvas, rect_row(first, first.y + 16, 14), 0,
                 style_regular(12, ui->theme.muted), has_note ? note.text : "");
}

void coach_splits_table(ui_state *ui, ui_card *card, bool is_tight) {
    const solve_review *review = &coach_of(ui->view)->shown.solve.review;
    const int height = ui->canvas.finger ? FINGER_SIZE : is_tight ? TIGHT_ROW_HEIGHT : ROW_HEIGHT;
    draw_rect row = card_row(card, HEADER_HEIGHT);
    draw_figures(ui, rect_column(row, row.x + 9, row.width - 9), NULL, false);
    for (int i = 0; review->step_count > 1 && i < review->step_count; i++) {
        draw_step(ui, card_row(card, (float)height), i);
    }
    row = card_row(card, 24);
    row = (draw_rect){row.x + 9, row.y + 6, row.width - 9, 18};
    canvas_label(&ui->canvas, draw_figures(ui, row, &review->whole, true), 0,
                 style_bold(TEXT_SMALL, ui->theme.text), "Solve");
    canvas_describe_as(&ui->canvas, row, ROLE_TEXT,
                       spoken_row(review, &review->whole, "Solve").text);
    const int chosen = coach_of(ui->view)->shown.replay.step;
    const short_text note = review_step_note(review, chosen, &ui->palette.names);
    if (is_tight && !ui->canvas.finger && note.text[0] != '\0') {
        const bool is_case = review->steps[chosen].case_index != REVIEW_UNKNOWN;
        card_note(
            card,
            is_case
                ? note.text
                : short_text_of("%s: %s", review_step_title(review, chosen).text, note.text).text);
    }
}
