/* The Goal panel, and the bar under the cube that names a goal for as long as one is chosen. */
#include "viewer/ui/panels/contents.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/panels/panels.h"

enum { COLUMNS = 3, HEADING_HEIGHT = 28, PURPOSE_HEIGHT = 42, SWATCH_SIZE = 22 };

static const goal_choice *choice_of(const ui_state *ui) {
    return &ui->view->advice->search.goal;
}

static short_text name_of(const ui_state *ui) {
    return goal_choice_name(choice_of(ui), &ui->view->palette.names);
}

/* ---- The panel ---- */

static draw_rect cell_of(draw_rect row, int column, int columns, float gap) {
    const float pitch = (row.width + gap) / (float)columns;
    return rect_column(row, row.x + pitch * (float)column, pitch - gap);
}

static void draw_option(ui_state *ui, draw_rect rect, ui_element option, const char *text) {
    option.role = ROLE_RADIO;
    canvas_box(&ui->canvas, rect, BUTTON_RADIUS, ui->theme.inset);
    widget_item(&ui->canvas, rect, option, 2);
    canvas_label(&ui->canvas, rect_inset(rect, 4), 0.5F,
                 style_regular(ui->layout.compact ? TEXT_SMALL : TEXT_BODY,
                               option.disabled ? ui->theme.faint : ui->theme.text),
                 text);
}

static void draw_goals(ui_state *ui, ui_card *card) {
    const int size = ui->view->cube->size;
    const int count = goal_choice_count(size);
    const int rows = (count + COLUMNS - 1) / COLUMNS;
    const float pitch = widget_button_height(&ui->canvas) + FINGER_GAP;
    const draw_rect grid = card_row(card, pitch * (float)rows);
    for (int number = 0; number < count; number++) {
        const draw_rect row =
            rect_row(grid, grid.y + pitch * (float)(number % rows), pitch - FINGER_GAP);
        const goal_choice option = {.size = number > 0 ? size : 0,
                                    .goal = goal_choice_at(size, number)};
        const short_text name = goal_choice_name(&option, &ui->view->palette.names);
        const short_text label = short_text_of("Goal: %s", name.text);
        draw_option(ui, cell_of(row, number / rows, COLUMNS, FINGER_GAP),
                    (ui_element){.label = label.text,
                                 .chosen = number == goal_choice_number(choice_of(ui)),
                                 .action = action_with(COMMAND_SET_GOAL, 0, number)},
                    name.text);
    }
}

/* It gets two lines, whatever its length, so that the buttons stay under the finger. */
static void draw_purpose(ui_state *ui, ui_card *card) {
    const goal_choice *choice = choice_of(ui);
    const short_text text =
        choice->goal != NULL ? short_text_of("Solve stops at %s.", choice->goal->purpose)
        : goal_choice_is_whole(choice)
            ? short_text_of("Pick a %s, and hints and Solve lead only that far.",
                            goal_choice_count(ui->view->cube->size) > 1 ? "goal" : "pattern")
            : short_text_of("Solve leads to the pattern %s.", name_of(ui).text);
    widget_paragraph(&ui->canvas, card_row(card, PURPOSE_HEIGHT),
                     style_regular(TEXT_SMALL, ui->theme.muted), text.text);
}

static void draw_colour_option(ui_state *ui, draw_rect rect, int down) {
    const goal_choice *choice = choice_of(ui);
    const int value = down - DOWN_FIRST_VALUE;
    const char *name = value >= 0         ? ui->view->palette.names.of[value]
                       : down == DOWN_ANY ? "Any colour"
                                          : "As held";
    const short_text label = short_text_of("Down face: %s", name);
    draw_option(ui, rect,
                (ui_element){.label = label.text,
                             .disabled = choice->goal == NULL,
                             .chosen = choice->goal != NULL && down == choice->down,
                             .action = action_with(COMMAND_SET_GOAL_COLOUR, 0, down)},
                value >= 0 ? "" : name);
    if (value >= 0) {
        const draw_rect swatch = rect_centred(rect, SWATCH_SIZE, SWATCH_SIZE);
        net_draw_sticker(ui, swatch, value);
        if (choice->goal == NULL) {
            canvas_box(&ui->canvas, rect_inset(swatch, -1), 0, colour_faded(ui->theme.inset, 0.7F));
        }
    }
}

static void draw_colours(ui_state *ui, ui_card *card) {
    const float height = widget_button_height(&ui->canvas);
    widget_heading(&ui->canvas, card_row(card, HEADING_HEIGHT), "DOWN FACE");
    draw_rect row = card_row(card, height);
    const int first = goal_choice_first_down(ui->view->cube->size);
    for (int down = first; down < DOWN_FIRST_VALUE; down++) {
        draw_colour_option(ui, cell_of(row, down - first, DOWN_FIRST_VALUE - first, FINGER_GAP),
                           down);
    }
    card->next.y += FINGER_GAP;
    row = card_row(card, height);
    const float gap =
        fminf(fmaxf((row.width - FACE_COUNT * FINGER_SIZE) / FACE_COUNT, 0), FINGER_GAP);
    for (int value = 0; value < FACE_COUNT; value++) {
        draw_colour_option(ui, cell_of(row, value, FACE_COUNT, gap), DOWN_FIRST_VALUE + value);
    }
}

float goals_draw(ui_state *ui, draw_rect area) {
    ui_card card = card_without_edges(&ui->canvas, area);
    draw_goals(ui, &card);
    draw_purpose(ui, &card);
    const bool has_goals = goal_choice_count(ui->view->cube->size) > 1;
    if (has_goals) {
        draw_colours(ui, &card);
    }
    card_space(&card);
    if (has_goals && !ui->layout.touch) {
        card_note(&card, "↑ ↓ pick the goal, and ← → its colour.");
    }
    const button_spec buttons[] = {control_button(ui, COMMAND_OPEN_GALLERY, BUTTON_ON_CARD),
                                   {.action = action_of(COMMAND_SHOW_GOALS),
                                    .label = "Done",
                                    .key = "Enter",
                                    .look = BUTTON_PRIMARY}};
    card_buttons(&card, buttons, 2);
    return card.next.y;
}

/* ---- The ways to it ---- */

void goals_draw_button(ui_state *ui, draw_rect rect) {
    const short_text label = short_text_of("Goal: %s", name_of(ui).text);
    button_spec spec = control_button(ui, COMMAND_SHOW_GOALS, BUTTON_ON_CARD);
    spec.label = label.text;
    widget_button(&ui->canvas, rect, &spec);
}

draw_rect goals_draw_bar(ui_state *ui, draw_rect stage) {
    if (goal_choice_is_whole(choice_of(ui))) {
        return stage;
    }
    const ui_theme *theme = &ui->theme;
    const bool reached = advice_is_done(ui->view->advice);
    const short_text text = short_text_of("%s: %s", reached ? "Reached" : "Goal", name_of(ui).text);
    const text_style style = style_bold(TEXT_SMALL, reached ? theme->good : theme->accent_text);
    const float size = widget_button_height(&ui->canvas);
    const float edge = ui->layout.phone ? 0 : 4;
    const float height = size + 2 * edge;
    const float width =
        fminf(canvas_width(&ui->canvas, style, text.text) + height + 32, stage.width);
    stage.height -= height;
    const draw_rect bar = rect_centred(rect_row(stage, rect_bottom(stage), height), width, height);
    card_background(&ui->canvas, bar);
    const draw_rect row = rect_inset(bar, edge);
    const draw_rect words = rect_column(row, row.x, row.width - size - edge);
    const short_text label = short_text_of("%s. Change the goal", text.text);
    if (canvas_button(&ui->canvas, words, action_with(COMMAND_SHOW_GOALS, 0, 1), label.text)) {
        canvas_box(&ui->canvas, words, BUTTON_RADIUS, theme->hovered);
    }
    canvas_label(&ui->canvas, rect_inset(words, 6), 0.5F, style, text.text);
    control_icon_button(ui, rect_column(row, rect_right(row) - size, size), ICON_CLOSE,
                        action_with(COMMAND_CLEAR_GOAL, 0, 1), "Back to the whole cube");
    return stage;
}
