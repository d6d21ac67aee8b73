/* The desktop's shell: it owns the loop, the window and the threads, and calls the viewer. */
#include "core/platform/program.h"
#include "core/platform/text_decoder.h"
#include "viewer/app/desktop/events.h"
#include "viewer/app/desktop/last_words.h"
#include "viewer/app/desktop/window.h"
#include "viewer/app/desktop/workers.h"
#include "viewer/system/installed_fonts.h"
#include "viewer/system/speech.h"

#include <string.h>

enum { POLL_MS = 250 }; /* in case a wake-up is lost, as one is when SDL's queue is full */

typedef struct {
    app_state *app;
    app_window window;
    desktop_events events;
    installed_fonts fonts;
    job_workers workers;
    speech *voice;
    bool is_waiting; /* for an event, and so in no call of the viewer */
} desktop_shell;

/* ---- What the viewer asks for ---- */

/* The clipboard belongs to the window's thread. */
static job_result read_clipboard(const job_request *request) {
    char *bytes = SDL_GetClipboardText();
    text_buffer text = {0};
    if (bytes == NULL || text_decode(bytes, strlen(bytes), &text) != 0) {
        text_buffer_free(&text);
    }
    SDL_free(bytes);
    return (job_result){.kind = request->kind, .id = request->id, .ended = true, .text = text};
}

static void start_job(void *context, job_request *request) {
    desktop_shell *shell = context;
    if (request->kind == JOB_READ_CLIPBOARD) {
        job_result result = read_clipboard(request);
        workers_answer(&shell->workers, &result);
    } else {
        workers_give(&shell->workers, request);
    }
}

static rubik_status copy(void *context, const char *text, rubik_error *error) {
    (void)context;
    return SDL_SetClipboardText(text) == 0
               ? RUBIK_OK
               : error_set(error, RUBIK_SYSTEM_ERROR, "%s", SDL_GetError());
}

static rubik_status toggle_full_screen(void *context, rubik_error *error) {
    desktop_shell *shell = context;
    return window_toggle_full_screen(&shell->window)
               ? RUBIK_OK
               : error_set(error, RUBIK_SYSTEM_ERROR, "Full screen is not available: %s",
                           SDL_GetError());
}

static void say(void *context, const char *text) {
    const desktop_shell *shell = context;
    if (text[0] != '\0') {
        speech_say(shell->voice, text);
    } else {
        speech_stop(shell->voice);
    }
}

static bool find_font(void *fonts, draw_font font, uint32_t character, int *position,
                      font_file *file) {
    return installed_fonts_next(fonts, font == FONT_BOLD, character, position, &file->bytes,
                                &file->index);
}

/* ---- Results ---- */

/* The first files are read before SDL has started. */
static void wake(void) {
    if (SDL_WasInit(SDL_INIT_EVENTS) != 0) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    }
}

/* Says whether there were any. With `wait`, it waits for the jobs that may not be dropped. */
static bool pass_results(desktop_shell *shell, bool wait) {
    bool any = false;
    for (job_kind kind = 0; kind < JOB_KIND_COUNT && !(wait && job_may_be_dropped(kind)); kind++) {
        job_result result;
        if (workers_collect(&shell->workers, kind, wait, &result)) {
            app_deliver(shell->app, &result);
            any = true;
        }
    }
    return any;
}

/* Only for when there is no window to keep alive. A result may lead to another job. */
static void finish_file_jobs(desktop_shell *shell) {
    while (pass_results(shell, true)) {
    }
}

/* ---- The loop ---- */

/* False if none came in time. */
static bool wait_for_event(desktop_shell *shell, game_time wait, SDL_Event *event) {
    shell->is_waiting = true;
    const bool came =
        wait == TIME_NEVER ? SDL_WaitEvent(event) : SDL_WaitEventTimeout(event, (int)wait);
    shell->is_waiting = false;
    return came;
}

/* Sleeps until an event comes or the time is up, and passes on all that have come. */
static void pass_events(desktop_shell *shell, game_time until) {
    SDL_Event event;
    const game_time wait = ceil(fmax(until - app_clock(), 0));
    for (bool came = wait_for_event(shell, wait, &event); came;
         came = wait_for_event(shell, 0, &event)) {
        events_pass(&shell->events, shell->app, &event, &shell->window);
    }
    const short_text message = workers_take_message(&shell->workers);
    if (message.text[0] != '\0') {
        app_handle(shell->app, &(app_event){.kind = EVENT_SOLVER_MESSAGE, .message = message.text});
    }
    rubik_error error;
    if (speech_take_failure(shell->voice, &error)) {
        app_handle(shell->app, &(app_event){.kind = EVENT_NO_VOICE, .message = error.message});
    }
    pass_results(shell, false);
}

static app_frame_result show_frame(desktop_shell *shell, bool may_draw) {
    const app_frame_result frame = app_frame(shell->app, window_surface(&shell->window), may_draw);
    window_show_hand(&shell->window, frame.points_at_control);
    keyboard_take_text(&shell->events.keyboard, frame.takes_text);
    if (frame.drew) {
        SDL_GL_SwapWindow(shell->window.handle);
    }
    return frame;
}

/* SDL calls this from within the wait, which is the only chance to draw while an edge is dragged.
 */
static int draw_while_resized(void *context, SDL_Event *event) {
    desktop_shell *shell = context;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_EXPOSED &&
        shell->is_waiting && app_is_running(shell->app)) {
        shell->is_waiting = false;
        app_handle(shell->app, &(app_event){.kind = EVENT_EXPOSED});
        if (app_frame(shell->app, window_surface(&shell->window), true).drew) {
            SDL_GL_SwapWindow(shell->window.handle);
        }
        shell->is_waiting = true;
    }
    return 0;
}

static void run_loop(desktop_shell *shell) {
    app_window *window = &shell->window;
    window->has_vsync &= !renderer_is_software();
    events_start(&shell->events);
    if (native_resizing_blocks()) {
        SDL_AddEventWatch(draw_while_resized, shell);
    }
    show_frame(shell, true);
    window_set_icon(window); /* the first frame can do without it */

    game_time next_frame = 0;
    for (game_time wake_at = 0; app_is_running(shell->app);) {
        last_words_forget();
        pass_events(shell, wake_at);
        const game_time now = app_clock();
        const app_frame_result frame = show_frame(shell, now >= next_frame);
        if (now >= next_frame && (frame.drew || frame.next <= app_clock())) {
            /* Keeping to the beat stops late wake-ups from adding up. */
            const game_time period = window_frame_period(window);
            next_frame = (now - next_frame < period ? next_frame : now) + period;
        }
        wake_at = fmin(fmax(frame.next, next_frame),
                       workers_are_busy(&shell->workers) ? now + POLL_MS : TIME_NEVER);
    }
}

/* A dialog that closes may send our window messages, and wait for the answers. */
static void close_dialog(desktop_shell *shell) {
    workers_give(&shell->workers, &(job_request){.kind = JOB_CHOOSE_FILES, .only_cancels = true});
    while (workers_are_running(&shell->workers, JOB_CHOOSE_FILES)) {
        SDL_PumpEvents();
        SDL_Delay(1);
    }
}

/* False if there can be no window. */
static bool open_and_run(desktop_shell *shell, const app_options *options) {
    rubik_error error;
    if (window_open(&shell->window, options->width, options->height, options->screenshot != NULL,
                    &error) != RUBIK_OK) {
        app_warn(error.message);
        return false;
    }
    keyboard_start(shell->app);
    const render_host host = {SDL_GL_GetProcAddress, {.next = find_font, .context = &shell->fonts}};
    app_handle(shell->app, &(app_event){.kind = EVENT_OPENED, .host = host});
    if (app_is_running(shell->app)) {
        run_loop(shell);
        close_dialog(shell);
    }
    return true;
}

static int run(int argc, char **argv) {
    thread_share_heap_if_capped();
    static desktop_shell shell;
    app_options options;
    rubik_error error;
    int status = EXIT_REFUSED;
    if (!options_read(argc, argv, &options, &status)) {
        return status;
    }
    shell.voice = speech_open(wake);
    if ((shell.voice == NULL ? error_no_memory(&error)
                             : workers_start(&shell.workers, wake, &error)) != RUBIK_OK) {
        app_warn(error.message);
        speech_close(shell.voice);
        return EXIT_REFUSED;
    }
    shell.app =
        app_start(&options, (app_shell){&shell, start_job, copy, toggle_full_screen, .say = say});
    finish_file_jobs(&shell);
    const bool ran =
        shell.app != NULL && app_is_running(shell.app) && open_and_run(&shell, &options);
    finish_file_jobs(&shell);
    workers_stop(&shell.workers);
    speech_close(shell.voice);
    status = shell.app != NULL ? app_stop(shell.app) : EXIT_REFUSED;
    installed_fonts_close(&shell.fonts);
    window_close(&shell.window);
    if (options.screenshot != NULL && ran && status == EXIT_SUCCESS) {
        last_words_forget(); /* no box is to hold up a script */
    }
    return ran ? status : EXIT_REFUSED;
}

int main(int argc, char **argv) {
    const int failure = program_start(PROGRAM_WITH_WINDOW, &argc, &argv);
    if (failure != 0) {
        app_warn(files_explain(failure).text);
    }
    const int status = failure == 0 ? run(argc, argv) : EXIT_REFUSED;
    last_words_show(status != EXIT_SUCCESS);
    return status;
}
