#include "core/teach/cfop/case_choice.h"

#include "core/teach/cfop/case_names.h"
#include "core/text/reading.h"

#include <string.h>

/* "7", "07" or "21-27". */
static bool read_range(text_cursor word, uint32_t *first, uint32_t *last) {
    if (cursor_take_number(&word, first) == 0) {
        return false;
    }
    *last = *first;
    return (!cursor_take(&word, '-') || cursor_take_number(&word, last) > 0) && cursor_at_end(word);
}

/* All of a group's name, or its first word. */
static bool is_group_of(text_cursor word, const cfop_case *known) {
    const short_text first = short_text_of("%.*s", (int)strcspn(known->group, " "), known->group);
    return cursor_is_word(word, known->group) || cursor_is_word(word, first.text);
}

/* False if the word stands for no case of the set, or for a range that goes past its end. */
static bool choose(case_set set, text_cursor word, bool chosen[CASE_COUNT]) {
    uint32_t first = 0;
    uint32_t last = 0;
    const bool is_range = set <= CASES_OLL && read_range(word, &first, &last);
    bool has_any = false;
    for (int index = 0; index < case_count(set); index++) {
        const cfop_case *known = case_at(set, index);
        const uint32_t number = (uint32_t)index + 1;
        const bool fits = is_range ? first <= number && number <= last
                                   : is_group_of(word, known) || case_has_name(known, word) ||
                                         (known->two_look && cursor_is_word(word, "two-look"));
        chosen[index] |= fits;
        has_any |= fits;
    }
    return has_any && (!is_range || (first >= 1 && last <= (uint32_t)case_count(set)));
}

static rubik_status refuse_case(case_set set, text_cursor word, rubik_error *error) {
    short_text ids = short_text_of("1 to %d", case_count(set));
    for (int index = 0; set > CASES_OLL && index < case_count(set); index++) {
        ids = short_text_of("%s%s%s", index > 0 ? ids.text : "", index > 0 ? ", " : "",
                            case_at(set, index)->id);
    }
    return error_set(error, RUBIK_BAD_ARGUMENT, "%s has no case \"%s\": its cases are %s",
                     case_set_name(set), reading_words_of(word).text, ids.text);
}

rubik_status case_choice_read(const char *text, case_choice *choice, rubik_error *error) {
    text_cursor rest = cursor_of(text);
    const text_cursor name = cursor_trimmed(cursor_take_until(&rest, ':'));
    case_set set = CASES_F2L;
    while (set < CASE_SET_COUNT && !cursor_is_word(name, case_set_name(set))) {
        set++;
    }
    if (set == CASE_SET_COUNT) {
        return error_set(error, RUBIK_BAD_ARGUMENT,
                         "there is no set of cases \"%s\": choose f2l, oll, pll, oll-edges or "
                         "pll-corners, or some of one, as in oll:27,26",
                         reading_words_of(name).text);
    }
    const bool is_whole = strchr(text, ':') == NULL;
    bool chosen[CASE_COUNT] = {false};
    for (bool has_more = !is_whole; has_more; has_more = !cursor_at_end(rest)) {
        const text_cursor word = cursor_trimmed(cursor_take_until(&rest, ','));
        if (!choose(set, word, chosen)) {
            return refuse_case(set, word, error);
        }
    }
    choice->count = 0;
    for (int index = 0; index < case_count(set); index++) {
        if (is_whole || chosen[index]) {
            choice->cases[choice->count++] = case_at(set, index);
        }
    }
    return RUBIK_OK;
}
