/* All slow work is a job. The game hands out a request, something else runs it (app/jobs), and
 * results come back. There is one job of each kind at most: a new request cancels the one before
 * it, and a result for an old id is dropped. */
#ifndef VIEWER_GAME_JOBS_H
#define VIEWER_GAME_JOBS_H

#include "core/base/graphics.h"
#include "core/base/safe_text.h"
#include "core/cube/problem.h"
#include "core/scan/face.h"
#include "records/times/statistics.h"
#include "viewer/game/cube_list.h"
#include "viewer/game/history/record.h"
#include "viewer/game/notices.h"
#include "viewer/game/places/coach/coach_job.h"
#include "viewer/game/places/timer/timer_job.h"
#include "viewer/game/places/train/drill_job.h"
#include "viewer/game/saving/dictionary.h"
#include "viewer/game/settings.h"

typedef enum {
    JOB_LOAD, /* the settings, keys.conf, the dictionaries and the saved games */
    JOB_READ_CLIPBOARD,
    JOB_READ_CUBES, /* or a photo, or a file's text for the place in use */
    JOB_READ_SHEET, /* of a person's own algorithms */
    JOB_FIT,        /* a cube to six scanned faces */
    JOB_SYNC_TIMES,
    JOB_IMPORT_TIMES,
    JOB_EXPORT_TIMES,
    JOB_STATISTICS, /* of a session of times */
    JOB_SAVE_GAME,
    JOB_SAVE_SETTINGS,
    JOB_SAVE_DICTIONARY,
    JOB_SAVE_PICTURE,
    JOB_SAVE_DOCUMENT,
    /* From here on they may take long, and nothing is lost if such a job is never run. */
    JOB_SEARCH,
    JOB_REVIEW, /* a search for a timed solve's scramble */
    JOB_FOLLOW, /* a search for the real cube */
    JOB_SCRAMBLE,
    JOB_CROSSES, /* the best for a timed solve's scramble */
    JOB_DRILL,   /* a trainer's next scramble, and its answers */
    JOB_COACH,   /* a solve's review */
    JOB_COACH_SESSION,
    JOB_TABLES,
    JOB_CAMERA, /* gives a result for each frame, until it is cancelled */
    JOB_CHOOSE_FILES,
    JOB_KIND_COUNT
} job_kind;

static inline bool job_may_be_dropped(job_kind kind) {
    return kind >= JOB_SEARCH;
}

typedef struct {
    cube_state cube;
    cube_plan known; /* its length is 0 if there is none, but its lower bound holds */
    int time_ms;     /* 0 for no limit */
    /* All zeros is the whole cube. Any other takes no notice of `known`, and its plan too is given
     * as face turns for the cube as it is held. */
    cube_problem problem;
} search_request;

typedef struct {
    input_kind source; /* INPUT_PASTE, INPUT_FILE or INPUT_ARGUMENT */
    char *text;
    int size;            /* that moves are for */
    bool as_text;        /* a file that is no photo is only decoded */
    bool for_timer;      /* times are wanted as text, and not as their scrambles */
    safe_text file_name; /* of a paste that is a file's text, or empty */
} cubes_request;

/* The scramble depends on these alone, so a seed fixes the shuffles whatever the timing. */
typedef struct {
    int size;
    int distance; /* from solved; 0 for a random state */
    uint64_t seed;
} scramble_request;

enum { SIGHTING_SIZES = CUBE_MAX_SIZE - CUBE_MIN_SIZE + 1 };

/* A photo or a camera's frame, and the face in it. A grid that was not found has size 0. */
typedef struct {
    picture image;
    safe_text name;  /* of a photo's file */
    bool faces_away; /* the camera is on the back of a phone, so its picture is no mirror */
    scan_grid grid;  /* of whichever size fits best */
    /* Of each offered size, since the other photos may know better which size this one shows. */
    scan_grid of_size[SIGHTING_SIZES];
} cube_sighting;

/* Leaves it empty. */
void sighting_free(cube_sighting *sighting);

typedef enum { TABLES_DESCRIBE, TABLES_BUILD, TABLES_TRIM } tables_action;

/* Static texts. The file is named rubik-SUBJECT, with a number and the extension. */
typedef struct {
    const char *subject, *extension, *media_type;
    const char *advice; /* a sentence that follows the news of where it is */
} document_kind;

/* A request and a result own what they point to. Each kind uses its own fields; the rest are 0. */
typedef struct {
    job_kind kind;
    uint64_t id;
    bool only_cancels;

    text_buffer text; /* of a document, a sheet, a file of times, or solves to review */
    struct {
        bool read_only, with_game;
    } load;
    cubes_request cubes;
    struct {
        uint64_t seen;         /* bytes of the log that the game has */
        times_changes unsaved; /* their texts are the database's, which outlasts the job */
    } times;
    struct {
        times_result *results;
        size_t count;
        size_t judged; /* the index of one that may have set a record, or `count` */
    } statistics;
    game_record record;
    tab_id tab; /* whose record it is */
    scan_face faces[FACE_COUNT];
    settings_edit settings;
    struct {
        stored_id id;
        dictionary changes;
    } stored;
    document_kind document;
    bool only_photos; /* may be chosen */
    struct {
        picture image;
        const char *path;    /* lasts as long as the program. If NULL, a free name is chosen */
        const char *subject; /* static text, for that name */
        uint8_t *alpha;      /* how opaque each pixel is, or NULL if all are */
    } picture;
    search_request search;
    scramble_request scramble;
    tables_action tables;
    int tables_size; /* of the cube that they are for */
    timer_request timer;
    drill_request drill;
    coach_request coach;
} job_request;

enum { JOB_MOST_NOTICES = 4 + TAB_COUNT + STORED_COUNT };

/* The solver's larger tables for one size. */
typedef struct {
    bool missing;
    uint64_t bytes;
    double seconds;  /* to make them, or while building those that are left */
    double fraction; /* that is built */
} tables_status;

typedef struct {
    job_kind kind;
    uint64_t id;
    bool ended;          /* a search and a build give results as they go, too */
    rubik_status status; /* once it has ended, with `error` */
    rubik_error error;
    game_notice notices[JOB_MOST_NOTICES]; /* their kinds and texts */
    int notice_count;

    text_buffer text; /* of the clipboard or a file, or chosen paths with a NUL after each */
    struct {
        game_settings settings;
        game_record records[TAB_COUNT]; /* empty if there is no game to go on with */
        bool may_save_settings, may_save_game[TAB_COUNT];
        dictionary stored[STORED_COUNT]; /* after a save too: the file as it then is */
        bool may_save_stored[STORED_COUNT];
        /* They are from a file that was set aside, and no new one took them. */
        bool settings_unsaved, stored_unsaved[STORED_COUNT];
    } load;
    cube_list cubes;
    cube_sighting sighting;
    scan_reading reading;
    struct {
        /* If the log has news, nothing was saved. A few changes come as `news`, whose texts are
         * `database`'s. With none of those, `database` is the whole log. */
        times_database *database;
        times_changes news;
        uint64_t seen;
        size_t saved; /* of the request's changes */
    } times;
    times_statistics statistics;
    int record_of; /* as times_record_of gives it */
    bool has_plan;
    cube_plan plan;
    tables_status tables;
    timer_result timer;
    drill_result drill;
    coach_result coach;
} job_result;

void job_request_free(job_request *request);
void job_result_free(job_result *result);

void job_result_add_notice(job_result *result, notice_kind kind, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* The latest job of each kind. All zeros has none. */
typedef struct {
    struct {
        job_request request;
        uint64_t id;
        bool unsent, pending;
    } of[JOB_KIND_COUNT];
} game_jobs;

void jobs_free(game_jobs *jobs);

/* Takes the request over, and gives it its id. */
void jobs_ask(game_jobs *jobs, job_request request);
void jobs_cancel(game_jobs *jobs, job_kind kind);

/* Whether one was asked for and has not ended. */
bool jobs_is_pending(const game_jobs *jobs, job_kind kind);

/* Whether the game, the settings, a dictionary or the times are on their way to the disk. */
bool jobs_are_saving(const game_jobs *jobs);

/* Hands out the request, once. */
bool jobs_take(game_jobs *jobs, job_kind kind, job_request *request);

/* False for a result that is no longer wanted. */
bool jobs_accept(game_jobs *jobs, const job_result *result);

#endif
