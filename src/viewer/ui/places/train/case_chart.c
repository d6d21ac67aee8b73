#include "viewer/ui/places/train/case_chart.h"

enum { LEAST_CELL = 76, LEAST_CELL_FOR_NAMES = 118, MOST_DIAGRAM = 96, TILE_GAP = 4, BOX = 16 };

/* ---- Where things lie. Small groups share a row, and a large one takes several ---- */

typedef struct {
    topic_chart chart;
    draw_rect headings[TOPIC_MOST_CASES]; /* by group */
    draw_rect tiles[TOPIC_MOST_CASES];    /* by number */
    float bottom;
} chart_layout;

static float tick_height(const ui_state *ui) {
    return ui->layout.phone ? FINGER_SIZE : 26;
}

static chart_layout lay_out(const ui_state *ui, draw_rect area) {
    const train_topic topic = train_of(ui->view)->topic;
    const bool has_names = topic_info_of(topic)->look_titles[0] != NULL;
    const int columns =
        (int)fmaxf(floorf(area.width / (float)(has_names ? LEAST_CELL_FOR_NAMES : LEAST_CELL)), 1);
    const float cell = (area.width + TILE_GAP) / (float)columns;
    const float pitch = fminf(cell - TILE_GAP, MOST_DIAGRAM) + tick_height(ui) + TILE_GAP;
    const float heading = ui->layout.phone ? FINGER_SIZE : 30;
    chart_layout layout = {.chart = topic_chart_of(topic), .bottom = area.y};
    float top = area.y;
    for (int group = 0, column = columns, at = 0; group < layout.chart.group_count; group++) {
        const int count = case_bits_count(layout.chart.groups[group].cases);
        if (column + count > columns) {
            column = 0;
            top = layout.bottom;
        }
        const float left = area.x + cell * (float)column;
        const int across = count < columns ? count : columns;
        layout.headings[group] = (draw_rect){left, top, cell * (float)across - TILE_GAP, heading};
        for (int i = 0; i < count; i++) {
            const int row = i / columns;
            const draw_rect tile = {left + cell * (float)(i % columns),
                                    top + heading + pitch * (float)row, cell - TILE_GAP,
                                    pitch - TILE_GAP};
            layout.tiles[layout.chart.numbers[at++]] = tile;
            layout.bottom = rect_bottom(tile) + TILE_GAP;
        }
        column += count;
    }
    return layout;
}

draw_rect case_chart_find(const ui_state *ui, float width) {
    return lay_out(ui, (draw_rect){.width = width})
        .tiles[train_looked_at(train_of(ui->view)).number];
}

/* ---- Drawing ---- */

/* A switch for some cases, with its box at the left. Returns the room for its label. */
static draw_rect draw_tick(ui_state *ui, draw_rect rect, ui_element tick, bool is_partly_on) {
    const ui_theme *theme = &ui->theme;
    const draw_rect box = rect_centred(rect_column(rect, rect.x + 6, BOX), BOX, BOX);
    tick.role = ROLE_SWITCH;
    if (canvas_control(&ui->canvas, rect, tick) != CONTROL_IDLE) {
        canvas_box(&ui->canvas, rect, BUTTON_RADIUS, theme->hovered);
    }
    if (tick.chosen) {
        canvas_box(&ui->canvas, box, 4, theme->accent);
        widget_icon(&ui->canvas, rect_middle(box), ICON_TICK, theme->on_accent);
    } else {
        canvas_outline(&ui->canvas, box, 4, 1.5F, theme->faint);
    }
    if (is_partly_on && !tick.chosen) {
        canvas_box(&ui->canvas, rect_centred(box, 8, 8), 2, theme->accent);
    }
    return rect_column(rect, rect_right(box) + 5, rect_right(rect) - rect_right(box) - 9);
}

static void draw_heading(ui_state *ui, draw_rect rect, const case_group *group, case_bits chosen) {
    const short_text label = short_text_of("Choose the group %s", group->title);
    const ui_element tick = {.label = label.text,
                             .chosen = (chosen & group->cases) == group->cases,
                             .action =
                                 place_action(TRAIN_TICK_GROUP, __builtin_ctzll(group->cases))};
    canvas_label(&ui->canvas, draw_tick(ui, rect, tick, (chosen & group->cases) != 0), 0,
                 style_bold(TEXT_SMALL, ui->theme.muted), group->title);
}

/* Its usual time, or that it was missed. Where that does not fit, a dot has just its colour. */
static void draw_standing(ui_state *ui, draw_rect room, const case_results *results) {
    const bool is_known = results_last_succeeded(results);
    const text_style style = style_regular(11, is_known ? ui->theme.good : ui->theme.bad);
    const short_text text =
        is_known ? short_text_of("%.1f", results_usual_ms(results) / 1000.0) : (short_text){"miss"};
    if (canvas_width(&ui->canvas, style, text.text) <= room.width) {
        canvas_label(&ui->canvas, room, 1, style, text.text);
    } else {
        canvas_box(&ui->canvas, rect_centred(rect_column(room, rect_right(room) - 6, 6), 6, 6), 3,
                   style.colour);
    }
}

static void draw_tile(ui_state *ui, draw_rect tile, train_case which, bool is_chosen, int bottom) {
    const game_view *view = ui->view;
    const short_text title = train_case_title(which);
    const draw_rect frame = rect_row(tile, tile.y, tile.height - tick_height(ui));
    canvas_box(&ui->canvas, tile, BUTTON_RADIUS, ui->theme.card);
    if (is_chosen) {
        canvas_box(&ui->canvas, tile, BUTTON_RADIUS, colour_faded(ui->theme.accent, 0.28F));
    }
    const ui_element look = {
        .label = title.text,
        .action = place_action(ui->layout.phone ? TRAIN_OPEN_CASE : TRAIN_LOOK, which.number)};
    widget_item(&ui->canvas, frame, look, 0);
    const short_text label = short_text_of("Choose %s", title.text);
    const ui_element tick = {
        .label = label.text, .chosen = is_chosen, .action = place_action(TRAIN_TICK, which.number)};
    const draw_rect room =
        draw_tick(ui, rect_row(tile, rect_bottom(frame), tick_height(ui)), tick, false);
    if (rect_overlap(tile, ui->canvas.clip).height <= 0) {
        return;
    }
    const case_algorithm algorithm = own_algorithms_get(view->algorithms, train_case_known(which));
    train_diagram(ui, rect_inset(frame, 3), &algorithm, bottom);
    const text_style style = style_bold(TEXT_SMALL, ui->theme.text);
    const float taken = canvas_width(&ui->canvas, style, train_case_tag(which)) + 3;
    const case_results results = progress_results(view, progress_cube(view), which);
    canvas_label(&ui->canvas, room, 0, style, train_case_tag(which));
    if (results.tries > 0) {
        draw_standing(ui, rect_column(room, room.x + taken, room.width - taken), &results);
    }
    if (!ui->layout.phone && which.number == train_looked_at(train_of(view)).number) {
        canvas_outline(&ui->canvas, tile, BUTTON_RADIUS, 2, ui->theme.text);
    }
}

float case_chart_draw(ui_state *ui, draw_rect area) {
    const train_topic topic = train_of(ui->view)->topic;
    const case_bits chosen = progress_chosen(ui->view, topic);
    const int bottom = progress_bottom(ui->view);
    const chart_layout layout = lay_out(ui, area);
    for (int group = 0; group < layout.chart.group_count; group++) {
        draw_heading(ui, layout.headings[group], &layout.chart.groups[group], chosen);
        for (case_bits left = layout.chart.groups[group].cases; left != 0; left &= left - 1) {
            const int number = __builtin_ctzll(left);
            draw_tile(ui, layout.tiles[number], (train_case){topic, number},
                      case_bits_has(chosen, number), bottom);
        }
    }
    return layout.bottom;
}
