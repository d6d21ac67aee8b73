/* What comes and goes over the stage: messages, and confetti for a solved cube. */
#include "viewer/ui/controls.h"
#include "viewer/ui/panels/panels.h"

enum {
    MIN_WIDTH = 330,
    MIN_PHONE_WIDTH = 260,
    MAX_WIDTH = 860,
    MIN_WIDTH_FOR_OFFER = 480,
    CLOSE_SIZE = 26,
    CONFETTI_PIECES = 72
};

static button_spec offer_button(const ui_state *ui, const game_notice *notice) {
    button_spec spec = control_button(ui, notice->offer, BUTTON_ON_CARD);
    spec.action.subject = notice->offer_subject;
    if (notice->offer_label != NULL) { /* the command's key would do less */
        spec.label = notice->offer_label;
        spec.key[0] = '\0';
    }
    return spec;
}

/* Returns the y under it. */
static float draw_notice(ui_state *ui, draw_rect area, int number) {
    const ui_theme *theme = &ui->theme;
    const game_notice *notice = &ui->view->notices->queue[number];
    const bool praise = notice->kind == NOTICE_PRAISE;
    const bool is_phone = ui->layout.phone;
    const float size = !ui->layout.compact ? TEXT_BODY : is_phone ? TEXT_SMALL : 12.0F;
    const text_style style =
        praise ? style_bold(size + 2, theme->good) : style_regular(size, theme->text);
    const float padding = ui->layout.compact ? 8 : 12;
    const float close = is_phone ? FINGER_SIZE : CLOSE_SIZE;
    const float close_room = is_phone ? FINGER_SIZE - padding : CLOSE_SIZE;
    const float button_height = widget_button_height(&ui->canvas);
    const button_spec offer = offer_button(ui, notice);
    const float offer_width =
        notice->offer != COMMAND_NONE ? widget_button_width(&ui->canvas, &offer) : 0;
    const bool is_under =
        is_phone && offer_width > area.width / 4 && area.width < MIN_WIDTH_FOR_OFFER;
    const bool is_beside = offer_width > 0 && !is_under;

    /* Wide and low, with the offer beside the words, so that it takes little from the cube. */
    const float frame = 2 * padding + close_room + (is_beside ? offer_width + padding : 0);
    const float wanted = canvas_width(&ui->canvas, style, notice->text) + 1 + frame;
    draw_rect rect = rect_centred(area, fminf(wanted, fminf(area.width, MAX_WIDTH)), 0);
    rect.y = area.y;
    draw_rect words = {rect.x + padding + 2, 0, rect.width - frame, 0};
    const float height = canvas_paragraph_height(&ui->canvas, words.width, style, notice->text);
    rect.height = fmaxf(fmaxf(height + 2 * padding - 4, is_phone ? close : 0),
                        is_beside ? button_height + padding : 0);
    const draw_colour fill = notice->kind == NOTICE_PROBLEM ? theme->bad_fill : theme->card;
    const draw_rect whole =
        rect_row(rect, rect.y, rect.height + (is_under ? button_height + padding : 0));
    card_floating_background(&ui->canvas, whole, praise ? theme->good_fill : fill);
    words.y = rect_middle(rect).y - height / 2;
    canvas_paragraph(&ui->canvas, words, style, notice->text);
    canvas_describe_as(&ui->canvas, rect, ROLE_STATUS, notice->text);
    if (is_beside) {
        const draw_rect beside =
            rect_column(rect, rect_right(words) + padding - (is_phone ? 2.0F : 0.0F), offer_width);
        widget_button(&ui->canvas, rect_centred(beside, offer_width, button_height), &offer);
    } else if (is_under) {
        widget_button(&ui->canvas,
                      (draw_rect){words.x, rect_bottom(rect), offer_width, button_height}, &offer);
    }
    const draw_rect end_of_row =
        rect_column(rect, rect_right(rect) - close - (is_phone ? 0.0F : 4.0F), close);
    const short_text name = number == 0 ? short_text_of("Dismiss the notice")
                                        : short_text_of("Dismiss notice %d", number + 1);
    control_icon_button(ui, rect_centred(end_of_row, close, close), ICON_CLOSE,
                        action_with(COMMAND_DISMISS, 0, number), name.text);
    return rect_bottom(whole);
}

float notices_draw(ui_state *ui, draw_rect stage) {
    /* Only where they must do they reach over the cards, whose buttons they would hide. */
    if (stage.width < (float)(ui->layout.phone ? MIN_PHONE_WIDTH : MIN_WIDTH)) {
        stage.width = ui->layout.content.width;
    }
    const game_notices *notices = ui->view->notices;
    const int shown = notices_shown_count(notices);
    for (int number = 0; number < shown; number++) {
        stage.y = draw_notice(ui, stage, number) + ui->layout.gap / 2;
    }
    if (notices->count > shown) {
        const short_text text = short_text_of("%d more to come", notices->count - shown);
        const text_style style = style_regular(12, ui->theme.muted);
        const draw_rect pill = rect_centred(rect_row(stage, stage.y, 22),
                                            canvas_width(&ui->canvas, style, text.text) + 24, 22);
        card_floating_background(&ui->canvas, pill, ui->theme.card);
        widget_text(&ui->canvas, pill, 0.5F, style, text.text);
        stage.y = rect_bottom(pill);
    }
    return stage.y;
}

static float random_fraction(random_source *random) {
    return (float)random_below(random, 1000) / 1000;
}

/* One burst in the cube's colours. It is a function of the time alone. */
void notices_draw_confetti(ui_state *ui, draw_rect stage) {
    const game_time age = (ui->view->now - ui->view->board->celebrated_at) / CELEBRATION_MS;
    if (age <= 0 || age >= 1) {
        return;
    }
    const float time = (float)age;
    const float reach = fminf(stage.width, stage.height);
    const float flown = 1 - powf(1 - time, 4);
    const float opacity = fminf(fminf(time * 12, 1), (1 - time) * 3);
    const draw_point middle = rect_middle(stage);
    random_source random = {1};
    for (int i = 0; i < CONFETTI_PIECES; i++) {
        const float angle = 6.2831853F * ((float)i + random_fraction(&random)) / CONFETTI_PIECES;
        const float distance = reach * (0.3F + (0.1F + 0.28F * random_fraction(&random)) * flown);
        const float spin = angle + time * 14 * (random_fraction(&random) - 0.5F);
        const draw_point at = {middle.x + distance * cosf(angle),
                               middle.y + distance * sinf(angle) * 0.8F +
                                   reach * 0.2F * time * time};
        const draw_point half = {reach * 0.007F * cosf(spin), reach * 0.007F * sinf(spin)};
        canvas_line(&ui->canvas, (draw_point){at.x - half.x, at.y - half.y},
                    (draw_point){at.x + half.x, at.y + half.y}, reach * 0.009F,
                    colour_faded(colour_of(ui->palette.rgb[i % FACE_COUNT]), opacity));
    }
}
