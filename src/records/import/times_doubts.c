#include "records/import/times_doubts.h"

#include "records/import/written_date.h"
#include "records/times/statistics.h"
#include "records/times/written_time.h"

enum {
    MS_PER_SECOND = 1000,
    FIRST_NOT_SECONDS = 1000, /* 16:40 */
    FIRST_NOT_HUNDREDTHS = 3000,
    LONG_SOLVE_MS = 10 * 60 * MS_PER_SECOND
};

/* The solves that are of some kind, and the first of them. */
typedef struct {
    size_t count;
    file_solve first;
} solve_tally;

static void tally(solve_tally *kind, const file_solve *solve, bool is_of_it) {
    if (is_of_it && kind->count++ == 0) {
        kind->first = *solve;
    }
}

static solve_tally tally_doubt(const times_file *file, time_doubt doubt) {
    solve_tally kind = {0};
    for (size_t i = 0; i < file->count; i++) {
        tally(&kind, &file->solves[i], file->solves[i].doubts & doubt);
    }
    return kind;
}

static void add_note(times_file *file, solve_tally kind, const char *note) {
    if (kind.count > 0 && kind.first.line > 0) {
        text_buffer_format(&file->notes, "%s (%zu, from line %u)\n", note, kind.count,
                           kind.first.line);
    } else if (kind.count > 0) {
        text_buffer_format(&file->notes, "%s (%zu)\n", note, kind.count);
    }
}

/* ---- Times ---- */

typedef struct {
    size_t plain;        /* times that leave no doubt */
    size_t long_solves;  /* those of them that take ten minutes or more */
    size_t small, large; /* whole numbers: too small for milliseconds, or too large for all else */
    solve_tally whole, clocks;
} time_survey;

static time_survey survey_times(const times_file *file) {
    time_survey survey = {.whole = tally_doubt(file, TIME_HAS_NO_UNIT),
                          .clocks = tally_doubt(file, TIME_MAY_BE_CLOCK)};
    for (const file_solve *solve = file->solves; solve != file->solves + file->count; solve++) {
        const uint32_t ms = solve->record.ms;
        if (solve->doubts & TIME_HAS_NO_UNIT) {
            survey.small += ms < FIRST_NOT_SECONDS;
            survey.large += ms >= FIRST_NOT_HUNDREDTHS;
        } else if (!(solve->doubts & TIME_MAY_BE_CLOCK) && ms > 0) {
            survey.plain++;
            survey.long_solves += ms >= LONG_SOLVE_MS;
        }
    }
    return survey;
}

static rubik_status refuse_whole(const file_solve *solve, rubik_error *error) {
    const uint32_t number = solve->record.ms;
    return error_set_at(
        error, RUBIK_BAD_INPUT, solve->line, 0,
        "%u may be seconds, hundredths or milliseconds, and the other times do not "
        "say which: write it with a point, or head its column \"Time (ms)\" or \"Time (s)\"",
        number);
}

static rubik_status refuse_clock(const file_solve *solve, rubik_error *error) {
    return error_set_at(error, RUBIK_BAD_INPUT, solve->line, 0,
                        "%.8s may be a time of day or a solve of over an hour, and the other times "
                        "do not say which: head the column of the solves' times \"Duration\"",
                        times_result_text((times_result)(solve->record.ms / 10)).text);
}

/* `unit` is that of whole numbers. A refusal is of this solve alone. */
static rubik_status settle_time(file_solve *solve, const time_survey *survey, time_unit unit,
                                rubik_error *error) {
    uint32_t *ms = &solve->record.ms;
    if ((solve->doubts & TIME_MAY_BE_CLOCK) && survey->long_solves == 0) {
        return refuse_clock(solve, error);
    }
    if ((solve->doubts & TIME_HAS_NO_UNIT) && unit == UNIT_SECONDS) {
        if (*ms >= (survey->long_solves > 0 ? SOLVE_MAX_MS / MS_PER_SECOND : FIRST_NOT_SECONDS)) {
            return refuse_whole(solve, error);
        }
        *ms *= MS_PER_SECOND;
    }
    return RUBIK_OK;
}

static rubik_status settle_times(times_file *file, times_listener listener, rubik_error *error) {
    const time_survey survey = survey_times(file);
    const bool mostly_whole = survey.whole.count > survey.plain;
    const time_unit unit = !mostly_whole || 2 * survey.small > survey.whole.count ? UNIT_SECONDS
                           : 2 * survey.large > survey.whole.count ? UNIT_MILLISECONDS
                                                                   : UNIT_UNSAID;
    if (unit == UNIT_UNSAID) {
        return refuse_whole(&survey.whole.first, error);
    }
    if (2 * survey.clocks.count > file->count && survey.long_solves == 0) {
        return refuse_clock(&survey.clocks.first, error);
    }
    size_t kept = 0;
    for (size_t i = 0; i < file->count; i++) {
        rubik_error cause;
        if (settle_time(&file->solves[i], &survey, unit, &cause) == RUBIK_OK) {
            file->solves[kept++] = file->solves[i];
        } else {
            listener.damaged(listener.context, &cause);
        }
    }
    file->count = kept;
    if (mostly_whole) {
        add_note(file, survey.whole,
                 unit == UNIT_SECONDS
                     ? "whole numbers were read as seconds, being too small for milliseconds"
                     : "whole numbers were read as milliseconds, being too large for seconds");
    }
    add_note(file, tally_doubt(file, TIME_MAY_BE_CLOCK),
             "times like 1:05:00 were read as solves of over an hour, not as times of day, since "
             "others are long too");
    return RUBIK_OK;
}

static rubik_status settle_commas(times_file *file, rubik_error *error) {
    const solve_tally commas = tally_doubt(file, TIME_MAY_BE_TWO);
    const size_t whole = tally_doubt(file, TIME_HAS_NO_UNIT).count;
    if (commas.count == 1 && file->count == whole + 1) {
        return error_set_at(error, RUBIK_BAD_INPUT, commas.first.line, 0,
                            "this may be one time with a decimal comma, or two times, and no other "
                            "says which: write a point, or a space after the comma");
    }
    add_note(file, commas,
             "a comma between digits was read as a decimal point, not as parting two times");
    return RUBIK_OK;
}

/* ---- Dates ---- */

static bool is_ambiguous(const file_solve *solve) {
    return (solve->traits & DATE_AMBIGUOUS) == DATE_AMBIGUOUS;
}

/* Which ways the dates go from one solve to the next, under one reading. */
typedef struct {
    bool rises, falls;
} date_trend;

static date_trend trend_of(const times_file *file, bool month_first) {
    date_trend trend = {0};
    int64_t last = 0;
    for (const file_solve *solve = file->solves; solve != file->solves + file->count; solve++) {
        const int64_t date =
            month_first && is_ambiguous(solve) ? solve->month_first : solve->record.date;
        trend.rises |= last != 0 && date > last;
        trend.falls |= date != 0 && date < last;
        last = date != 0 ? date : last;
    }
    return trend;
}

/* The order that other dates show, or else the only one in which the file is sorted. */
static date_trait choose_order(const times_file *file) {
    unsigned shown = 0;
    for (const file_solve *solve = file->solves; solve != file->solves + file->count; solve++) {
        shown |= is_ambiguous(solve) ? 0 : solve->traits & DATE_AMBIGUOUS;
    }
    if (shown != 0) {
        return (date_trait)shown;
    }
    const date_trend day = trend_of(file, false);
    const date_trend month = trend_of(file, true);
    const bool day_is_sorted = !(day.rises && day.falls);
    const bool month_is_sorted = !(month.rises && month.falls);
    return day_is_sorted == month_is_sorted ? DATE_AMBIGUOUS
           : day_is_sorted                  ? DATE_DAY_FIRST
                                            : DATE_MONTH_FIRST;
}

/* Dates that cannot be kept may still show, whichever is first, that the newest solve is. */
static void keep_direction(times_file *file) {
    const date_trend day = trend_of(file, false);
    const date_trend month = trend_of(file, true);
    for (size_t i = 0; day.falls && !day.rises && !month.rises && i < file->count; i++) {
        file->solves[i].number = (uint32_t)(file->count - i);
    }
}

static void settle_dates(times_file *file) {
    solve_tally ambiguous = {0};
    solve_tally unread = {0};
    for (const file_solve *solve = file->solves; solve != file->solves + file->count; solve++) {
        tally(&ambiguous, solve, is_ambiguous(solve));
        tally(&unread, solve, solve->traits & DATE_UNREAD);
    }
    add_note(file, unread,
             "solves were taken without their dates, which are not like 2024-08-16 17:02:53");
    if (ambiguous.count == 0) {
        return;
    }
    const date_trait order = choose_order(file);
    if (order == DATE_AMBIGUOUS) {
        keep_direction(file);
    }
    for (file_solve *solve = file->solves; solve != file->solves + file->count; solve++) {
        if (is_ambiguous(solve) && order != DATE_DAY_FIRST) {
            solve->record.date = order == DATE_MONTH_FIRST ? solve->month_first : 0;
        }
    }
    add_note(file, ambiguous,
             order == DATE_DAY_FIRST
                 ? "dates like 01/02/2024 were read with the day first, as the others show"
             : order == DATE_MONTH_FIRST
                 ? "dates like 01/02/2024 were read with the month first, as the others show"
                 : "solves were taken without their dates, which are ambiguous: 01/02/2024 may "
                   "have the day or the month first. Write them as 2024-02-01");
}

rubik_status times_doubts_settle(times_file *file, times_listener listener, rubik_error *error) {
    rubik_status status = settle_commas(file, error);
    status = status != RUBIK_OK ? status : settle_times(file, listener, error);
    if (status == RUBIK_OK) {
        add_note(file, tally_doubt(file, TIME_GAINS_PENALTY),
                 "a +2 that stands beside a time was added to it; if it is in the time already, "
                 "write 14.20+");
        add_note(file, tally_doubt(file, TIME_LOST_ITS_PHASES),
                 "solves were taken without their phases, which are not times");
        settle_dates(file);
    }
    return status;
}
