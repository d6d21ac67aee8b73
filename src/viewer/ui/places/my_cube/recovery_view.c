/* "My cube looks different": pictures to pick from, or the camera. */
#include "core/base/array.h"
#include "core/cube/orbits.h"
#include "viewer/game/places/my_cube/follow_words.h"
#include "viewer/game/places/my_cube/recovery.h"
#include "viewer/game/places/my_cube/scanning.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/places/my_cube/parts.h"
#include "viewer/ui/spoken.h"

enum { LARGEST_PICTURE = 210 };

static bool is_partial(const slip_search *search) {
    return search->shown < slip_face_stickers(search);
}

/* A big cube's pictures are much alike, so the stickers in which they differ are pointed out. */
static bool is_outlined(const slip_search *search, int sticker) {
    bool differs = false;
    for (int i = 1; i < search->picture_count; i++) {
        differs |= search->pictures[i][sticker] != search->pictures[0][sticker];
    }
    return differs && (search->start.size >= BIG_CUBE_SIZE || slips_ask_about_one_sticker(search));
}

static void draw_picture(ui_state *ui, draw_rect rect, const slip_search *search, int number) {
    parts_face(ui, rect, search->start.size, search->pictures[number]);
    const net_geometry net = net_fit(rect, ui->layout.scale, search->start.size, true);
    for (int i = search->known; i < search->shown; i++) {
        if (is_outlined(search, i)) {
            const draw_rect sticker = rect_inset(net_sticker_rect(&net, i), -3);
            canvas_outline(&ui->canvas, sticker, sticker.width / 5, 2, ui->theme.text);
        }
    }
}

/* In as many columns as makes them largest. */
static void draw_pictures(ui_state *ui, draw_rect area, const slip_search *search) {
    const int count = search->picture_count;
    int columns = 1;
    float pitch = 0;
    for (int tried = 1; tried <= count; tried++) {
        const int rows = (count + tried - 1) / tried;
        const float fits = fminf(fminf(area.width / (float)tried, area.height / (float)rows),
                                 fmaxf(LARGEST_PICTURE, 44.0F * (float)search->start.size));
        columns = fits > pitch || (fits == pitch && tried <= 3) ? tried : columns;
        pitch = fmaxf(pitch, fits);
    }
    const int rows = (count + columns - 1) / columns;
    const draw_rect all = rect_centred(area, (float)columns * pitch, (float)rows * pitch);
    for (int i = 0; i < count; i++) {
        const int row = i / columns;
        const draw_rect cell = {all.x + (float)(i % columns) * pitch, all.y + (float)row * pitch,
                                pitch, pitch};
        const draw_rect button = rect_inset(cell, 0.04F * pitch);
        canvas_box(&ui->canvas, button, BUTTON_RADIUS, ui->theme.card);
        const short_text label = short_text_of(
            "Picture %d: %s", i + 1,
            spoken_face(&ui->palette.names, search->start.size, search->pictures[i]).text);
        widget_item(&ui->canvas, button,
                    (ui_element){.label = label.text, .action = place_action(RECOVERY_PICK, i)}, 0);
        draw_picture(ui, rect_inset(cell, 0.13F * pitch), search, i);
        if (!ui->layout.phone) {
            canvas_label(&ui->canvas, rect_row(cell, cell.y + 0.87F * pitch, 0.09F * pitch), 0.5F,
                         style_regular(TEXT_SMALL, ui->theme.muted),
                         short_text_of("%c", recovery_key(ui->view, i)).text);
        }
    }
}

static draw_rect draw_stage(ui_state *ui, draw_rect rect) {
    const game_recovery *recovery = recovery_of(ui->view);
    if (recovery->is_lost) {
        return rect;
    }
    if (recovery->finder.on) {
        parts_viewfinder(ui, rect, &recovery->finder,
                         !recovery_has_seen(recovery, &recovery->finder.face));
    } else {
        draw_pictures(ui, rect, &recovery->search);
    }
    return (draw_rect){0};
}

/* One side may take several picks, and each must be seen to count. A count of stickers would
 * mislead, as each pick settles more of them than the last. */
static short_text words_for_progress(const game_recovery *recovery) {
    const slip_search *search = &recovery->search;
    short_text words = search->needs_picture ? short_text_of("One more look")
                       : search->faces_seen < 2
                           ? short_text_of("Side %d of 2", search->faces_seen + 1)
                           : short_text_of("One more side");
    if (recovery->picks > 0) {
        short_text_add(&words, ": question %d", recovery->picks + 1);
    }
    return words;
}

static const char *words_for_comparing(const slip_search *search) {
    return slips_ask_about_one_sticker(search) ? "Find that sticker on the side that faces you."
           : search->start.size >= BIG_CUBE_SIZE && search->picture_count > 1
               ? "Compare the side that faces you. The pictures differ where they are outlined."
           : is_partial(search) ? "Compare the side that faces you. Grey stickers do not count."
                                : "Compare every sticker on the side that faces you.";
}

static void ask_for_picture(ui_state *ui, ui_card *card, const slip_search *search) {
    card_note(card, words_for_progress(recovery_of(ui->view)).text);
    parts_title(ui, card,
                search->picture_count == 1            ? "Does this match your cube?"
                : slips_ask_about_one_sticker(search) ? "What colour is the outlined sticker?"
                                                      : "Which one matches your cube?");
    parts_sentence(
        ui, card, search->faces_seen > 0 ? ui->theme.good : ui->theme.text,
        short_text_of("%s%s",
                      search->needs_picture    ? "Got it, but the camera cannot tell which way up. "
                      : search->faces_seen > 0 ? "Now another side. "
                                               : "",
                      words_for_looking(&search->start, search->face, &ui->palette.names).text)
            .text);
    card_space(card);
    parts_sentence(
        ui, card, ui->theme.text,
        search->picture_count == 1 || ui->layout.phone
            ? words_for_comparing(search)
            : short_text_of("%s Click the picture, or press its key.", words_for_comparing(search))
                  .text);
}

/* Any side of an odd cube is taken, not just the one that was asked for, so it is named. */
static void confirm_side(ui_state *ui, ui_card *card, const slip_search *search) {
    const short_text text =
        search->start.size % 2 == 1
            ? short_text_of("Got the side with the %s centre.",
                            words_for_centre(&search->start, search->last_seen, &ui->palette.names))
            : short_text_of("Got that side. Now another.");
    parts_sentence(ui, card, recovery_of(ui->view)->misfit ? ui->theme.muted : ui->theme.good,
                   text.text);
}

static void ask_for_camera(ui_state *ui, ui_card *card, const slip_search *search) {
    const cube_state *cube = &search->start;
    if (search->faces_seen > 0) {
        confirm_side(ui, card, search);
    }
    if (cube->size % 2 == 1) {
        parts_title(ui, card,
                    short_text_of("Show the side with the %s centre",
                                  words_for_centre(cube, search->face, &ui->palette.names))
                        .text);
        parts_sentence(ui, card, ui->theme.text, "Any way up. Hold still, and it is taken.");
        return;
    }
    const cube_face face = search->face;
    parts_title(
        ui, card,
        short_text_of(face_axis(face) == AXIS_X ? "Show the side on the %s" : "Show the %s side",
                      face == FACE_R   ? "right"
                      : face == FACE_L ? "left"
                                       : words_for_face(face))
            .text);
    parts_sentence(ui, card, ui->theme.text,
                   "Go by how you held the cube for the last move. Hold still, and it is taken.");
}

static float draw_body(ui_state *ui, draw_rect area) {
    const game_recovery *recovery = recovery_of(ui->view);
    ui_card card = card_without_edges(&ui->canvas, area);
    if (recovery->is_lost) {
        parts_title(ui, &card, "Let's look at all of it");
        parts_sentence(ui, &card, ui->theme.text,
                       "It seems to have been more than one slip. Nothing is lost: show its six "
                       "sides again, and go on from there.");
        return card.next.y;
    }
    (recovery->finder.on ? ask_for_camera : ask_for_picture)(ui, &card, &recovery->search);
    card_space(&card);
    parts_sentence(ui, &card, ui->theme.bad,
                   !recovery->misfit ? recovery->finder.problem.text
                   : recovery->search.sighting_count > 0
                       ? "That side does not fit with what was seen before. Start again in good "
                         "light, or scan all six sides."
                       : "That side does not fit a single slip. Try better light, or scan all six "
                         "sides.");
    if (recovery->picks == 0 && recovery->search.faces_seen == 0 && !ui->layout.compact) {
        card_note(&card,
                  "Slips happen. Turn nothing more for now: two sides will show what it was.");
    }
    return card.next.y;
}

static const char *other_way_label(const game_view *view) {
    const cube_viewfinder *finder = &recovery_of(view)->finder;
    return finder->on                                                   ? "Pick from pictures"
           : finder->has_failed || scanning_of(view)->finder.has_failed ? "Retry camera"
                                                                        : "Use the camera";
}

static float draw_footer(ui_state *ui, draw_rect area) {
    const game_recovery *recovery = recovery_of(ui->view);
    const button_spec scan = parts_button("Scan all six sides", "", RECOVERY_SCAN, 0);
    button_spec none =
        parts_button(recovery->search.picture_count == 1 ? "No, it does not" : "None of these", "",
                     RECOVERY_NONE, 0);
    const button_spec other_way = parts_button(other_way_label(ui->view), "", RECOVERY_CAMERA, 0);
    const bool has_other_way =
        !recovery->search.needs_picture && recovery->finder.problem.text[0] == '\0';
    const char *back = recovery->search.sighting_count > 0 ? "Start again" : "Back";
    button_spec lesser[] = {parts_button(back, "", RECOVERY_BACK, 0),
                            control_button(ui, COMMAND_ESCAPE, BUTTON_ON_CARD)};
    lesser[0].disabled = recovery->picks + recovery->search.faces_seen == 0 && !recovery->is_lost;
    lesser[1].label = "Cancel";
    none.disabled = /* every colour is on offer */
        slips_ask_about_one_sticker(&recovery->search) &&
        recovery->search.picture_count == FACE_COUNT;
    ui_card card = card_without_edges(&ui->canvas, area);
    if (recovery->is_lost) {
        parts_large_button(ui, &card, scan);
    } else if (ui->layout.phone) { /* in two rows, to leave the pictures room */
        button_spec yes = parts_button("Yes, it does", "", RECOVERY_PICK, 0);
        yes.look = BUTTON_PRIMARY;
        const bool asks_yes_or_no = !recovery->finder.on && recovery->search.picture_count == 1;
        card_buttons(
            &card,
            (button_spec[]){recovery->finder.on ? scan : none, asks_yes_or_no ? yes : other_way},
            asks_yes_or_no || has_other_way ? 2 : 1);
        card_buttons(&card, (button_spec[]){lesser[0], lesser[1], other_way},
                     asks_yes_or_no && has_other_way ? 3 : 2);
        return card.next.y;
    } else {
        if (!recovery->finder.on && recovery->search.picture_count == 1) {
            parts_large_button(ui, &card, parts_button("Yes, it does", "", RECOVERY_PICK, 0));
        }
        card_buttons(&card, recovery->finder.on ? &scan : &none, 1);
        if (has_other_way) {
            card_buttons(&card, &other_way, 1);
        }
    }
    card_buttons(&card, lesser, COUNT_OF(lesser));
    return card.next.y;
}

static void draw_panel(ui_state *ui, draw_rect rect) {
    parts_panel(ui, rect, ui->view->tab == TAB_LEARN ? STEP_NONE : STEP_FOLLOW, draw_body,
                draw_footer);
}

static phone_plan plan_phone(const ui_state *ui) {
    return (phone_plan){
        .head = draw_body, .foot = draw_footer, .page = recovery_of(ui->view)->picks};
}

const place_view recovery_view = {.panel = draw_panel,
                                  .phone = plan_phone,
                                  .stage = draw_stage,
                                  .is_never_flat = true,
                                  .fills_stage = true,
                                  .layout = {.wide_side = true, .bar = BAR_NEVER}};

static const place_view *variant(const game_view *view) {
    (void)view;
    return &recovery_view;
}

const place_view lesson_recovery_view = {.variant = variant};
