/* The lesson: where it has got to, what to do now and why, and the way back from a slip. */
#include "viewer/ui/panels/panels.h"

#include "core/text/move_words.h"

#include <ctype.h>
#include <stdio.h>

enum {
    STAGES_WIDTH = 156,
    LEAST_CUBE_WIDTH = 440,
    STEP_HEIGHT = 264, /* fits most steps, so that the cutout above does not keep changing size */
    LOW_SIDE = 300,
    ROOMY_SIDE = 600
};

typedef struct {
    char text[48];
} short_title;

static short_title capitalised(const char *text) {
    short_title title;
    snprintf(title.text, sizeof title.text, "%s", text);
    title.text[0] = (char)toupper((unsigned char)title.text[0]);
    return title;
}

static const lesson_step *step_seen(const game_state *game) {
    return tutor_step(game) != NULL ? lesson_step_at(&game->tutor.lesson, tutor_moves_seen(game))
                                    : NULL;
}

static void stage_item(ui_state *ui, draw_rect rect, lesson_stage stage, int ahead) {
    const ui_theme *theme = &ui->theme;
    const bool touched =
        canvas_button(ui, rect, command_with(COMMAND_PRACTISE, 0, (int)stage)) != TOUCH_NONE;
    if (touched) {
        canvas_box(ui, (draw_rect){rect.x - 4, rect.y, rect.width + 2, rect.height}, 6,
                   theme->hovered);
    }
    const draw_rect mark = {rect.x, rect_middle(rect).y - 8, 16, 16};
    if (ahead < 0) {
        canvas_box(ui, mark, 8, theme->good_ground);
        icon(ui, rect_middle(mark), ICON_TICK, theme->good);
    } else {
        canvas_outline(ui, mark, 8, ahead == 0 ? 5 : 1, ahead == 0 ? theme->accent : theme->line);
    }
    rect.x += 22;
    rect.width -= 26;
    canvas_label(ui, rect, 0,
                 ahead == 0 ? bold(TEXT_SMALL, theme->text) : regular(TEXT_SMALL, theme->muted),
                 capitalised(stage_name(stage)).text);
}

static float stages_card(ui_state *ui, draw_rect area) {
    const int size = game_cube(ui->game)->size;
    const lesson_step *step = step_seen(ui->game);
    const int current = step != NULL ? stage_number(size, step->stage) : stage_count(size);
    const int columns = ui->shows_stages ? 1 : 2;
    const int rows = (stage_count(size) + columns - 1) / columns;
    const float height = ui->shows_stages ? 28 : 22;
    ui_card card = card_begin(ui, area, "STAGES");
    const draw_rect list = card_row(&card, height * (float)rows);
    const float width = list.width / (float)columns;
    for (int number = 0; number < stage_count(size); number++) {
        const int column = number / rows;
        const draw_rect rect = {list.x + (float)column * width,
                                list.y + height * (float)(number % rows), width, height};
        stage_item(ui, rect, stage_at(size, number), number - current);
    }
    card_space(ui, &card);
    card_paragraph(ui, &card, regular(12, ui->theme.muted), "Click a stage to practise it.");
    return card_end(ui, &card);
}

draw_rect stages_draw(ui_state *ui, draw_rect stage) {
    ui->shows_stages = tutor_is_teaching(ui->game) &&
                       stage.width >= STAGES_WIDTH + LEAST_CUBE_WIDTH && !ui->layout.compact;
    if (ui->shows_stages) {
        stages_card(ui, (draw_rect){stage.x, stage.y, STAGES_WIDTH, 0});
        stage.x += STAGES_WIDTH;
        stage.width -= STAGES_WIDTH;
    }
    return stage;
}

/* The step's moves, with the one to make marked and the algorithm's name after its run. */
static void step_moves(ui_state *ui, ui_card *card, const lesson_step *step) {
    const ui_theme *theme = &ui->theme;
    const int seen = tutor_moves_seen(ui->game);
    const float width = ui->layout.compact ? 27 : 31;
    const bool named = step->algorithm != ALGORITHM_NONE;
    draw_rect chip = {card->next.x, card->next.y, width, width - 3};
    for (int i = step->first; i < step->end; i++, chip.x += width) {
        const bool starts_run = named && i == step->set_up_end;
        const float wanted = width * (float)(starts_run ? step->end - i : 1);
        chip.x += starts_run && i > step->first ? 8 : 0;
        if (chip.x > card->next.x + 8 && chip.x + wanted > rect_right(card->next) + 1) {
            chip = (draw_rect){card->next.x, rect_bottom(chip) + 2, width, chip.height};
        }
        if (named && i >= step->set_up_end) {
            canvas_box(ui, rect_inset(chip, 1), 6, theme->well);
        }
        if (i == seen) {
            canvas_box(ui, chip, 6, theme->accent);
        }
        const draw_colour ink = i == seen  ? theme->on_accent
                                : i < seen ? theme->faint
                                           : theme->text;
        canvas_label(ui, chip, 0.5F, bold(TEXT_BODY, ink),
                     text_move(ui->game->tutor.lesson.moves[i]).text);
    }
    card->next.y = rect_bottom(chip);
    const text_style quiet = regular(12, theme->muted);
    const char *name = algorithm_name(step->algorithm);
    if (chip.x + 8 + canvas_width(ui, quiet, name) <= rect_right(card->next)) {
        canvas_text(ui, (draw_point){chip.x + 8, rect_middle(chip).y}, quiet, name);
    }
}

static void stray_words(ui_state *ui, ui_card *card) {
    const game_tutor *tutor = &ui->game->tutor;
    const draw_colour ink = tutor->stray == STRAY_ROTATED ? ui->theme.text : ui->theme.bad;
    card_paragraph(ui, card, regular(TEXT_BODY, ink),
                   tutor_sentence(ui->game, tutor_step(ui->game)).text);
    if (advice_is_shown(ui->game)) {
        card_space(ui, card);
        move_row(ui, card, advice_move(ui->game, 0));
    }
    const button_spec back = button_for(ui, COMMAND_WAY_BACK, BUTTON_PRIMARY);
    card_buttons(ui, card, &back, 1);
}

static void step_words(ui_state *ui, ui_card *card, const lesson_step *step) {
    const game_state *game = ui->game;
    const cube_lesson *lesson = &game->tutor.lesson;
    /* The move comes first, so that it stays in one place and in sight however long the words. */
    if (tutor_shows_moves(game)) {
        const int seen = tutor_moves_seen(game);
        move_row(ui, card, seen < game->tutor.made ? lesson->moves[seen] : advice_move(game, 0));
        card_space(ui, card);
        /* In a low window the words need the room, and the timeline has the same moves. */
        if (ui->layout.side.height >= LOW_SIDE) {
            step_moves(ui, card, step);
            card_space(ui, card);
        }
    }
    card_paragraph(ui, card, regular(TEXT_BODY, ui->theme.text), tutor_sentence(game, step).text);
    if (!tutor_shows_moves(game)) {
        button_spec reveal = button_for(ui, COMMAND_HINT, BUTTON_ON_CARD);
        reveal.label = "Show the moves";
        card_buttons(ui, card, &reveal, 1);
    }
}

static float step_card(ui_state *ui, draw_rect area) {
    const lesson_step *step = step_seen(ui->game);
    ui_card card = card_begin(ui, area, NULL);
    const float top = card.next.y;
    if (step == NULL) {
        card_paragraph(ui, &card, regular(TEXT_BODY, ui->theme.text),
                       "The cube is solved. Shuffle it for a lesson, or pick a stage to practise.");
        const button_spec shuffle = button_for(ui, COMMAND_SHUFFLE, BUTTON_ON_CARD);
        card_buttons(ui, &card, &shuffle, 1);
    } else if (tutor_has_way_back(ui->game)) {
        stray_words(ui, &card);
    } else {
        step_words(ui, &card, step);
    }
    if (ui->shows_stages && ui->layout.side.height >= ROOMY_SIDE) {
        card.next.y = fmaxf(card.next.y, top + STEP_HEIGHT);
    }
    return card_end(ui, &card);
}

float tutor_cards(ui_state *ui, draw_rect area) {
    const float bottom = step_card(ui, area);
    area.y = bottom + ui->layout.gap;
    return ui->shows_stages ? bottom : stages_card(ui, area);
}
