/* The viewer on real workers, with a shell that has no window. */
#include "core/platform/sandbox.h"
#include "core/platform/system.h"
#include "support/suite.h"
#include "viewer/app/desktop/events.h"
#include "viewer/app/desktop/workers.h"
#include "viewer/render/offscreen.h"

#include <sys/stat.h>

#define AFTER_R "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"

typedef struct {
    sandbox_text home;
    offscreen screen;
    app_options options;
    app_state *app;
    job_workers workers;
    desktop_keyboard keyboard;
    short_text copied;
} test_shell;

static void start_job(void *context, job_request *request) {
    test_shell *shell = context;
    workers_give(&shell->workers, request);
}

static rubik_status copy(void *context, const char *text, rubik_error *error) {
    (void)error;
    test_shell *shell = context;
    shell->copied = short_text_of("%s", text);
    return RUBIK_OK;
}

static void do_not_wake(void) {
}

static void finish_file_jobs(test_shell *shell) {
    for (job_kind kind = 0; !job_may_be_dropped(kind); kind++) {
        job_result result;
        if (workers_collect(&shell->workers, kind, true, &result)) {
            app_deliver(shell->app, &result);
        }
    }
}

static app_frame_result pass_frame(test_shell *shell) {
    return app_frame(shell->app, (app_surface){0}, false);
}

static test_shell *shell_open(void) {
    test_shell *shell = calloc(1, sizeof *shell);
    REQUIRE(shell != NULL);
    shell->home = sandbox_enter();
    static const char *const folders[] = {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME",
                                          "XDG_CACHE_HOME"};
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
        REQUIRE(setenv(folders[i], shell->home.text, 1) == 0);
    }
    /* Or Mesa would write into the folder while it is being removed. */
    REQUIRE(setenv("MESA_SHADER_CACHE_DISABLE", "true", 1) == 0);
    memset(shell->options.chosen, -1, sizeof shell->options.chosen);
    REQUIRE(workers_start(&shell->workers, do_not_wake, NULL) == RUBIK_OK);
    shell->app = app_start(&shell->options, (app_shell){shell, start_job, .copy = copy});
    REQUIRE(shell->app != NULL);
    finish_file_jobs(shell);
    shell->screen = offscreen_open(1, 1);
    app_handle(shell->app, &(app_event){EVENT_OPENED, .host.loader = SDL_GL_GetProcAddress});
    return shell;
}

static void shell_close(test_shell *shell) {
    app_handle(shell->app, &(app_event){.kind = EVENT_QUIT});
    finish_file_jobs(shell);
    workers_stop(&shell->workers);
    CU_ASSERT_EQUAL(app_stop(shell->app), EXIT_SUCCESS);
    offscreen_close(&shell->screen);
    sandbox_leave(&shell->home);
    free(shell);
}

static void tap(test_shell *shell, SDL_Keycode keycode, Uint16 held) {
    SDL_KeyboardEvent event = {.state = SDL_PRESSED, .keysym = {.sym = keycode, .mod = held}};
    keyboard_pass(&shell->keyboard, shell->app, &event, app_clock());
    event.state = SDL_RELEASED;
    keyboard_pass(&shell->keyboard, shell->app, &event, app_clock());
}

static void drop(test_shell *shell, const char *path) {
    app_handle(shell->app, &(app_event){EVENT_INPUT, .input = {INPUT_FILE, .text = path}});
}

static void only_the_text_field_takes_text_and_it_misses_no_early_key(void) {
    test_shell *shell = shell_open();
    CU_ASSERT_FALSE(pass_frame(shell).takes_text);
    tap(shell, SDLK_e, KMOD_NONE);
    CU_ASSERT_FALSE(pass_frame(shell).takes_text);
    tap(shell, SDLK_ESCAPE, KMOD_NONE);
    tap(shell, SDLK_RETURN, KMOD_NONE);
    tap(shell, SDLK_r, KMOD_CAPS);
    CU_ASSERT(pass_frame(shell).takes_text);
    tap(shell, SDLK_RETURN, KMOD_NONE);
    CU_ASSERT_FALSE(pass_frame(shell).takes_text);
    tap(shell, SDLK_c, KMOD_LCTRL);
    ASSERT_TEXT(shell->copied.text, AFTER_R);
    shell_close(shell);
}

static void sdls_text_input_is_off_until_it_is_wanted(void) {
    test_shell *shell = shell_open();
    SDL_StartTextInput();
    keyboard_start(shell->app);
    CU_ASSERT_FALSE(SDL_IsTextInputActive());
    keyboard_take_text(&shell->keyboard, true);
    CU_ASSERT(SDL_IsTextInputActive());
    keyboard_take_text(&shell->keyboard, false);
    CU_ASSERT_FALSE(SDL_IsTextInputActive());
    shell_close(shell);
}

/* Esc is not heard until the notice has offered it, so it is pressed until it is. */
static void stop_reading(test_shell *shell) {
    shell->copied = (short_text){""};
    tap(shell, SDLK_c, KMOD_LCTRL);
    ASSERT_TEXT(shell->copied.text, "");
    while (shell->copied.text[0] == '\0') {
        system_sleep_ms(50);
        pass_frame(shell);
        tap(shell, SDLK_ESCAPE, KMOD_NONE);
    }
}

static void a_file_that_never_ends_is_given_up_and_the_next_is_read(void) {
    static const char *const endless[] = {"pipe", "/dev/zero"};
    for (size_t i = 0; i < sizeof endless / sizeof *endless; i++) {
        test_shell *shell = shell_open();
        REQUIRE(mkfifo("pipe", 0600) == 0);
        drop(shell, endless[i]);
        tap(shell, SDLK_g, KMOD_NONE);
        stop_reading(shell);
        ASSERT_TEXT(shell->copied.text, AFTER_R);

        tap(shell, SDLK_z, KMOD_NONE);
        sandbox_put("cube.txt", AFTER_R);
        drop(shell, "cube.txt");
        finish_file_jobs(shell);
        shell->copied = (short_text){""};
        tap(shell, SDLK_c, KMOD_LCTRL);
        ASSERT_TEXT(shell->copied.text, AFTER_R);
        shell_close(shell);
    }
}

static void quitting_does_not_wait_for_it_and_the_held_keys_count(void) {
    test_shell *shell = shell_open();
    REQUIRE(mkfifo("pipe", 0600) == 0);
    pass_frame(shell);
    drop(shell, "pipe");
    drop(shell, "pipe");
    tap(shell, SDLK_g, KMOD_NONE);
    tap(shell, SDLK_q, KMOD_LCTRL);
    CU_ASSERT_FALSE(app_is_running(shell->app));
    finish_file_jobs(shell);
    ASSERT_CONTAINS(sandbox_get("rubik/game").text, "moves R\n");
    shell_close(shell);
}

/* SDL gives a finger's place as a share of the window. */
static short_text state_after_drag(bool by_finger) {
    enum { WIDTH = 1000, HEIGHT = 700, STEPS = 10 };
    test_shell *shell = shell_open();
    const app_window window = {.handle = SDL_CreateWindow("", 0, 0, WIDTH, HEIGHT, 0)};
    REQUIRE(window.handle != NULL);
    desktop_events events = {0};
    app_frame(shell->app, window_surface(&window), true);
    for (int step = 0; step <= STEPS; step++) {
        const int x = 180 + 20 * step;
        const int y = 330;
        const Uint32 type = step == 0      ? SDL_FINGERDOWN
                            : step < STEPS ? SDL_FINGERMOTION
                                           : SDL_FINGERUP;
        SDL_Event event = {.tfinger = {type, .x = (float)x / WIDTH, .y = (float)y / HEIGHT}};
        if (!by_finger) {
            event =
                type == SDL_FINGERMOTION
                    ? (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = x, .y = y}}
                    : (SDL_Event){.button = {step == 0 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                             .button = SDL_BUTTON_LEFT, .state = step == 0, .x = x,
                                             .y = y}};
        }
        event.common.timestamp = SDL_GetTicks() - 200 * (Uint32)(STEPS - step);
        events_pass(&events, shell->app, &event, &window);
    }
    tap(shell, SDLK_c, KMOD_LCTRL);
    const short_text state = shell->copied;
    SDL_DestroyWindow(window.handle);
    shell_close(shell);
    return state;
}

static void a_finger_turns_the_layer_that_the_mouse_would(void) {
    const short_text by_mouse = state_after_drag(false);
    CU_ASSERT_PTR_NULL(strstr(by_mouse.text, "FFFFFFFFF"));
    CU_ASSERT_EQUAL(strlen(by_mouse.text), 54);
    ASSERT_TEXT(state_after_drag(true).text, by_mouse.text);
}

SUITE(TEST(a_finger_turns_the_layer_that_the_mouse_would),
      TEST(only_the_text_field_takes_text_and_it_misses_no_early_key),
      TEST(sdls_text_input_is_off_until_it_is_wanted),
      TEST(a_file_that_never_ends_is_given_up_and_the_next_is_read),
      TEST(quitting_does_not_wait_for_it_and_the_held_keys_count))
