#include "viewer/store/store.h"

#include "viewer/store/stored_file.h"

#include <pthread.h>
#include <stdlib.h>

typedef enum { FILE_SETTINGS, FILE_GAME, FILE_COUNT } file_id;

/* What waits to be written. Only the latest of each matters. */
typedef struct {
    bool wanted[FILE_COUNT];
    game_settings settings;
    game_record record; /* empty if there was no memory to copy it */
} save_order;

struct store {
    /* The caller's. */
    bool read_only;
    bool has_thread;
    pthread_t thread;

    /* The caller's while loading, and from then on the writer's. */
    stored_file files[FILE_COUNT];

    /* Under the lock. */
    pthread_mutex_t lock;
    bool writing;
    save_order order;
    store_problem problems[FILE_COUNT];
};

store *store_create(bool read_only) {
    store *keeper = calloc(1, sizeof *keeper);
    if (keeper == NULL || pthread_mutex_init(&keeper->lock, NULL) != 0) {
        free(keeper);
        return NULL;
    }
    keeper->read_only = read_only;
    keeper->files[FILE_SETTINGS] =
        (stored_file){.purpose = FILES_CONFIG, .name = "settings", .title = "settings file"};
    keeper->files[FILE_GAME] =
        (stored_file){.purpose = FILES_STATE, .name = "game", .title = "saved game"};
    return keeper;
}

static void join_writer(store *keeper) {
    if (keeper->has_thread) {
        pthread_join(keeper->thread, NULL);
        keeper->has_thread = false;
    }
}

store_problem store_destroy(store *keeper) {
    if (keeper == NULL) {
        return (store_problem){""};
    }
    join_writer(keeper);
    const store_problem problem = store_take_problem(keeper);
    pthread_mutex_destroy(&keeper->lock);
    free(keeper);
    return problem;
}

/* ---- Loading ---- */

static format_result read_settings(const char *bytes, size_t length, void *settings,
                                   rubik_error *error) {
    return settings_format_read(bytes, length, settings, error);
}

game_settings store_load_settings(store *keeper, store_problem *problem) {
    game_settings settings = settings_initial();
    stored_file_load(&keeper->files[FILE_SETTINGS], keeper->read_only, read_settings, &settings,
                     problem);
    if (problem->text[0] != '\0') {
        store_save_settings(keeper, &settings); /* what was rescued from a file now set aside */
    }
    return settings;
}

static format_result read_game(const char *bytes, size_t length, void *record, rubik_error *error) {
    return game_format_read(bytes, length, record, error);
}

bool store_load_game(store *keeper, game_record *record, store_problem *problem) {
    return stored_file_load(&keeper->files[FILE_GAME], keeper->read_only, read_game, record,
                            problem);
}

/* ---- Saving ---- */

static void write_file(store *keeper, const save_order *order, file_id id) {
    text_buffer text = {.failed = id == FILE_GAME && order->record.line.count == 0};
    if (id == FILE_SETTINGS) {
        settings_format_write(&order->settings, &text);
    } else {
        game_format_write(&order->record, &text);
    }
    store_problem problem = {""};
    stored_file_save(&keeper->files[id], &text, &problem);
    buffer_free(&text);
    if (problem.text[0] != '\0') {
        pthread_mutex_lock(&keeper->lock);
        keeper->problems[id] = problem;
        pthread_mutex_unlock(&keeper->lock);
    }
}

static bool take_order(store *keeper, save_order *order) {
    pthread_mutex_lock(&keeper->lock);
    *order = keeper->order;
    keeper->order = (save_order){0};
    const bool any = order->wanted[FILE_SETTINGS] || order->wanted[FILE_GAME];
    keeper->writing = any;
    pthread_mutex_unlock(&keeper->lock);
    return any;
}

static void *write_orders(void *context) {
    store *keeper = context;
    save_order order;
    while (take_order(keeper, &order)) {
        record_forget_oldest(&order.record, STORE_MOST_CUBES);
        for (file_id id = 0; id < FILE_COUNT; id++) {
            if (order.wanted[id]) {
                write_file(keeper, &order, id);
            }
        }
        record_free(&order.record);
    }
    return NULL;
}

/* Called with the lock, which it releases. The writer ends when it runs out of orders. */
static void send_order(store *keeper, file_id id) {
    const bool running = keeper->writing;
    keeper->order.wanted[id] = keeper->writing = true;
    pthread_mutex_unlock(&keeper->lock);
    if (running) {
        return;
    }
    join_writer(keeper);
    keeper->has_thread = pthread_create(&keeper->thread, NULL, write_orders, keeper) == 0;
    if (!keeper->has_thread) {
        write_orders(keeper); /* a late frame is better than a lost game */
    }
}

void store_save_settings(store *keeper, const game_settings *settings) {
    if (keeper->files[FILE_SETTINGS].replaceable) {
        pthread_mutex_lock(&keeper->lock);
        keeper->order.settings = *settings;
        send_order(keeper, FILE_SETTINGS);
    }
}

void store_save_game(store *keeper, const game_record *record) {
    if (keeper->files[FILE_GAME].replaceable) {
        game_record copy = {0};
        record_copy(&copy, record);
        pthread_mutex_lock(&keeper->lock);
        record_free(&keeper->order.record);
        keeper->order.record = copy;
        send_order(keeper, FILE_GAME);
    }
}

bool store_is_busy(store *keeper) {
    pthread_mutex_lock(&keeper->lock);
    const bool busy = keeper->writing;
    pthread_mutex_unlock(&keeper->lock);
    return busy;
}

store_problem store_take_problem(store *keeper) {
    store_problem problem = {""};
    pthread_mutex_lock(&keeper->lock);
    for (int id = FILE_COUNT - 1; id >= 0 && problem.text[0] == '\0'; id--) {
        problem = keeper->problems[id];
        keeper->problems[id].text[0] = '\0';
    }
    pthread_mutex_unlock(&keeper->lock);
    return problem;
}
