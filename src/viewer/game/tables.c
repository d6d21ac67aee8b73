#include "viewer/game/tables.h"

enum { TRIM_MS = 60000 }; /* without a search, after which the tables' memory is given back */

void tables_ask(game_tables *tables, game_jobs *jobs, tables_action action) {
    tables->building = action == TABLES_BUILD;
    tables->status.fraction = 0;
    jobs_ask(jobs,
             (job_request){.kind = JOB_TABLES, .tables = action, .tables_size = tables->size});
}

bool tables_receive(game_tables *tables, game_services *services, const job_result *result) {
    if (result->tables.bytes > 0) { /* a job that could not start knows nothing */
        tables->status = result->tables;
    }
    if (!tables->building || !result->ended) {
        return false;
    }
    tables->building = false;
    if (result->status != RUBIK_OK) {
        notices_add_error(&services->notices, "The solver's tables", &result->error);
    } else {
        notices_add(&services->notices, NOTICE_PLAIN, "The solver's tables are ready.");
    }
    return true;
}

void tables_hear_solver(game_tables *tables, game_services *services, const char *message) {
    /* While tables are built, the card with the progress says all that there is to say. */
    if (!tables->building) {
        notices_add(&services->notices, NOTICE_PLAIN, "Solver: %s", message);
        tables_ask(tables, &services->jobs, TABLES_DESCRIBE);
    }
}

short_text tables_time(const game_tables *tables) {
    const double seconds = tables->status.seconds;
    return seconds < 90 ? short_text_of("%.0f seconds", fmax(5 * ceil(seconds / 5), 5))
                        : short_text_of("%.0f minutes", round(seconds / 60));
}

/* Once ever, and only when somebody is waiting for a proof that they would speed up. */
static bool takes_chance_for_small(game_services *services, const game_advice *advice) {
    if (advice->search.goal.goal != NULL || !advice->hinting || !search_is_slow(&advice->search) ||
        services_setting(services, SETTING_TABLES_OFFERED)) {
        return false;
    }
    preferences_set(&services->preferences, SETTING_TABLES_OFFERED, 1);
    return true;
}

/* Once ever, when a plan is shown that they would shorten. A 4x4 makes its one table unasked. It
 * is noted in the progress, as older versions take a setting that they do not know for damage. */
static bool takes_chance_for_big(game_services *services, const game_advice *advice) {
    static const char key[] = "offered tables 5x5";
    return advice->search.cube.size > 4 && advice->choice == METHOD_SHORTEST &&
           advice_is_shown(advice) && !search_is_good(&advice->search) &&
           dictionary_get(&services->stored[STORED_PROGRESS], key)[0] == '\0' &&
           services_store(services, STORED_PROGRESS, key, "yes");
}

static void offer(const game_tables *tables, game_services *services, const game_advice *advice) {
    const bool is_big = tables->size >= BIG_CUBE_SIZE;
    if (!tables->status.missing || tables->building ||
        !(is_big ? takes_chance_for_big : takes_chance_for_small)(services, advice)) {
        return;
    }
    game_notice *notice =
        notices_add(&services->notices, NOTICE_PLAIN,
                    "Tables %s. They take %.0f MiB of disk and about %s to "
                    "build, now or later from the More menu.",
                    is_big ? "find shorter ways for this size" : "prove the shortest way sooner",
                    (double)tables->status.bytes / (1 << 20), tables_time(tables).text);
    notice->offer = COMMAND_BUILD_TABLES;
    notice->topic = TOPIC_CUBE;
    notice->extra_ms += 10000;
}

void tables_update(game_tables *tables, game_services *services, const game_advice *advice) {
    game_jobs *jobs = &services->jobs;
    const int size = advice->search.cube.size < BIG_CUBE_SIZE ? 3 : advice->search.cube.size;
    if (size != tables->size && !tables->building) {
        tables->size = size;
        tables->status = (tables_status){0};
        tables_ask(tables, jobs, TABLES_DESCRIBE);
    }
    offer(tables, services, advice);
    if (jobs_is_pending(jobs, JOB_SEARCH) || jobs_is_pending(jobs, JOB_REVIEW) ||
        jobs_is_pending(jobs, JOB_FOLLOW) || tables->building) {
        tables->in_use = true;
        tables->trim_at = TIME_NEVER;
    } else if (tables->in_use) {
        tables->in_use = false;
        tables->trim_at = services->now + TRIM_MS;
    } else if (services->now >= tables->trim_at) {
        tables->trim_at = TIME_NEVER;
        tables_ask(tables, jobs, TABLES_TRIM);
    }
}
