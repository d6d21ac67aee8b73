/* A scramble for a real cube, one move at a time, as Follow shows its moves. */
#include "viewer/game/places/my_cube/follow_words.h"
#include "viewer/game/places/my_cube/scramble_guide.h"
#include "viewer/ui/places/my_cube/move_card.h"

enum { WORDS_HEIGHT = 160 }; /* on a phone */

static move_card_position position_of(const scramble_guide *guide) {
    return (move_card_position){guide->made, guide->moves.count};
}

static float draw_head(ui_state *ui, draw_rect area) {
    const scramble_guide *guide = scramble_guide_of(ui->view);
    ui_card card = card_without_edges(&ui->canvas, area);
    if (guide->made < guide->moves.count) {
        const short_text title =
            short_text_of("Scramble: %zu of %zu", guide->made + 1, guide->moves.count);
        move_card_progress(ui, &card, title.text, scramble_guide_move(guide), position_of(guide));
    }
    if (ui->layout.phone && guide->cube.size > 2) {
        move_card_hold(ui, &card);
    }
    return card.next.y;
}

static float draw_body(ui_state *ui, draw_rect area) {
    const scramble_guide *guide = scramble_guide_of(ui->view);
    const cube_move move = scramble_guide_move(guide);
    ui_card card = card_without_edges(&ui->canvas, area);
    card.next.y = ui->layout.phone ? area.y : draw_head(ui, area);
    if (move.turns == 0) {
        parts_title(ui, &card, "That was the last turn");
        parts_sentence(ui, &card, ui->theme.text, "Your cube should now look like this one.");
    } else {
        move_card_words(ui, &card, move,
                        guide->made == 0 ? "Start with a solved cube, held as shown." : NULL);
    }
    if (!ui->layout.phone || guide->cube.size == 2) {
        move_card_hold(ui, &card);
    }
    if (move.turns != 0) {
        move_card_comparison(ui, &card, move);
        const short_text said =
            short_text_of("Move %zu. %s.", guide->made + 1,
                          words_for_turn(&guide->cube, move, &ui->palette.names).turn.text);
        canvas_describe_as(&ui->canvas, (draw_rect){0}, ROLE_STATUS, said.text);
    }
    return card.next.y;
}

static float draw_footer(ui_state *ui, draw_rect area) {
    const scramble_guide *guide = scramble_guide_of(ui->view);
    button_spec back = parts_button("Back", "←", GUIDE_BACK, 0);
    const button_spec next =
        parts_button(guide->made < guide->moves.count ? "Next" : "Done", "→", GUIDE_NEXT, 0);
    const button_spec close = parts_button("Stop following", "Esc", GUIDE_CLOSE, 0);
    back.disabled = guide->made == 0;
    ui_card card = card_without_edges(&ui->canvas, area);
    move_card_button_pair(ui, &card, back, next);
    card_buttons(&card, &close, 1);
    return card.next.y;
}

static void draw_panel(ui_state *ui, draw_rect rect) {
    parts_panel(ui, rect, STEP_NONE, draw_body, draw_footer);
}

static phone_plan plan_phone(const ui_state *ui) {
    return (phone_plan){.head = draw_head,
                        .body = draw_body,
                        .foot = draw_footer,
                        .least_stage = MOVE_CARD_LEAST_STAGE,
                        .least_body = WORDS_HEIGHT,
                        .is_steady = ui->layout.compact,
                        .page = (int)scramble_guide_of(ui->view)->made};
}

#define GUIDE_VIEW                                                                                 \
    .panel = draw_panel, .phone = plan_phone, .is_never_flat = true,                               \
    .layout = {.wide_side = true, .bar = BAR_NEVER}

const place_view scramble_guide_view = {GUIDE_VIEW};
const place_view timer_guide_view = {GUIDE_VIEW};
