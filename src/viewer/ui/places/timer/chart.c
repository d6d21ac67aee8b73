#include "viewer/ui/places/timer/chart.h"

#include <string.h>

/* ---- The trend ---- */

typedef struct {
    draw_rect rect;
    size_t count;
    times_result fastest, slowest;
} chart;

static draw_point point_of(const chart *plot, size_t index, times_result result) {
    const float range = (float)(plot->slowest - plot->fastest);
    const float height = range > 0 ? (float)(result - plot->fastest) / range : 0.5F;
    return (draw_point){plot->rect.x + plot->rect.width * (float)index / (float)(plot->count - 1),
                        rect_bottom(plot->rect) - plot->rect.height * height};
}

/* Skips the results that have no time, such as a DNF. */
static void draw_line(ui_canvas *canvas, const chart *plot, const times_result *results,
                      float width, draw_colour colour) {
    size_t last = SIZE_MAX;
    for (size_t i = 0; i < plot->count; i++) {
        if (results[i] >= RESULT_DNF) {
            continue;
        }
        if (last != SIZE_MAX) {
            canvas_line(canvas, point_of(plot, last, results[last]), point_of(plot, i, results[i]),
                        width, colour);
        }
        last = i;
    }
}

static void widen(chart *plot, times_result result) {
    if (result < RESULT_DNF) {
        plot->fastest = result < plot->fastest ? result : plot->fastest;
        plot->slowest = result > plot->slowest ? result : plot->slowest;
    }
}

static void draw_dot(ui_canvas *canvas, draw_point at, float size, draw_colour colour) {
    canvas_box(canvas, rect_centred((draw_rect){at.x, at.y, 0, 0}, size, size), size / 2, colour);
}

/* Returns the width that it takes at the right. */
static float draw_scale(ui_state *ui, const chart *plot) {
    const text_style style = style_regular(10, ui->theme.muted);
    const short_text slowest = times_result_text(plot->slowest);
    const draw_rect rect = plot->rect;
    canvas_label(&ui->canvas, rect_row(rect, rect.y, 8), 1, style, slowest.text);
    canvas_label(&ui->canvas, rect_row(rect, rect_bottom(rect) - 8, 8), 1, style,
                 times_result_text(plot->fastest).text);
    return canvas_width(&ui->canvas, style, slowest.text) + 10;
}

void chart_draw_trend(ui_state *ui, draw_rect rect, const timer_session *session) {
    const ui_theme *theme = &ui->theme;
    chart plot = {
        .rect = rect_inset(rect, 8), .count = session->trend_count, .fastest = RESULT_NONE};
    for (size_t i = 0; i < plot.count; i++) {
        widen(&plot, session->singles[i]);
        widen(&plot, session->averages[i]);
    }
    canvas_box(&ui->canvas, rect, BUTTON_RADIUS, theme->inset);
    canvas_describe_as(&ui->canvas, rect, ROLE_IMAGE, "Chart of the latest times");
    if (plot.fastest != RESULT_NONE) {
        plot.rect.width -= draw_scale(ui, &plot);
    }
    draw_line(&ui->canvas, &plot, session->singles, 1.2F, theme->faint);
    draw_line(&ui->canvas, &plot, session->averages, 2, theme->accent_hovered);
    for (size_t i = 0; i < plot.count; i++) {
        if (session->singles[i] == RESULT_DNF) {
            draw_dot(&ui->canvas, (draw_point){point_of(&plot, i, 0).x, plot.rect.y}, 4,
                     theme->bad);
        } else if (session->singles[i] == session->statistics.best) {
            draw_dot(&ui->canvas, point_of(&plot, i, session->singles[i]), 6, theme->good);
        }
    }
}

/* ---- The histogram ---- */

/* "12", "12.5" or "1:05". */
static short_text edge_text(times_result result) {
    short_text words = times_result_text(result);
    words.text[strlen(words.text) - (result % 100 == 0 ? 3 : 1)] = '\0';
    return words;
}

/* The bar of the chosen solve stands out. */
void chart_draw_histogram(ui_state *ui, draw_rect rect, const timer_session *session) {
    const times_histogram *histogram = &session->statistics.histogram;
    const int count = histogram->bar_count;
    canvas_box(&ui->canvas, rect, BUTTON_RADIUS, ui->theme.inset);
    if (count == 0) {
        return;
    }
    int tallest = 0;
    for (int i = 0; i < count; i++) {
        tallest = histogram->counts[i] > histogram->counts[tallest] ? i : tallest;
    }
    const times_result chosen = times_solve_result(&session->chosen);
    const int marked =
        session->chosen.id != 0 && chosen != RESULT_DNF ? histogram_bar_of(histogram, chosen) : -1;
    draw_rect plot = rect_inset(rect, 6);
    const draw_rect scale = rect_row(plot, rect_bottom(plot) - 8, 8);
    plot.height -= 12;
    const float pitch = plot.width / (float)count;
    for (int i = 0; i < count; i++) {
        const float share = (float)histogram->counts[i] / (float)histogram->counts[tallest];
        const float height = fmaxf(plot.height * share, 1);
        const draw_rect bar = {plot.x + pitch * (float)i, rect_bottom(plot) - height, pitch - 1,
                               height};
        canvas_box(&ui->canvas, bar, 1,
                   i == marked ? ui->theme.accent_hovered
                   : share > 0 ? ui->theme.faint
                               : ui->theme.line);
    }
    const text_style style = style_regular(10, ui->theme.muted);
    const times_result peak = histogram->start + tallest * histogram->width;
    canvas_label(&ui->canvas, scale, 0, style, edge_text(histogram->start).text);
    canvas_label(&ui->canvas, scale, 1, style,
                 edge_text(histogram->start + count * histogram->width).text);
    canvas_describe_as(&ui->canvas, rect, ROLE_IMAGE,
                       short_text_of("Histogram of the times. Most are from %s to %s",
                                     edge_text(peak).text, edge_text(peak + histogram->width).text)
                           .text);
}
