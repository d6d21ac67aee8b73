#include "cli/goals.h"

#include "cli/console.h"
#include "core/base/array.h"
#include "core/base/cursor.h"

bool goals_check_name(const char *name) {
    short_text names = {""};
    rubik_goal goal;
    for (size_t i = 0; rubik_goals_list(i, &goal); i++) {
        if (cursor_is_word(cursor_of(name), goal.name)) {
            return true;
        }
        short_text_add(&names, "%s%s", i > 0 ? ", " : "", goal.name);
    }
    console_error("there is no goal \"%.60s\": the goals are %s", name, names.text);
    return false;
}

void goals_print_help(void) {
    puts("\nGoals, for the cube as it is held:");
    rubik_goal goal;
    for (size_t i = 0; rubik_goals_list(i, &goal); i++) {
        printf("  %-11s %dx%d: %s\n", goal.name, goal.size, goal.size, goal.purpose);
    }
}

static const char *const colour_words[] = {"any",  "white", "yellow", "green",
                                           "blue", "red",   "orange"};

bool goals_add_colours(const char *text, uint64_t *colours) {
    uint64_t named = 0;
    while (*(text += strspn(text, " ,")) != '\0') {
        const text_cursor word = cursor_over(text, strcspn(text, " ,"));
        size_t colour = 0;
        while (colour < COUNT_OF(colour_words) && !cursor_is_word(word, colour_words[colour])) {
            colour++;
        }
        if (colour == COUNT_OF(colour_words)) {
            return false;
        }
        named |= UINT64_C(1) << colour;
        text = word.end;
    }
    *colours |= named;
    return named != 0;
}

short_text goals_colours_text(uint64_t colours) {
    short_text text = {""};
    /* "any" comes first, and takes in the rest. */
    colours = (colours & 1) != 0 ? 1 : colours;
    for (size_t colour = 0; colour < COUNT_OF(colour_words); colour++) {
        if ((colours >> colour & 1) != 0) {
            short_text_add(&text, "%s%s", text.text[0] != '\0' ? " " : "", colour_words[colour]);
        }
    }
    return text;
}
