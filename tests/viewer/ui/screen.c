#include "viewer/ui/screen.h"

#include "viewer/ui/controls.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const draw_point screen_sizes[SCREEN_SIZE_COUNT] = {
    {480, 360},  {640, 480},  {760, 560},   {800, 600},  {1024, 600},
    {1280, 800}, {560, 1000}, {1080, 1920}, {2560, 700}, {3840, 2160}};

/* About as wide as the real font is on average. */
static float measure(void *context, draw_font font, float size, const char *text, size_t length) {
    (void)context;
    float width = 0;
    for (size_t i = 0; i < length; i++) {
        const bool continues = ((unsigned char)text[i] & 0xc0) == 0x80;
        width += continues ? 0 : strchr(" iljtfr.,'", text[i]) != NULL ? 0.31F : 0.6F;
    }
    return width * size * (font == FONT_BOLD ? 1.03F : 1);
}

screen *screen_open(int size, float width, float height) {
    screen *window = calloc(1, sizeof *window);
    REQUIRE(window != NULL);
    window->width = width;
    window->height = height;
    window->pixel_ratio = 1;
    player_start(&window->you, size);
    keymap_load_preset(&window->keys, KEYS_CLASSIC);
    ui_prepare(&window->ui, window->you.view, &window->keys, (text_measurer){measure, NULL});
    return window;
}

void screen_close(screen *window) {
    player_end(&window->you);
    free(window);
}

void screen_draw(screen *window) {
    ui_build(&window->ui,
             (ui_surface){window->width, window->height, window->pixel_ratio, window->is_touch});
}

static draw_rect text_box(const draw_list *list, const draw_command *command) {
    const float size = command->text.size;
    const float width = measure(NULL, command->text.font, size, list->text + command->text.start,
                                command->text.length);
    return (draw_rect){command->text.origin.x, command->text.origin.y - 0.7F * size, width,
                       0.7F * size};
}

static bool says(const draw_list *list, const draw_command *command, const char *text) {
    return command->kind == DRAW_TEXT && command->text.length == strlen(text) &&
           memcmp(list->text + command->text.start, text, strlen(text)) == 0;
}

draw_rect screen_find(screen *window, const char *text) {
    screen_draw(window);
    const draw_list *list = &window->ui.canvas.list;
    for (size_t i = list->count; i > 0; i--) {
        if (says(list, &list->commands[i - 1], text)) {
            return text_box(list, &list->commands[i - 1]);
        }
    }
    return (draw_rect){0};
}

int screen_count(screen *window, const char *text) {
    screen_draw(window);
    const draw_list *list = &window->ui.canvas.list;
    int count = 0;
    for (size_t i = 0; i < list->count; i++) {
        count += says(list, &list->commands[i], text);
    }
    return count;
}

bool screen_shows(screen *window, const char *text) {
    return screen_find(window, text).width > 0;
}

static void run(screen *window, game_command command) {
    if (command.id != COMMAND_NONE) {
        command.time = window->you.view->now;
        player_run(&window->you, command);
    }
}

void screen_point(screen *window, draw_point at) {
    screen_draw(window);
    run(window, ui_point(&window->ui, at));
}

void screen_click(screen *window, draw_point at) {
    screen_draw(window);
    run(window, ui_press(&window->ui, at));
    screen_draw(window);
    run(window, ui_release(&window->ui, at));
}

void screen_click_text(screen *window, const char *text) {
    const draw_rect box = screen_find(window, text);
    ASSERT_TEXT(box.width > 0 ? text : "nothing on screen", text);
    screen_click(window, rect_middle(box));
}

draw_rect screen_control(screen *window, command_id id, int subject, int value) {
    screen_draw(window);
    for (int i = 0; i < window->ui.canvas.hit_count; i++) {
        const ui_action action = window->ui.canvas.hits[i].action;
        if (action.id == (int)id && action.subject == subject && action.value == value) {
            return window->ui.canvas.hits[i].rect;
        }
    }
    return (draw_rect){0};
}

void screen_click_control(screen *window, command_id id, int subject, int value) {
    const draw_rect rect = screen_control(window, id, subject, value);
    REQUIRE(rect.width >= 5);
    REQUIRE(rect.height >= 5);
    screen_click(window, rect_middle(rect));
}

/* One that is just so comes before one that only starts so. */
static const ui_element *find_element(screen *window, const char *start, element_role last_role) {
    screen_draw(window);
    const element_list *list = &window->ui.canvas.elements;
    const ui_element *found = NULL;
    for (size_t i = 0; i < list->count; i++) {
        const ui_element *element = &list->items[i];
        if (element->role <= last_role && strcmp(element->label, start) == 0) {
            return element;
        }
        if (element->role <= last_role && found == NULL &&
            strncmp(element->label, start, strlen(start)) == 0) {
            found = element;
        }
    }
    return found;
}

const ui_element *screen_element(screen *window, const char *start) {
    return find_element(window, start, ROLE_IMAGE);
}

const ui_element *screen_control_named(screen *window, const char *start) {
    const ui_element *element = find_element(window, start, ROLE_FIELD);
    ASSERT_TEXT(element != NULL && !element->disabled ? start : "no such control", start);
    REQUIRE(element != NULL);
    return element;
}

void screen_tap(screen *window, const char *start) {
    canvas_focus(&window->ui.canvas, screen_control_named(window, start));
    canvas_focus(&window->ui.canvas, NULL);
    const draw_rect rect = screen_control_named(window, start)->rect;
    REQUIRE(rect.height > 0);
    run(window, ui_press(&window->ui, rect_middle(rect)));
    run(window, ui_release(&window->ui, rect_middle(rect)));
    run(window, ui_lose_pointer(&window->ui));
}

void screen_use(screen *window, const char *start) {
    run(window, ui_use_element(&window->ui, screen_control_named(window, start), 0));
}

void screen_press(screen *window, const char *key) {
    key_chord chord;
    REQUIRE(chord_read(key, &chord) == NULL);
    const key_event event = {.key = chord.key,
                             .modifiers = chord.modifiers,
                             .position = chord.key,
                             .position_modifiers = chord.modifiers,
                             .time = window->you.view->now};
    game_input input = {.kind = INPUT_KEY,
                        .command = control_key_command(&window->ui, &window->keys, &event),
                        .key = event};
    if (!ui_scroll_by_key(&window->ui, &input)) {
        player_take(&window->you, input);
    }
    if (strlen(key) == 1) {
        player_take(&window->you, (game_input){.kind = INPUT_TEXT, .text = key});
    }
}

static bool overlap(draw_rect a, draw_rect b) {
    const draw_rect both = rect_overlap(a, b);
    return both.width > 1 && both.height > 1;
}

static void complain(const screen *window, const draw_command *command, const char *fault) {
    char message[200];
    snprintf(message, sizeof message, "at %.0fx%.0f '%.*s' %s", (double)window->width,
             (double)window->height, (int)command->text.length,
             window->ui.canvas.list.text + command->text.start, fault);
    ASSERT_TEXT(message, "tidy");
}

static bool is_covered(const draw_list *list, size_t index, size_t until, draw_rect box) {
    for (size_t i = index + 1; i < until; i++) {
        const draw_command *over = &list->commands[i];
        if (over->kind == DRAW_BOX && over->box.outline == 0 && over->colour.alpha == 255 &&
            overlap(rect_overlap(over->box.rect, over->clip), box)) {
            return true;
        }
    }
    return false;
}

void screen_expect_tidy(screen *window) {
    screen_draw(window);
    const draw_list *list = &window->ui.canvas.list;
    CU_ASSERT(list->count < DRAW_MAX_COMMANDS);
    CU_ASSERT(window->ui.canvas.hit_count < CANVAS_MAX_HITS);
    for (size_t i = 0; i < list->count; i++) {
        const draw_command *text = &list->commands[i];
        if (text->kind != DRAW_TEXT) {
            continue;
        }
        /* What scrolls is clipped above and below on purpose, but nothing is at the sides. */
        const draw_rect whole = text_box(list, text);
        const draw_rect box = rect_overlap(whole, text->clip);
        if (whole.x < text->clip.x - 1 || rect_right(whole) > rect_right(text->clip) + 1) {
            complain(window, text, "is cut off");
        }
        if (i > 0 && says(list, text, "…")) {
            complain(window, text - 1, "is cut short");
        }
        for (size_t later = i + 1; later < list->count; later++) {
            const draw_command *other = &list->commands[later];
            const draw_rect both =
                other->kind == DRAW_TEXT
                    ? rect_overlap(box, rect_overlap(text_box(list, other), other->clip))
                    : (draw_rect){0};
            if (overlap(both, both) && !is_covered(list, i, later, both)) {
                complain(window, text, "overlaps another text");
            }
        }
    }
}

void screen_expect_tidy_at_every_size(screen *window) {
    for (size_t i = 0; i < SCREEN_SIZE_COUNT; i++) {
        window->width = screen_sizes[i].x;
        window->height = screen_sizes[i].y;
        screen_expect_tidy(window);
    }
}
