/* A phone: the tabs at an edge, the main buttons above them, and the stage in all that the words
 * leave. Each place says what it has in a phone_plan. */
#include "viewer/ui/arrange/arrange.h"
#include "viewer/ui/arrange/stage.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/panels/panels.h"

#define GOOD_STAGE 0.72F /* of its width: a body may have any height beyond that */
#define FULL_STAGE 0.9F  /* likewise for the cutout */

enum {
    MIN_STAGE = 156, /* holds a net whose faces a finger can hit */
    MIN_BODY = 48,
    MAX_COLUMN = 560,
    HINT_WIDTH = 260,
    MIN_CUTOUT = 84,
    MAX_CUTOUT = 132
};

/* ---- The tabs ---- */

static void draw_tab(ui_state *ui, draw_rect rect, ui_element tab) {
    const ui_theme *theme = &ui->theme;
    if (canvas_control(&ui->canvas, rect, tab) != CONTROL_IDLE) {
        canvas_box(&ui->canvas, rect_inset(rect, 3), BUTTON_RADIUS, theme->hovered);
    }
    const text_style style =
        tab.chosen ? style_bold(TEXT_SMALL, theme->accent_text)
                   : style_regular(TEXT_SMALL, tab.disabled ? theme->faint : theme->muted);
    canvas_label(&ui->canvas, rect, 0.5F, style, tab.label);
}

/* More is among them, so that it is at hand in every place. */
static void draw_tabs(ui_state *ui) {
    const draw_rect all = ui->layout.tabs;
    const bool is_rail = all.height > all.width;
    canvas_box(&ui->canvas, all, 0, ui->theme.background);
    canvas_surface(&ui->canvas, all);
    canvas_box(&ui->canvas,
               is_rail ? rect_column(all, rect_right(all) - 1, 1) : rect_row(all, all.y, 1), 0,
               colour_faded(ui->theme.line, 0.6F));
    const draw_rect row = rect_centred(all, fminf(all.width, MAX_COLUMN), all.height);
    const float step = (is_rail ? row.height : row.width) / (TAB_COUNT + 1);
    for (int i = 0; i <= TAB_COUNT; i++) {
        const command_id command = i < TAB_COUNT ? command_of_tab((tab_id)i) : COMMAND_SHOW_MORE;
        const draw_rect rect = is_rail ? rect_row(row, row.y + step * (float)i, step)
                                       : rect_column(row, row.x + step * (float)i, step);
        draw_tab(ui, rect,
                 (ui_element){.role = i < TAB_COUNT ? ROLE_TAB : ROLE_BUTTON,
                              .label = command_info_of(command)->label,
                              .disabled = !command_available(ui->view, command),
                              .chosen = i == (int)ui->view->tab,
                              .action = i < TAB_COUNT ? action_with(COMMAND_TAB, 0, i)
                                                      : action_of(COMMAND_SHOW_MORE)});
        ui->has_button[command] = true;
    }
}

/* ---- Sharing the room out ---- */

typedef struct {
    draw_rect head, stage, body, foot, cutout;
    bool head_scrolls;
    float scrolled; /* the height of all that is in `body` */
} phone_parts;

static float with_gap(const ui_state *ui, float height) {
    return height > 0 ? height + ui->layout.gap : 0;
}

static bool wants_cutout(const ui_state *ui, const place_view *place) {
    return ui_setting(ui, SETTING_VIEW) != VIEW_FLAT && place->shows_cutout != NULL &&
           place->shows_cutout(ui);
}

/* One column, in which the stage lies between the head and the body. */
static void share_upright(const ui_state *ui, const phone_plan *plan, phone_parts *parts) {
    const float head = with_gap(ui, parts->head.height);
    const float body = parts->scrolled - head;
    const draw_rect all = rect_row(ui->layout.content, parts->body.y, parts->body.height);
    const float least_stage = plan->least_stage > 0 ? plan->least_stage : MIN_STAGE;
    parts->head_scrolls = all.height - head < least_stage + fminf(body, MIN_BODY);
    const float above = parts->head_scrolls ? 0 : head;
    const float room = all.height - above - ui->layout.gap;
    const float least = plan->least_body + head - above;
    parts->scrolled -= above;
    const float wanted = plan->is_steady ? least
                                         : fminf(fmaxf(least, room - GOOD_STAGE * all.width),
                                                 ceilf(parts->scrolled));
    parts->body.height = floorf(fminf(wanted, fmaxf(room - least_stage, MIN_BODY)));
    parts->body.y = rect_bottom(all) - parts->body.height;
    parts->stage = rect_row(all, all.y + above, fmaxf(room - parts->body.height, 0));
}

static phone_parts share_out(ui_state *ui, const phone_plan *plan) {
    const ui_layout *layout = &ui->layout;
    const bool has_words = plan->head != NULL || plan->body != NULL;
    const bool has_side = !layout->tall && plan->stage != STAGE_ABSENT && has_words;
    const draw_rect column =
        has_side ? layout->side
                 : rect_centred(layout->content, fminf(layout->content.width, MAX_COLUMN),
                                layout->content.height);
    const float head = control_measure(ui, plan->head, column.width);
    const float foot = control_measure(ui, plan->foot, column.width);
    phone_parts parts = {.head = rect_row(column, column.y, head),
                         .stage = layout->stage,
                         .body = rect_row(column, column.y, fmaxf(column.height - foot, 0)),
                         .foot = rect_row(column, rect_bottom(column) - foot, 0),
                         .head_scrolls = true,
                         .scrolled =
                             with_gap(ui, head) + control_measure(ui, plan->body, column.width)};
    if (!has_side && plan->stage != STAGE_ABSENT) {
        share_upright(ui, plan, &parts);
    }
    return parts;
}

/* It gets only what is to spare: above the cube, or at the side under the body. */
static void find_room_for_cutout(const ui_state *ui, phone_parts *parts) {
    const draw_rect body = parts->body;
    draw_rect *stage = &parts->stage;
    const float used = with_gap(ui, parts->scrolled);
    const draw_rect room =
        ui->layout.tall ? rect_row(*stage, stage->y,
                                   fminf(stage->height - FULL_STAGE * stage->width, MAX_CUTOUT))
                        : rect_row(body, body.y + used, body.height - used);
    if (room.height >= MIN_CUTOUT) {
        parts->cutout = room;
    }
    if (ui->layout.tall) {
        *stage =
            rect_row(*stage, stage->y + parts->cutout.height, stage->height - parts->cutout.height);
    }
}

/* ---- Drawing ---- */

static void draw_words(ui_state *ui, const phone_plan *plan, const phone_parts *parts) {
    ui_canvas *canvas = &ui->canvas;
    if (ui->scrolled_page != plan->page) {
        ui->scrolled_page = plan->page;
        canvas->scrolls[SCROLL_CARDS].offset = 0;
    }
    canvas->section = SECTION_HEAD;
    if (plan->head != NULL && !parts->head_scrolls) {
        plan->head(ui, parts->head);
    }
    draw_rect next = widget_scroll_begin(canvas, parts->body, SCROLL_CARDS, parts->scrolled);
    if (plan->head != NULL && parts->head_scrolls) {
        plan->head(ui, next);
        next.y += with_gap(ui, parts->head.height);
    }
    canvas->section = SECTION_SIDE;
    if (plan->body != NULL) {
        plan->body(ui, next);
    }
    widget_scroll_end(canvas);
    canvas->section = SECTION_BUTTONS;
    if (plan->foot != NULL) {
        plan->foot(ui, parts->foot);
    }
}

/* There is no key to bring them back, so one button stays. So does a hint that was asked for. */
static void draw_with_panels_hidden(ui_state *ui, const place_view *place) {
    const draw_rect all = ui->layout.content;
    const bool hints = ui->view->advice->hinting;
    const float width = ui->layout.tall ? fminf(all.width, MAX_COLUMN) : HINT_WIDTH;
    const float card = hints ? control_measure(ui, help_hint_card, width) : 0;
    stage_draw(ui, place,
               ui->layout.tall ? rect_row(all, all.y + card, all.height - card)
                               : rect_column(all, all.x, all.width - (hints ? width : 0)));
    ui->canvas.section = SECTION_BUTTONS;
    if (hints) {
        help_hint_card(ui, (draw_rect){rect_right(all) - width, all.y, width, 0});
    }
    const button_spec show = control_button(ui, COMMAND_TOGGLE_OVERLAY, BUTTON_PLAIN);
    draw_rect row = rect_row(all, rect_bottom(all) - FINGER_SIZE, FINGER_SIZE);
    widget_button_at_right(&ui->canvas, &row, &show, 0);
}

/* Returns where the notices go. */
static draw_rect draw_stage_and_cutout(ui_state *ui, const place_view *place, phone_stage kind,
                                       phone_parts *parts) {
    const draw_rect notices = parts->stage;
    if (wants_cutout(ui, place)) {
        find_room_for_cutout(ui, parts);
    }
    ui->shows_cutout = parts->cutout.height > 0 || ui_setting(ui, SETTING_VIEW) == VIEW_FLAT;
    const bool is_under_notices = ui->layout.tall && ui->view->notices->count > 0;
    if (parts->cutout.height > 0 && !is_under_notices) {
        const draw_rect net = rect_inset(parts->cutout, 6);
        ui->canvas.section = SECTION_STAGE;
        net_draw(ui, rect_centred(net, net.width, fminf(net.height, 2 * MAX_CUTOUT)), &ui->look,
                 net_cutout_options(ui));
    }
    const float spare = parts->stage.y - notices.y;
    stage_draw(ui, place,
               kind == STAGE_YIELDS ? stage_under_notices(ui, place, parts->stage, spare)
                                    : parts->stage);
    return notices;
}

/* With no stage they go under the words, so that no control is covered and none moves. */
static draw_rect take_room_for_notices(ui_state *ui, draw_rect *body) {
    body->height -= fminf(control_measure(ui, notices_draw, body->width), body->height / 2);
    return rect_row(*body, rect_bottom(*body), 0);
}

draw_rect arrange_phone(ui_state *ui, const place_view *place) {
    const phone_plan plan = place->phone(ui);
    const draw_rect whole = rect_inset(ui->layout.window, ui->layout.content.y);
    if (plan.stage == STAGE_ALONE) {
        stage_draw(ui, place, whole);
        return whole;
    }
    if (ui->view->overlay_hidden) {
        draw_with_panels_hidden(ui, place);
        return whole;
    }
    phone_parts parts = share_out(ui, &plan);
    const draw_rect notices = plan.stage == STAGE_ABSENT
                                  ? take_room_for_notices(ui, &parts.body)
                                  : draw_stage_and_cutout(ui, place, plan.stage, &parts);
    draw_words(ui, &plan, &parts);
    ui->canvas.section = SECTION_TABS;
    draw_tabs(ui);
    return notices;
}
