#include "viewer/ui/places/train/pages.h"

#include "core/base/array.h"
#include "viewer/ui/panels/net.h"

/* ---- The overview and the cross ---- */

static void colour_row(ui_state *ui, ui_card *card) {
    const int bottom = progress_bottom(ui->view);
    train_heading(ui, card, "YOUR CROSS");
    const draw_rect row = card_row(card, fmaxf(widget_button_height(&ui->canvas), 36));
    const float pitch = fminf(row.width / FACE_COUNT, 56);
    for (int value = 0; value < FACE_COUNT; value++) {
        const draw_rect rect = rect_column(row, row.x + pitch * (float)value, pitch);
        const short_text label = short_text_of("Cross: %s", ui->palette.names.of[value]);
        widget_item(&ui->canvas, rect,
                    (ui_element){.role = ROLE_RADIO,
                                 .label = label.text,
                                 .chosen = value == bottom,
                                 .action = place_action(TRAIN_SET_BOTTOM, value)},
                    2);
        net_draw_sticker(ui, rect_centred(rect, 22, 22), value);
    }
}

float pages_own_algorithms(ui_state *ui, draw_rect area) {
    const int count = book_own_count(ui->view->algorithms);
    ui_card card = card_without_edges(&ui->canvas, area);
    train_heading(ui, &card,
                  count > 0 ? short_text_of("YOUR OWN ALGORITHMS: %d", count).text
                            : "YOUR OWN ALGORITHMS");
    const button_spec bringing[] = {
        {.action = action_of(COMMAND_OPEN_FILE),
         .label = "Import",
         .key = "i",
         .look = BUTTON_ON_CARD},
        {.action = action_of(COMMAND_PASTE), .label = "Paste", .look = BUTTON_ON_CARD},
        train_button("Export", "", TRAIN_EXPORT, 0)};
    card_buttons(&card, bringing, count > 0 ? 3 : 2);
    card_space(&card);
    card_note(&card,
              short_text_of(
                  "%s a sheet, with an algorithm on each line. Each is checked against its case.",
                  ui->layout.touch ? "Bring" : "Choose, drop or paste")
                  .text);
    if (train_of(ui->view)->book.change_count > 0) {
        const button_spec undo = train_button("Undo the change", "Ctrl+Z", TRAIN_UNDO, 0);
        card_buttons(&card, &undo, 1);
    }
    return card.next.y;
}

float pages_overview(ui_state *ui, draw_rect area) {
    ui_card card = card_without_edges(&ui->canvas, area);
    train_title(ui, &card, "Faster, with CFOP");
    card_space(&card);
    card_text(&card, "These trainers are for the 3x3. Most speedcubers solve it in four steps: the "
                     "Cross, the First two layers (F2L), "
                     "Orienting the last layer (OLL) and Permuting it (PLL). That takes about 60 "
                     "moves.");
    colour_row(ui, &card);
    card.next.y = pages_own_algorithms(ui, card.next);
    train_heading(ui, &card, "IN WHICH ORDER");
    card_text(&card,
              "Begin with the cross and F2L, where most of the time goes. Two-look OLL and "
              "PLL finish any cube with 16 algorithms. Then learn all of PLL, and OLL last.");
    card_space(&card);
    card_note(&card, "Each bar counts the cases that you solved at your last try.");
    if (!ui->layout.phone) {
        train_heading(ui, &card, "KEYS");
        card_note(&card, "Up and Down go through the list, and Left and Right through its cases. "
                         "Space ticks a case, and g its group. r switches to a real cube, b to "
                         "another cross, and o to any slot in F2L.");
    }
    return card.next.y;
}

static void size_rows(ui_state *ui, ui_card *card, train_case chosen) {
    const int count = topic_case_count(chosen.topic);
    const int across =
        ui->layout.phone && card->next.width < (float)count * FINGER_SIZE ? count / 2 : count;
    draw_rect row = {0};
    for (int number = 0; number < count; number++) {
        const train_case which = {chosen.topic, number};
        row = number % across == 0 ? card_row(card, widget_button_height(&ui->canvas)) : row;
        const float pitch = row.width / (float)across;
        const draw_rect rect = rect_column(row, row.x + pitch * (float)(number % across), pitch);
        const short_text label = train_case_title(which);
        widget_item(&ui->canvas, rect,
                    (ui_element){.role = ROLE_RADIO,
                                 .label = label.text,
                                 .chosen = number == chosen.number,
                                 .action = place_action(TRAIN_TICK, number)},
                    2);
        const case_results results = progress_results(ui->view, progress_cube(ui->view), which);
        canvas_label(&ui->canvas, rect, 0.5F,
                     style_bold(TEXT_LARGE,
                                results_last_succeeded(&results) ? ui->theme.good : ui->theme.text),
                     train_case_id(which).text);
    }
}

static void results_notes(ui_state *ui, ui_card *card, train_case which) {
    const case_results screen = progress_results(ui->view, TIMED_ON_SCREEN, which);
    const case_results real = progress_results(ui->view, TIMED_REAL, which);
    card_space(card);
    if (screen.tries == 0 && real.tries == 0) {
        card_note(card, "Not tried yet.");
    }
    if (screen.tries > 0) {
        card_note(card, short_text_of("On screen: %s.", train_results_text(&screen).text).text);
    }
    if (real.tries > 0) {
        card_note(card, short_text_of("Real cube: %s.", train_results_text(&real).text).text);
    }
}

float pages_sizes(ui_state *ui, draw_rect area) {
    const train_topic topic = train_of(ui->view)->topic;
    const train_case chosen = {topic, __builtin_ctzll(progress_chosen(ui->view, topic))};
    ui_card card = card_without_edges(&ui->canvas, area);
    card_text(&card, topic_info_of(topic)->about);
    train_heading(ui, &card, topic == TRAIN_CROSS ? "MOVES IN THE SHORTEST CROSS" : "PAIRS TO DO");
    size_rows(ui, &card, chosen);
    results_notes(ui, &card, chosen);
    colour_row(ui, &card);
    return card.next.y;
}

/* ---- A case ---- */

static case_algorithm algorithm_in_use(const ui_state *ui) {
    return own_algorithms_get(ui->view->algorithms,
                              train_case_known(train_looked_at(train_of(ui->view))));
}

static void algorithm_heading(ui_state *ui, ui_card *card, const case_algorithm *algorithm) {
    const bool is_own = own_algorithms_has(ui->view->algorithms, algorithm->solves);
    train_heading(ui, card, is_own ? "YOUR ALGORITHM" : "ALGORITHM");
}

static void case_head(ui_state *ui, ui_card *card, const case_algorithm *algorithm, float size) {
    const draw_rect row = rect_row(card->next, card->next.y, size);
    train_diagram(ui, rect_column(row, row.x, size), algorithm, progress_bottom(ui->view));
    ui_card words = card_without_edges(
        &ui->canvas, (draw_rect){row.x + size + 10, row.y + 4, row.width - size - 10, 0});
    card_paragraph(&words, style_bold(TEXT_LARGE, ui->theme.text),
                   train_title_of(algorithm->solves).text);
    card_note(&words, algorithm->solves->group);
    card->next.y = fmaxf(rect_bottom(row), words.next.y);
}

static void other_algorithms(ui_state *ui, ui_card *card, const case_algorithm *in_use) {
    const cfop_case *known = in_use->solves;
    const short_text current = notation_plain(in_use->moves, (size_t)in_use->count);
    bool has_heading = false;
    for (int rank = 0; rank < CASE_MAX_ALGORITHMS && case_notation(known, rank) != NULL; rank++) {
        const case_algorithm algorithm = case_algorithm_of(known, rank);
        const short_text moves = notation_plain(algorithm.moves, (size_t)algorithm.count);
        if (strcmp(moves.text, current.text) == 0) {
            continue;
        }
        if (!has_heading) {
            train_heading(ui, card, "OR USE ONE OF OURS");
            has_heading = true;
        }
        const short_text label =
            short_text_of("Use %s%s", rank == 0 ? "the default, " : "", moves.text);
        train_moves_item(ui, card,
                         (ui_element){.role = ROLE_RADIO,
                                      .label = label.text,
                                      .action = place_action(TRAIN_USE_RANK, rank)},
                         moves.text, ui->layout.touch ? "" : short_text_of("%d", rank + 1).text);
    }
}

float pages_case_summary(ui_state *ui, draw_rect area) {
    const case_algorithm algorithm = algorithm_in_use(ui);
    ui_card card = card_without_edges(&ui->canvas, area);
    case_head(ui, &card, &algorithm, fminf(0.45F * area.width, 128));
    algorithm_heading(ui, &card, &algorithm);
    train_moves(ui, &card, &algorithm,
                book_notation(ui->view->stored, ui->view->algorithms, algorithm.solves).text,
                SIZE_MAX);
    other_algorithms(ui, &card, &algorithm);
    results_notes(ui, &card, train_looked_at(train_of(ui->view)));
    const button_spec using[] = {train_button("Watch", "w", TRAIN_WATCH, 0),
                                 train_button("Drill this one", "d", TRAIN_DRILL_CASE, 0)};
    card_buttons(&card, using, COUNT_OF(using));
    const button_spec type = train_button("Type my own", "F2", TRAIN_TYPE_ALGORITHM, 0);
    card_buttons(&card, &type, 1);
    return pages_own_algorithms(ui, card.next);
}

float pages_case(ui_state *ui, draw_rect area) {
    const case_algorithm algorithm = algorithm_in_use(ui);
    const short_text written =
        book_notation(ui->view->stored, ui->view->algorithms, algorithm.solves);
    const case_diagram diagram = case_diagram_of(&algorithm);
    case_turns turns = {0};
    case_turns_for(&algorithm, &diagram.cube, &turns);
    const case_algorithm line = case_with_turns(&algorithm, turns);
    ui_card card = card_without_edges(&ui->canvas, area);
    case_head(ui, &card, &algorithm, ui->layout.compact ? 72 : 128);
    algorithm_heading(ui, &card, &algorithm);
    train_moves(ui, &card, &line, notation_with_turns(written.text, &algorithm, turns).text,
                ui->view->timeline.made - 1);
    if (turns.before != 0 || turns.after != 0) {
        card_note(&card, "A turn alone in brackets only lines the top up.");
    }
    results_notes(ui, &card, train_looked_at(train_of(ui->view)));
    other_algorithms(ui, &card, &algorithm);
    const button_spec changing[] = {train_button("Type my own", "F2", TRAIN_TYPE_ALGORITHM, 0),
                                    train_button("Undo", "Ctrl+Z", TRAIN_UNDO, 0)};
    card_buttons(&card, changing, train_of(ui->view)->book.change_count > 0 ? 2 : 1);
    return card.next.y;
}

/* ---- A sheet ---- */

static short_text sheet_summary(const sheet_report *report) {
    const int taken = report->added + report->replaced;
    short_text words = taken == 0 ? short_text_of("Nothing has changed.")
                                  : short_text_of("%d %s now in use.", taken,
                                                  taken == 1 ? "algorithm is" : "algorithms are");
    if (report->replaced > 0) {
        short_text_add(&words, " Your own for %s %s replaced; Undo brings %s back.",
                       report->replaced_cases.text, report->replaced == 1 ? "was" : "were",
                       report->replaced == 1 ? "it" : "them");
    }
    if (report->unchanged > 0) {
        short_text_add(&words, " You had %d already.", report->unchanged);
    }
    if (report->sheet.alternatives > 0) {
        short_text_add(&words, " %zu more %s right too, but a case takes the first in the sheet.",
                       report->sheet.alternatives, report->sheet.alternatives == 1 ? "is" : "are");
    }
    return words;
}

float pages_sheet(ui_state *ui, draw_rect area) {
    const sheet_report *report = &train_of(ui->view)->book.report;
    const checked_sheet *sheet = &report->sheet;
    ui_card card = card_without_edges(&ui->canvas, area);
    train_title(ui, &card, report->name.text);
    card_space(&card);
    if (!report->is_ready) {
        card_text(&card, "Checking the algorithms…");
        return card.next.y;
    }
    card_text(&card, sheet_summary(report).text);
    if (book_own_count(&sheet->found) > 0) {
        card_note(&card, "Of several columns of algorithms, only the first is read.");
    }
    if (sheet->notes.text[0] != '\0') {
        card_note(&card, short_text_of("Note: %s", sheet->notes.text).text);
    }
    if (sheet->refused > 0) {
        train_heading(ui, &card, short_text_of("REFUSED: %zu", sheet->refused).text);
    }
    for (size_t i = 0; i < sheet->refused && i < SHEET_MOST_REFUSALS; i++) {
        card_paragraph(
            &card, style_regular(TEXT_BODY, ui->theme.bad),
            short_text_capital(short_text_of_error(&sheet->refusals[i], true).text).text);
        card_space(&card);
    }
    if (sheet->refused > SHEET_MOST_REFUSALS) {
        card_note(&card, short_text_of("And %zu more.", sheet->refused - SHEET_MOST_REFUSALS).text);
    }
    return card.next.y;
}

/* ---- Feet ---- */

float pages_slot(ui_state *ui, draw_rect area) {
    static const char *const slots[] = {"Front right", "Any slot"};
    ui_card card = card_without_edges(&ui->canvas, area);
    if (train_of(ui->view)->topic == TRAIN_F2L) {
        card_space(&card);
        widget_segments(&ui->canvas, card_row(&card, widget_button_height(&ui->canvas)), slots,
                        COUNT_OF(slots),
                        (ui_element){.label = "Slot",
                                     .value = progress_has_any_slot(ui->view),
                                     .action = place_action(TRAIN_SET_SLOT, 0)});
    }
    return card.next.y;
}

bool pages_foot_goes_back(const ui_state *ui) {
    const game_train *train = train_of(ui->view);
    return ui->layout.phone && !ui->layout.tall && train->page == PAGE_TOPIC &&
           !topic_has_sizes(train->topic);
}

float pages_drill_foot(ui_state *ui, draw_rect area) {
    static const char *const cubes[] = {"On screen", "Real cube"};
    const train_topic topic = train_of(ui->view)->topic;
    const int count = case_bits_count(train_cases_to_drill(ui->view, topic));
    const short_text label = topic == TRAIN_CROSS       ? short_text_of("Drill the cross")
                             : topic == TRAIN_WHOLE_F2L ? short_text_of("Drill the pairs")
                             : count == topic_case_count(topic)
                                 ? short_text_of("Drill all %d", count)
                                 : short_text_of("Drill %d chosen", count);
    const button_spec drill = train_main_button(label.text, "Enter", TRAIN_DRILL, 0);
    ui_card card = card_without_edges(&ui->canvas, area);
    if (!ui->layout.phone) {
        card.next.y = pages_slot(ui, area);
    }
    card_space(&card);
    draw_rect row = card_row(&card, widget_button_height(&ui->canvas));
    if (pages_foot_goes_back(ui)) {
        train_back_button(ui, &row, "the list");
    }
    const bool shares_row = ui->layout.phone && row.width >= 340;
    if (shares_row) {
        widget_button_at_right(&ui->canvas, &row, &drill, FINGER_GAP);
    }
    widget_segments(&ui->canvas, row, cubes, COUNT_OF(cubes),
                    (ui_element){.label = "Drill",
                                 .value = (int32_t)progress_cube(ui->view),
                                 .action = place_action(TRAIN_SET_CUBE, 0)});
    if (!shares_row) {
        card_buttons_of_height(&card, &drill, 1, ui->layout.compact && !ui->layout.phone ? 32 : 44);
    }
    return card.next.y;
}

float pages_case_foot(ui_state *ui, draw_rect area) {
    const bool plays = playback_is_running(ui->view->playback);
    const button_spec buttons[] = {train_button(plays ? "Pause" : "Play", "Space", TRAIN_WATCH, 0),
                                   train_main_button("Drill this one", "d", TRAIN_DRILL_CASE, 0)};
    ui_card card = card_without_edges(&ui->canvas, area);
    card_buttons(&card, buttons, COUNT_OF(buttons));
    return card.next.y;
}

float pages_sheet_foot(ui_state *ui, draw_rect area) {
    const sheet_report *report = &train_of(ui->view)->book.report;
    button_spec buttons[] = {train_button("Undo", "Ctrl+Z", TRAIN_UNDO, 0),
                             control_button(ui, COMMAND_ESCAPE, BUTTON_PRIMARY)};
    buttons[0].disabled = !book_report_has_changes(report);
    buttons[1].label = "Done";
    ui_card card = card_without_edges(&ui->canvas, area);
    card_buttons(&card, buttons, COUNT_OF(buttons));
    return card.next.y;
}
