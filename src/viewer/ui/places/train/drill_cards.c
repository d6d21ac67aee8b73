#include "viewer/ui/places/train/drill_cards.h"

#include "viewer/ui/places/timer/clock.h"

int drill_page(const ui_state *ui) {
    const train_drill *drill = drill_of(ui);
    return -1 - (int)(drill->random.state % 1000000) * 2 - (drill->now.phase == DRILL_OVER);
}

/* To a tenth while it runs, since hundredths change too fast to read. */
void drill_clock(ui_state *ui, draw_rect rect, float size, draw_colour colour) {
    const train_drill *drill = drill_of(ui);
    short_text words = train_seconds(drill_ms(drill, ui->view->now));
    if (drill_is_under_way(drill)) {
        words.text[strlen(words.text) - 1] = '\0';
    }
    clock_draw_tabular(&ui->canvas, rect, style_bold(size, colour), words.text);
    canvas_describe_as(&ui->canvas, rect, drill->now.phase == DRILL_OVER ? ROLE_STATUS : ROLE_TEXT,
                       short_text_of("Time: %s", words.text).text);
}

float drill_head(ui_state *ui, draw_rect area, bool has_clock) {
    enum { CLOCK_WIDTH = 84 };
    const train_drill *drill = drill_of(ui);
    draw_rect row = rect_row(area, area.y, widget_button_height(&ui->canvas));
    train_back_button(ui, &row, "the cases");
    if (has_clock) {
        row.width -= CLOCK_WIDTH;
        drill_clock(ui, rect_column(row, rect_right(row), CLOCK_WIDTH), 24, ui->theme.text);
    }
    train_head_title(ui, row, topic_info_of(drill->topic)->title);
    return rect_bottom(row);
}

/* ---- The answers ---- */

static void answer_row(ui_state *ui, ui_card *card, int index, const char *note) {
    const train_drill *drill = drill_of(ui);
    const short_text text = drill_answer_text(drill, index);
    const short_text label =
        short_text_of("Play %s: %s", index == ANSWER_OWN_TRY ? "yours" : "the answer", text.text);
    train_moves_item(ui, card,
                     (ui_element){.label = label.text,
                                  .chosen = index == drill->shown,
                                  .action = place_action(DRILL_PLAY, index)},
                     text.text, note);
}

static button_spec page_button(const char *label, int first, int count) {
    button_spec spec = train_button(label, "", DRILL_PLAY, first);
    spec.disabled = first < 0 || first >= count;
    return spec;
}

/* A long cross has hundreds, so they come in pages. The page is that of the one on the timeline. */
static void cross_answers(ui_state *ui, ui_card *card) {
    enum { PAGE = 8 };
    const train_drill *drill = drill_of(ui);
    const int count = drill_answer_count(drill);
    const int first = drill->shown < 0 ? 0 : drill->shown / PAGE * PAGE;
    const int end = first + PAGE < count ? first + PAGE : count;
    train_heading(ui, card,
                  count == 1 ? "THE ONLY SHORTEST CROSS"
                  : count > PAGE
                      ? short_text_of("SHORTEST: %d TO %d OF %d", first + 1, end, count).text
                      : short_text_of("ALL %d SHORTEST CROSSES", count).text);
    for (int index = first; index < end; index++) {
        answer_row(ui, card, index, "");
    }
    if (count > PAGE) {
        const button_spec pages[] = {page_button("Earlier", first - PAGE, count),
                                     page_button("Later", first + PAGE, count)};
        card_buttons(card, pages, 2);
    }
}

short_text drill_pair_name(const ui_state *ui, const f2l_step *step) {
    const char *const *names = ui->palette.names.of;
    return short_text_of("%s-%s", names[step->colours[0]], names[step->colours[1]]);
}

static void pair_answers(ui_state *ui, ui_card *card) {
    const train_drill *drill = drill_of(ui);
    train_heading(ui, card, "OUR PAIRS");
    for (int index = 0; index < drill->step_count; index++) {
        const f2l_step *step = &drill->steps[index];
        card_note(card,
                  short_text_of(step->line.solves != NULL ? "The %s pair" : "Clear the %s slot",
                                drill_pair_name(ui, step).text)
                      .text);
        answer_row(ui, card, index, "");
    }
}

static void case_answer(ui_state *ui, ui_card *card) {
    enum { SIZE = 64 };
    const train_drill *drill = drill_of(ui);
    const case_algorithm algorithm =
        own_algorithms_get(ui->view->algorithms, drill->question.answer.solves);
    const case_results results = progress_results(ui->view, drill->cube, drill->question.which);
    card_space(card);
    const draw_rect row = rect_row(card->next, card->next.y, SIZE);
    train_diagram(ui, rect_column(row, row.x, SIZE), &algorithm, drill->bottom);
    ui_card words = card_without_edges(
        &ui->canvas, (draw_rect){row.x + SIZE + 8, row.y, row.width - SIZE - 8, 0});
    card_paragraph(&words, style_bold(TEXT_BODY + 1, ui->theme.text),
                   train_case_title(drill->question.which).text);
    card_note(&words, short_text_capital(train_results_text(&results).text).text);
    card->next.y = fmaxf(rect_bottom(row), words.next.y);
    card_space(card);
    answer_row(ui, card, 0, "answer");
}

void drill_answers(ui_state *ui, ui_card *card) {
    const train_drill *drill = drill_of(ui);
    if (!topic_has_sizes(drill->topic)) {
        case_answer(ui, card);
    } else if (drill->made.count > 0) {
        card_space(card);
    }
    if (drill->topic == TRAIN_WHOLE_F2L) {
        pair_answers(ui, card);
        card_space(card);
    }
    if (drill->made.count > 0) {
        answer_row(ui, card, ANSWER_OWN_TRY, "yours");
    }
    if (drill->topic == TRAIN_CROSS) {
        cross_answers(ui, card);
    }
}

/* ---- So far ---- */

void drill_tally_rows(ui_state *ui, ui_card *card) {
    const train_drill *drill = drill_of(ui);
    const drill_tally *tally = &drill->tally;
    const int solved = tally->tries - tally->misses;
    if (tally->tries == 0) {
        return;
    }
    short_text heading = short_text_of("%d OF %d RIGHT", solved, tally->tries);
    if (solved > 0) {
        short_text_add(&heading, ", MEAN %s",
                       train_seconds((uint32_t)(tally->total_ms / (uint64_t)solved)).text);
    }
    train_heading(ui, card, heading.text);
    /* A cube that is counted and still being turned would have its name given away. */
    const int first = drill->is_counted && drill->now.phase != DRILL_OVER;
    for (int i = first; i < tally->tries && i < DRILL_HISTORY; i++) {
        const train_case which = {drill->topic, tally->latest[i].number};
        const cfop_case *known = train_case_known(which);
        const bool is_miss = tally->latest[i].ms == TRY_MISSED;
        const draw_rect row = card_row(card, 22);
        widget_text(&ui->canvas, row, 0, style_regular(TEXT_SMALL, ui->theme.muted),
                    known != NULL ? case_label_of(known).text : train_case_title(which).text);
        widget_text(&ui->canvas, row, 1,
                    style_regular(TEXT_SMALL, is_miss ? ui->theme.bad : ui->theme.text),
                    is_miss ? "miss" : train_seconds(tally->latest[i].ms).text);
    }
}
