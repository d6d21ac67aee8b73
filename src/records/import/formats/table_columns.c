#include "records/import/formats/table_columns.h"

#include "core/base/array.h"
#include "records/times/loose_name.h"

/* The names are loose ones. The first row that has a name counts. */
static const struct {
    table_column column;
    const char *names;
} columns[] = {
    {{COLUMN_TIME, UNIT_UNSAID},
     "time times solvetime solvingtime duration single zeit tiempo temps tempo tijd czas tid "
     "Время время 时间 成绩 タイム"},
    {{COLUMN_TIME, UNIT_SECONDS},
     "seconds secs sec timesec timesecs timeseconds timeinseconds solvetimes solvetimeseconds "
     "durations durationseconds timemmss*"},
    {{COLUMN_TIME, UNIT_MILLISECONDS},
     "ms millis milliseconds timems timemillis timemilliseconds timeinms solvetimems durationms"},
    {{COLUMN_ATTEMPT, UNIT_UNSAID}, "time# solve# attempt#"},
    {{COLUMN_RAW_TIME, UNIT_UNSAID}, "rawtime timertime"},
    {{COLUMN_RESULT, UNIT_UNSAID}, "result status finaltime"},
    {{COLUMN_PENALTY, UNIT_UNSAID},
     "penalty penalties pen strafe Штраф штраф Пенальти пенальти 惩罚 罚时 判罚 懲罰 ペナルティ"},
    {{COLUMN_DNF, UNIT_UNSAID}, "dnf isdnf dnfyesorno"},
    {{COLUMN_PLUS_TWO, UNIT_UNSAID},
     "+2 plus2 plustwo isplus2 isplustwo penalty+2* oneturnawaytwosecondpenalty "
     "inspectiontwosecondpenalty"},
    {{COLUMN_NUMBER, UNIT_UNSAID}, "no nr num number n id index solve solveno solvenumber attempt"},
    {{COLUMN_DATE, UNIT_UNSAID},
     "date datetime datemillis timestamp day when createdat startedat solvedat datum fecha data "
     "Дата дата 日期"},
    {{COLUMN_CLOCK, UNIT_UNSAID}, "timeofday clock uhrzeit hora heure"},
    {{COLUMN_SCRAMBLE, UNIT_UNSAID},
     "scramble scrambles Скрамбл скрамбл 打乱 打乱公式 スクランブル"},
    {{COLUMN_COMMENT, UNIT_UNSAID},
     "comment comments note notes description remark remarks kommentar "
     "Комментарий комментарий Заметки заметки 备注 注释 コメント"},
    {{COLUMN_PUZZLE, UNIT_UNSAID}, "puzzle puzzletype cubetype event"},
    {{COLUMN_SESSION, UNIT_UNSAID}, "session sessionname category solvetype"},
    {{COLUMN_PHASE, UNIT_UNSAID}, "p# phase#"},
    {{COLUMN_PHASE_END, UNIT_UNSAID}, "step#cumulativetime"},
    {{COLUMN_STEPS, UNIT_UNSAID}, "steps"},
    {{COLUMN_MOVES, UNIT_UNSAID}, "solution"},
    {{COLUMN_TURNS, UNIT_UNSAID}, "faceturns"},
    {{COLUMN_ALGORITHM, UNIT_UNSAID}, "alg algs algorithm*"},
    {{COLUMN_HARMLESS, UNIT_UNSAID},
     "ao# ao#* mo# avg* average* mean* rolling* best* worst* pb method tps moves movecount blind "
     "scrambletype"},
};

static const table_timer timers[] = {
    {.name = "Cubeast",
     .sign = "oneturnawaytwosecondpenalty inspectiontwosecondpenalty solvingmethod",
     .unit = UNIT_MILLISECONDS,
     .adds_penalty = true,
     .has_harmless_columns = true,
     .puzzle = "333"},
    {.name = "Twisty Timer",
     .sign = "datemillis",
     .row_separator = ';',
     .adds_penalty = true,
     .numbers_penalties = true},
    {.name = "NanoTimer",
     .sign = "solvetype",
     .unit = UNIT_SECONDS,
     .adds_penalty = true,
     .escapes_comments = true},
    {.name = "Prisma",
     .columns = {COLUMN_NUMBER, COLUMN_DATE, COLUMN_TIME, COLUMN_PENALTY, COLUMN_SCRAMBLE},
     .separators = "\t;,",
     .unit = UNIT_SECONDS},
    {.name = "Twisty Timer", /* "for other timers" */
     .columns = {COLUMN_TIME, COLUMN_SCRAMBLE, COLUMN_DATE, COLUMN_PENALTY},
     .separators = ";,\t",
     .unit = UNIT_SECONDS},
    {.name = "csTimer", /* its CSV, if that has lost its header */
     .sign = "p1",
     .columns = {COLUMN_NUMBER, COLUMN_TIME, COLUMN_COMMENT, COLUMN_SCRAMBLE, COLUMN_DATE,
                 COLUMN_PHASE},
     .separators = ";,\t|"},
};

table_column table_column_named(text_cursor name) {
    if (cursor_is_word(name, "#")) {
        return (table_column){COLUMN_NUMBER, UNIT_UNSAID};
    }
    const loose_name loose = loose_name_of(name);
    if (loose_name_is_among(&loose, "times") && cursor_left(name) > strlen("times")) {
        return (table_column){COLUMN_TIME, UNIT_SECONDS}; /* "Time (s)" */
    }
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        if (loose_name_is_among(&loose, columns[i].names)) {
            return columns[i].column;
        }
    }
    return (table_column){COLUMN_UNKNOWN, UNIT_UNSAID};
}

const table_timer *table_timer_at(size_t index) {
    return index < COUNT_OF(timers) ? &timers[index] : NULL;
}
