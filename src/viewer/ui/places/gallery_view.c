/* The list of patterns. Its rows shrink to fit, so that the keys never pick one out of sight. On
 * a phone they scroll, and a tap only picks one, since a finger cannot hover. */
#include "core/text/move_words.h"
#include "core/text/patterns.h"
#include "viewer/game/places/gallery.h"
#include "viewer/ui/places/place_view.h"

enum { MAX_ROW_HEIGHT = 50, MIN_HEIGHT_FOR_PICTURE = 24, MIN_WIDTH_FOR_COUNT = 300 };
enum { MIN_WIDTH_FOR_REACH = 280, MIN_ROOM_FOR_LONG_REACH = 600, MOVES_HEIGHT = 34 };
enum { MIN_WIDTH_FOR_COLUMNS = 440, LIST_HEIGHT = 210 }; /* on a phone */

#define LEAST_HALF_TILE 1.6F /* in pixels; smaller stickers run together when seen at a slant */

static ui_action make_action(int number) {
    return place_action(GALLERY_MAKE, number);
}

static ui_action hover(ui_action left, ui_action entered) {
    (void)left;
    return is_place_action(entered, GALLERY_MAKE) ? place_action(GALLERY_PICK, entered.value)
                                                  : (ui_action){0};
}

/* ---- A small picture, seen from the corner between up, front and right ---- */

static draw_point projected(cube_vector vector, float unit) {
    const float x = (float)vector.at[AXIS_X];
    const float z = (float)vector.at[AXIS_Z];
    return (draw_point){(x - z) * 0.866F * unit, ((x + z) / 2 - (float)vector.at[AXIS_Y]) * unit};
}

static void draw_tile(ui_canvas *canvas, draw_point middle, cube_face face, float half,
                      draw_colour colour) {
    const draw_point right = projected(face_frame_of(face).right, half);
    const draw_point down = projected(face_frame_of(face).down, half);
    const draw_point corners[] = {{middle.x - right.x - down.x, middle.y - right.y - down.y},
                                  {middle.x + right.x - down.x, middle.y + right.y - down.y},
                                  {middle.x + right.x + down.x, middle.y + right.y + down.y},
                                  {middle.x - right.x + down.x, middle.y - right.y + down.y}};
    canvas_quad(canvas, corners, colour);
}

/* On whole pixels, so that no two colours blend. */
static void draw_front(ui_state *ui, draw_point middle, float height, const cube_state *cube) {
    const int size = cube->size;
    const float scale = ui->layout.scale;
    const float pitch = fmaxf(floorf(height * scale / (float)size), 1) / scale;
    const float left = roundf((middle.x - pitch * (float)size / 2) * scale) / scale;
    const float top = roundf((middle.y - pitch * (float)size / 2) * scale) / scale;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            const int value = cube->stickers[sticker_index(size, FACE_F, row, column)];
            canvas_box(
                &ui->canvas,
                (draw_rect){left + pitch * (float)column, top + pitch * (float)row, pitch, pitch},
                0, colour_of(ui->palette.rgb[value]));
        }
    }
}

static void draw_picture(ui_state *ui, draw_point middle, float height, const cube_state *cube) {
    const int size = cube->size;
    const float unit = height / 4 / (float)size;
    if (size >= BIG_CUBE_SIZE && unit * ui->layout.scale < LEAST_HALF_TILE) {
        draw_front(ui, middle, height, cube);
        return;
    }
    const draw_colour plastic = theme_of(true).background;
    for (cube_face face = FACE_U; face <= FACE_F; face++) {
        const draw_point at = projected(face_frame_of(face).normal, unit * (float)size);
        draw_tile(&ui->canvas, (draw_point){middle.x + at.x, middle.y + at.y}, face,
                  unit * ((float)size + 0.2F), plastic);
    }
    for (int sticker = 0; sticker < sticker_count(size) / 2; sticker++) {
        const draw_point at = projected(sticker_position(size, sticker), unit);
        draw_tile(&ui->canvas, (draw_point){middle.x + at.x, middle.y + at.y},
                  sticker_face(size, sticker), unit * (size < BIG_CUBE_SIZE ? 0.8F : 0.95F),
                  colour_of(ui->palette.rgb[cube->stickers[sticker]]));
    }
}

/* ---- The list ---- */

static button_spec reach_button(const ui_state *ui) {
    return (button_spec){.action = place_action(GALLERY_REACH, gallery_picked(ui->view)),
                         .label = "Reach It from Here",
                         .key = "⇧Enter",
                         .look = BUTTON_ON_CARD,
                         .disabled = !gallery_can_reach(ui->view)};
}

/* On its way to the bar, the pointer would pick each row that it crossed. */
static void draw_reach_in_row(ui_state *ui, draw_rect *row) {
    const button_spec reach = {.action = reach_button(ui).action,
                               .label = "Reach",
                               .spoken = "Reach the picked pattern",
                               .look = BUTTON_ON_CARD};
    widget_button_at_right(&ui->canvas, row, &reach, 4);
}

static void draw_row(ui_state *ui, draw_rect row, int number) {
    const bool offers_reach = !ui->layout.phone && number == gallery_picked(ui->view) &&
                              gallery_can_reach(ui->view) && row.width >= MIN_WIDTH_FOR_REACH &&
                              row.height >= MIN_HEIGHT_FOR_PICTURE;
    if (offers_reach) {
        draw_reach_in_row(ui, &row);
    }
    const cube_state cube = gallery_cube(gallery_size(ui->view), number);
    const cube_pattern pattern = pattern_at(cube.size, number);
    widget_item(&ui->canvas, row,
                (ui_element){.label = pattern.name,
                             .chosen = number == gallery_picked(ui->view),
                             .action = ui->layout.phone ? place_action(GALLERY_PICK, number)
                                                        : make_action(number)},
                1);
    draw_rect label = rect_column(row, row.x + 8, row.width - 16);
    if (row.height >= MIN_HEIGHT_FOR_PICTURE) {
        const float height = row.height * 0.8F;
        draw_picture(ui, (draw_point){label.x + height / 2 - 2, rect_middle(row).y}, height, &cube);
        label.x += height + 6;
        label.width -= height + 6;
    }
    if (row.width >= MIN_WIDTH_FOR_COUNT && !offers_reach) {
        const short_text count = short_text_of("%d moves", pattern.move_count);
        canvas_label(&ui->canvas, label, 1, style_regular(12, ui->theme.muted), count.text);
        label.width -=
            canvas_width(&ui->canvas, style_regular(12, ui->theme.muted), count.text) + 6;
    }
    canvas_label(&ui->canvas, label, 0,
                 style_regular(ui->layout.compact && !ui->layout.phone ? TEXT_SMALL : TEXT_BODY,
                               ui->theme.text),
                 pattern.name);
}

static float draw_list_card(ui_state *ui, draw_rect area) {
    const ui_layout *layout = &ui->layout;
    const int count = pattern_count(gallery_size(ui->view));
    const int columns =
        (layout->phone ? area.width >= MIN_WIDTH_FOR_COLUMNS : layout->tall) ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    const float overhang = layout->padding / 2;
    ui_card card = card_begin(&ui->canvas, area, layout->compact ? NULL : "PATTERNS");
    const float room = layout->side.height - (card.next.y - area.y) - layout->padding;
    const float height =
        layout->phone ? FINGER_SIZE : fminf(floorf(room / (float)rows), MAX_ROW_HEIGHT);
    const draw_rect all = card_row(&card, height * (float)rows);
    const float width = (all.width + 2 * overhang) / (float)columns;
    for (int number = 0; number < count; number++) {
        const int column = number / rows;
        const draw_rect row = {all.x - overhang + (float)column * width,
                               all.y + (float)(number % rows) * height, width, height};
        draw_row(ui, row, number);
    }
    return card_end(&card);
}

static button_spec make_button(const ui_state *ui) {
    return (button_spec){.action = make_action(gallery_picked(ui->view)),
                         .label = "Make It",
                         .key = "Enter",
                         .look = BUTTON_PRIMARY};
}

/* At most `most` of them, and then an ellipsis. */
static short_text picked_moves(const ui_state *ui, int most) {
    const cube_pattern pattern = pattern_at(gallery_size(ui->view), gallery_picked(ui->view));
    short_text moves = {""};
    for (int i = 0; i < pattern.move_count && i < most; i++) {
        short_text_add(&moves, "%s%s", i > 0 ? "  " : "", text_move(pattern.moves[i]).text);
    }
    short_text_add(&moves, "%s", pattern.move_count > most ? " …" : "");
    return moves;
}

/* As many as fit. A screen reader hears them all, and Copy the Moves copies them all. */
static void draw_moves(ui_state *ui, draw_rect room, draw_colour colour) {
    const text_style style = style_regular(12, colour);
    int most = PATTERN_MAX_MOVES + 1;
    float height = 0;
    do {
        most--;
        height =
            canvas_paragraph_height(&ui->canvas, room.width, style, picked_moves(ui, most).text);
    } while (height > room.height + 2 && most > 1);
    room = rect_centred(room, room.width, fmaxf(height, MOVES_HEIGHT));
    canvas_paragraph(&ui->canvas, room, style, picked_moves(ui, most).text);
    canvas_describe_as(&ui->canvas, room, ROLE_TEXT, picked_moves(ui, PATTERN_MAX_MOVES).text);
}

static void draw_bar(ui_state *ui, draw_rect rect) {
    const button_spec make = make_button(ui);
    const short_text moves = picked_moves(ui, PATTERN_MAX_MOVES);
    draw_rect room = control_confirm_bar(ui, rect, make, make.label);
    button_spec reach = reach_button(ui);
    if (room.width < MIN_ROOM_FOR_LONG_REACH) {
        reach.spoken = reach.label;
        reach.label = "Reach";
        reach.key[0] = '\0';
    }
    if (ui->view->tab == TAB_PLAY) {
        room = rect_centred(room, room.width, ui->layout.compact ? 32 : 40);
        widget_button_at_right(&ui->canvas, &room, &reach, 6);
    }
    room.x += 6;
    room.width -= 6;
    const text_style style =
        style_regular(ui->layout.compact ? TEXT_SMALL : TEXT_LARGE, ui->theme.text);
    if (canvas_width(&ui->canvas, style, moves.text) <= room.width) {
        widget_text(&ui->canvas, room, 0, style, moves.text);
    } else {
        draw_moves(ui, rect_centred(room, room.width, rect.height - 8), style.colour);
    }
}

/* ---- On a phone ---- */

/* The moves get two lines, whatever their number, so that the list stays under the finger. */
static float phone_foot(ui_state *ui, draw_rect area) {
    ui_card card = card_without_edges(&ui->canvas, area);
    card_space(&card);
    draw_moves(ui, card_row(&card, MOVES_HEIGHT), ui->theme.muted);
    if (ui->view->tab == TAB_PLAY) {
        const button_spec specs[] = {control_size_button(ui, BUTTON_ON_CARD), reach_button(ui)};
        card_buttons(&card, specs, 2);
        ui->has_button[COMMAND_SHOW_SIZES] = true;
    }
    control_confirm_row(ui, &card, make_button(ui));
    return card.next.y;
}

static phone_plan plan_phone(const ui_state *ui) {
    (void)ui;
    return (phone_plan){.body = draw_list_card, .foot = phone_foot, .least_body = LIST_HEIGHT};
}

const place_view gallery_view = {
    .cards = draw_list_card, .phone = plan_phone, .bar = draw_bar, .hover = hover};
