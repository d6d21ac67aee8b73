#include "viewer/ui/places/timer/sessions_card.h"

#include "core/base/array.h"
#include "records/times/puzzle_type.h"

static short_text about(const game_timer *timer, session_ref session) {
    const size_t count = session.stored != NULL ? session.stored->count : 0;
    if (session.stored != NULL && session.stored->state == SESSION_MERGED) {
        const times_session *holder = times_session_keyed(timer->times.database, session.key);
        return short_text_of("merged into %s", safe_text_of(holder->name).text);
    }
    return short_text_of("%s · %zu %s%s", safe_text_of(puzzle_type_label(session.puzzle)).text,
                         count, count == 1 ? "solve" : "solves",
                         timer->page == PAGE_REMOVED                       ? " · deleted"
                         : session_ref_equal(session, timer_target(timer)) ? " · new times"
                                                                           : "");
}

/* What can be done to the session on show. */
static void session_buttons(ui_state *ui, ui_card *card) {
    const game_timer *timer = timer_of(ui->view);
    const timer_session *session = &timer->session;
    if (!timer_shows_target(timer) && puzzle_type_size(session->puzzle) != 0) {
        button_spec use = timer_button(ui, "Put New Times Here", TIMER_USE_SESSION, 0);
        use.look = BUTTON_PRIMARY;
        use = timer_with_key(ui, use, "Enter");
        card_buttons(card, &use, 1);
    } else if (puzzle_type_size(session->puzzle) == 0) {
        card->next.y += 4;
        card_note(
            card,
            "It takes no new times: the timer has scrambles only for cubes, from 2x2 to 7x7.");
    }
    button_spec edits[] = {timer_button(ui, "Rename", TIMER_TYPE, ENTRY_RENAME),
                           timer_button(ui, "Merge", TIMER_SHOW_PAGE, PAGE_MERGE),
                           timer_button(ui, "Export", TIMER_EXPORT_SESSION, 0),
                           timer_button(ui, "Delete", TIMER_DELETE_SESSION, 0)};
    edits[1].disabled |= session->count == 0;
    edits[2].disabled |= session->count == 0;
    edits[3].disabled |= session->stored == NULL;
    edits[2].spoken = "Export the session";
    edits[3].spoken = "Delete the session";
    card_buttons(card, edits, 2);
    card_buttons(card, edits + 2, 2);
    card_space(card);
}

static void session_row(ui_state *ui, ui_card *card, size_t index) {
    const game_timer *timer = timer_of(ui->view);
    const session_ref session = timer->list.items[index];
    const bool is_marked = timer->page == PAGE_SESSIONS
                               ? session_ref_equal(session, session_shown(&timer->session))
                               : index == timer->row && !ui->layout.touch;
    const safe_text name = safe_text_of(session.name);
    const short_text detail = about(timer, session);
    const char *verb = timer->page == PAGE_MERGE     ? "Merge into"
                       : timer->page == PAGE_REMOVED ? "Bring back"
                                                     : "Session";
    const short_text label = short_text_of("%s %s, %s", verb, name.text, detail.text);
    const bool is_cramped = timer_is_cramped(ui);
    draw_rect row = card_row(card, ui->layout.phone ? FINGER_SIZE : is_cramped ? 34.0F : 40.0F);
    widget_item(&ui->canvas, rect_column(row, row.x - 6, row.width + 12),
                (ui_element){.label = label.text,
                             .chosen = is_marked,
                             .action = place_action(TIMER_PICK_ROW, (int)index)},
                1.5F);
    row = rect_centred(row, row.width - 6, is_cramped ? 28 : 34);
    const float half = row.height / 2;
    const bool is_target = session_ref_equal(session, timer_target(timer));
    canvas_label(&ui->canvas, rect_row(row, row.y, half), 0,
                 style_regular(is_cramped ? 12 : TEXT_BODY, ui->theme.text), name.text);
    canvas_label(&ui->canvas, rect_row(row, row.y + half, half), 0,
                 style_regular(is_cramped ? 11 : 12, is_target ? ui->theme.good : ui->theme.muted),
                 detail.text);
    if (is_marked && timer->page == PAGE_SESSIONS) {
        session_buttons(ui, card);
    }
}

/* Once for each row that is marked, so that the wheel can still move away from it. `top` and
 * `bottom` are within the card. That is measured before it is drawn, so this frame shows it. */
static void keep_in_sight(ui_state *ui, size_t row, float top, float bottom) {
    ui_scroll *scroll = &ui->canvas.scrolls[SCROLL_CARDS];
    if (ui->scrolled_row != row + 1) {
        ui->scrolled_row = row + 1;
        scroll->offset = row == 0 && bottom <= scroll->rect.height
                             ? 0
                             : fminf(fmaxf(scroll->offset, bottom - scroll->rect.height), top);
    }
}

static void rows(ui_state *ui, ui_card *card) {
    const game_timer *timer = timer_of(ui->view);
    const size_t count = timer->list.count;
    const size_t first = timer->row / LIST_PAGE * LIST_PAGE;
    for (size_t i = first; i < count && i < first + LIST_PAGE; i++) {
        const float top = card->next.y;
        session_row(ui, card, i);
        if (i == timer->row) {
            keep_in_sight(ui, i, top - card->outer.y, card->next.y - card->outer.y);
        }
    }
    if (count > LIST_PAGE) {
        button_spec pages[] = {timer_button(ui, "Previous Page", TIMER_LIST_PAGE, -1),
                               timer_button(ui, "Next Page", TIMER_LIST_PAGE, 1)};
        pages[0].disabled |= first == 0;
        pages[1].disabled |= first + LIST_PAGE >= count;
        card_buttons(card, pages, COUNT_OF(pages));
    }
}

static void explain_merge(ui_state *ui, ui_card *card) {
    const game_timer *timer = timer_of(ui->view);
    const safe_text name = safe_text_of(timer->session.name);
    timer_page_title(ui, card, "Merge", PAGE_SESSIONS);
    card_space(card);
    card_note(card,
              timer->list.count > 0
                  ? short_text_of("Choose the session that takes the solves of %s.", name.text).text
                  : short_text_of("No other session is for the puzzle of %s.", name.text).text);
    card_space(card);
}

/* Dropping or pasting a file imports it too. */
static void sessions_head(ui_state *ui, ui_card *card) {
    const game_timer *timer = timer_of(ui->view);
    button_spec buttons[] = {timer_button(ui, "New", TIMER_TYPE, ENTRY_NEW_SESSION),
                             control_button(ui, COMMAND_OPEN_FILE, BUTTON_ON_CARD),
                             control_button(ui, COMMAND_DOWNLOAD_TIMES, BUTTON_ON_CARD)};
    buttons[0].spoken = "New session";
    buttons[1].label = "Import";
    buttons[2].label = "Export All";
    buttons[1].key[0] = buttons[2].key[0] = '\0';
    timer_page_title(ui, card, "Sessions", PAGE_TIMES);
    card_buttons(card, buttons, COUNT_OF(buttons));
    card_space(card);
    const session_undo *undo = session_undos_last(&timer->undos);
    if (timer->transfer.count > 0) {
        card_note(card, "Importing…");
        card_space(card);
    } else if (undo != NULL) {
        const short_text done = short_text_of(
            "%s%s", undo->is_before_import ? "Before the import: " : "", undo->done.text);
        timer_undo_row(ui, card, done.text, timer_button(ui, "Undo", TIMER_UNDO_SESSION, 0));
    }
}

float timer_sessions_card(ui_state *ui, draw_rect area) {
    const game_timer *timer = timer_of(ui->view);
    ui_card card = card_begin(&ui->canvas, area, NULL);
    if (timer->page == PAGE_SESSIONS) {
        sessions_head(ui, &card);
    } else if (timer->page == PAGE_MERGE) {
        explain_merge(ui, &card);
    } else {
        timer_page_title(ui, &card, "Bring back", PAGE_SESSIONS);
        card_space(&card);
        card_note(&card, timer->list.count > 0 ? "Choose a session to have it as it was."
                                               : "No session has been deleted or merged.");
        card_space(&card);
    }
    rows(ui, &card);
    if (timer->page == PAGE_SESSIONS && timer->list.removed_count > 0) {
        const button_spec removed =
            timer_button(ui, "Deleted and Merged", TIMER_SHOW_PAGE, PAGE_REMOVED);
        card_buttons(&card, &removed, 1);
    }
    return card_end(&card);
}
