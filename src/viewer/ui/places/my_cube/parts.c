#include "viewer/ui/places/my_cube/parts.h"

#include "viewer/ui/panels/net.h"

#include <stdio.h>

#define MOST_CROP 1.5F

enum { PLACEHOLDER_WIDTH = 420, CHIP_HEIGHT = 54 };

/* ---- The panel ---- */

static void draw_steps(ui_state *ui, ui_card *card, my_cube_step step) {
    static const char *const names[STEP_COUNT] = {"Scan", "Check", "Follow"};
    const text_style muted = style_regular(TEXT_SMALL, ui->theme.muted);
    if (ui->layout.compact || step == STEP_NONE) {
        return;
    }
    draw_point at = {card->next.x, rect_middle(card_row(card, 18)).y};
    for (my_cube_step each = 0; each < STEP_COUNT; each++) {
        if (each > 0) {
            at.x = canvas_text(&ui->canvas, (draw_point){at.x + 8, at.y}, muted, "›") + 8;
        }
        at.x =
            canvas_text(&ui->canvas, at,
                        each == step ? style_bold(TEXT_SMALL, ui->theme.text) : muted, names[each]);
    }
    card_space(card);
}

void parts_panel(ui_state *ui, draw_rect rect, my_cube_step step, ui_content *body,
                 ui_content *footer) {
    card_background(&ui->canvas, rect);
    const draw_rect inner = rect_inset(rect, ui->layout.compact ? 10 : 22);
    const float footer_top = rect_bottom(inner) - control_measure(ui, footer, inner.width);
    ui_card card = card_without_edges(&ui->canvas, inner);
    draw_steps(ui, &card, step);
    const draw_rect room = rect_row(inner, card.next.y, footer_top - card.next.y);
    const float height = control_measure(ui, body, inner.width);
    body(ui, widget_scroll_begin(&ui->canvas, room, SCROLL_CARDS, height));
    widget_scroll_end(&ui->canvas);
    footer(ui, rect_row(inner, footer_top, 0));
}

void parts_title(ui_state *ui, ui_card *card, const char *text) {
    card_paragraph(card,
                   style_bold(!ui->layout.compact                   ? 24
                              : ui->layout.phone && ui->layout.tall ? 19.0F
                                                                    : 17,
                              ui->theme.text),
                   text);
    card->next.y += ui->layout.compact ? 0 : 4;
}

void parts_sentence(ui_state *ui, ui_card *card, draw_colour colour, const char *text) {
    card_paragraph(card, style_regular(ui->layout.compact ? TEXT_BODY : TEXT_LARGE, colour), text);
}

void parts_large_button(ui_state *ui, ui_card *card, button_spec spec) {
    spec.look = BUTTON_PRIMARY;
    card_space(card);
    widget_button(&ui->canvas,
                  card_row(card, ui->layout.phone     ? control_main_height(ui)
                                 : ui->layout.compact ? 38
                                                      : LARGE_BUTTON_HEIGHT),
                  &spec);
}

button_spec parts_button(const char *label, const char *key, int subject, int value) {
    button_spec spec = {
        .action = place_action(subject, value), .label = label, .look = BUTTON_ON_CARD};
    snprintf(spec.key, sizeof spec.key, "%s", key);
    return spec;
}

/* ---- Colours ---- */

float parts_colour(ui_state *ui, draw_point at, int value, const char *after) {
    const float size = ui->layout.compact ? TEXT_SMALL : TEXT_LARGE;
    const short_text text = short_text_of("%s%s", ui->palette.names.of[value], after);
    net_draw_sticker(ui, (draw_rect){at.x, at.y - size / 2, size, size}, value);
    at.x += size + 6;
    const float end = canvas_text(&ui->canvas, at, style_regular(size, ui->theme.text), text.text);
    canvas_describe_as(&ui->canvas, (draw_rect){at.x, at.y - size / 2, end - at.x, size}, ROLE_TEXT,
                       text.text);
    return end;
}

void parts_colour_row(ui_state *ui, ui_card *card, const colour_chip chips[COLOUR_COUNT]) {
    card_space(card);
    const draw_rect row = card_row(card, CHIP_HEIGHT);
    const float width = row.width / COLOUR_COUNT;
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        const draw_rect rect = rect_column(row, row.x + width * (float)colour, width);
        const colour_chip *chip = &chips[colour];
        widget_item(&ui->canvas, rect, chip->element, 2);
        net_draw_sticker(
            ui, rect_centred(rect_row(rect, rect.y + 5, 30), fminf(width - 12, 44), 30), colour);
        canvas_label(&ui->canvas, rect_row(rect, rect_bottom(rect) - 18, 14), 0.5F,
                     style_regular(11, chip->ink), chip->caption);
    }
}

void parts_face(ui_state *ui, draw_rect rect, int size, const uint8_t *stickers) {
    const net_geometry net = net_fit(rect, ui->layout.scale, size, true);
    for (int i = 0; i < size * size; i++) {
        net_draw_sticker(ui, net_sticker_rect(&net, i), stickers[i]);
    }
}

/* ---- Pictures ---- */

shown_picture parts_picture(ui_state *ui, draw_rect area, const picture *image, uint64_t stamp,
                            bool mirrored) {
    const draw_point size = {(float)image->width, (float)image->height};
    const float scale = fminf(area.width / size.x, area.height / size.y);
    const shown_picture shown = {rect_centred(area, scale * size.x, scale * size.y), scale,
                                 mirrored};
    canvas_picture(&ui->canvas, shown.rect, CARD_RADIUS, image, stamp, mirrored);
    return shown;
}

draw_point parts_on_picture(shown_picture shown, draw_point pixel) {
    const float x = fminf(fmaxf(pixel.x * shown.scale, 0), shown.rect.width);
    const float y = fminf(fmaxf(pixel.y * shown.scale, 0), shown.rect.height);
    return (draw_point){shown.mirrored ? rect_right(shown.rect) - x : shown.rect.x + x,
                        shown.rect.y + y};
}

void parts_outline(ui_state *ui, shown_picture shown, const scan_grid *grid, draw_colour colour) {
    for (int i = 0; i < GRID_CORNERS; i++) {
        canvas_line(&ui->canvas, parts_on_picture(shown, grid->corners[i]),
                    parts_on_picture(shown, grid->corners[(i + 1) % GRID_CORNERS]), 4, colour);
    }
}

/* A phone's camera is cropped to fill its room, but not so far that a side could be out of sight.
 */
static draw_rect room_for_frame(const ui_state *ui, draw_rect area, const picture *image) {
    const float wide = area.width / (float)image->width;
    const float high = area.height / (float)image->height;
    const float scale =
        fminf(fmaxf(wide, high), (ui->layout.phone ? MOST_CROP : 1) * fminf(wide, high));
    return rect_centred(area, scale * (float)image->width, scale * (float)image->height);
}

void parts_viewfinder(ui_state *ui, draw_rect area, const cube_viewfinder *finder, bool wanted) {
    ui_canvas *canvas = &ui->canvas;
    const cube_sighting *frame = &finder->frame;
    if (frame->image.pixels == NULL) {
        parts_placeholder(ui, area, "Waiting for the camera…", "");
        return;
    }
    canvas->clip = rect_inset(area, ui->layout.phone ? 0 : -2);
    const shown_picture shown = parts_picture(ui, room_for_frame(ui, area, &frame->image),
                                              &frame->image, finder->stamp, !frame->faces_away);
    const draw_rect in_sight = rect_overlap(shown.rect, area);
    if (ui->layout.phone) { /* rounds the corners that cropping has left */
        canvas_outline(canvas, rect_inset(in_sight, -6), CARD_RADIUS + 6, 6, ui->theme.background);
    }
    canvas_describe_as(canvas, in_sight, ROLE_IMAGE,
                       frame->grid.size == 0 ? "The camera sees no side of a cube"
                                             : "The camera sees a side of the cube");
    if (frame->grid.size != 0) {
        parts_outline(ui, shown, &frame->grid, colour_of(wanted ? 0x5be3b0 : 0xffffff));
    }
    if (frame->grid.size != 0 && wanted) {
        const draw_rect foot = rect_row(in_sight, rect_bottom(in_sight) - 22, 8);
        widget_progress_bar(canvas, rect_centred(foot, foot.width / 2, foot.height),
                            viewfinder_steadiness(finder));
    }
    canvas->clip = canvas->window;
}

void parts_placeholder(ui_state *ui, draw_rect area, const char *title, const char *text) {
    ui_canvas *canvas = &ui->canvas;
    const text_style large = style_bold(ui->layout.compact ? TEXT_BODY : 20, ui->theme.text);
    const text_style small = style_regular(
        ui->layout.compact ? (ui->layout.phone ? TEXT_SMALL : 12.0F) : TEXT_LARGE, ui->theme.muted);
    const float widest =
        fmaxf(canvas_width(canvas, large, title), canvas_width(canvas, small, text));
    const float width = fminf(fminf(widest + 1, PLACEHOLDER_WIDTH), area.width - 24);
    draw_rect words = rect_centred(area, width,
                                   canvas_paragraph_height(canvas, width, large, title) + 6 +
                                       canvas_paragraph_height(canvas, width, small, text));
    canvas_outline(canvas, area, CARD_RADIUS, 2, ui->theme.line);
    words.y = widget_paragraph(canvas, words, large, title) + 6;
    widget_paragraph(canvas, words, small, text);
}
