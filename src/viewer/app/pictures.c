/* Pictures of the window, the cube and the net, as PNG files. */
#include "viewer/app/app.h"

#include "core/platform/write.h"

#include <stdio.h>
#include <stdlib.h>

enum { CUBE_SIZE = 1200, NET_WIDTH = 1600, NET_HEIGHT = 1220, MOST_PICTURES = 100000 };

rubik_status pictures_write(app_state *app, const render_frame *frame, const char *path,
                            rubik_error *error) {
    picture image = {0};
    rubik_status status = renderer_capture(app->painter, frame, &image, error);
    if (status == RUBIK_OK) {
        status = picture_write_png(&image, path, files_write, error);
    }
    picture_free(&image);
    return status;
}

/* A name that no file has yet, in ~/Pictures, or else at home, or else here. */
static bool choose_path(const char *subject, char path[FILES_PATH_SIZE]) {
    const char *home = getenv("HOME");
    char pictures[FILES_PATH_SIZE];
    const char *folder = home != NULL && home[0] == '/' ? home : ".";
    if (files_join(folder, "Pictures", pictures) == 0 && files_exists(pictures)) {
        folder = pictures;
    }
    for (int number = 1; number <= MOST_PICTURES; number++) {
        char name[48];
        snprintf(name, sizeof name, "rubik-%s-%d.png", subject, number);
        if (files_join(folder, name, path) == 0 && !files_exists(path)) {
            return true;
        }
    }
    return false;
}

void pictures_save(app_state *app, bool of_net) {
    const ui_theme *theme = &app->ui.theme;
    cube_scene scene = frame_scene(app, (draw_rect){0, 0, CUBE_SIZE, CUBE_SIZE});
    scene.look = (cube_look){.cube = *game_cube(app->game)};
    scene.front_mark = false;
    scene.camera.zoom = 1;
    render_frame frame = {CUBE_SIZE, CUBE_SIZE, theme->background, theme->glow, &scene, NULL};
    if (of_net) {
        ui_build_net_picture(&app->ui, NET_WIDTH, NET_HEIGHT);
        frame = (render_frame){NET_WIDTH,         NET_HEIGHT, theme->background,
                               theme->background, NULL,       &app->ui.canvas.list};
    }
    char path[FILES_PATH_SIZE];
    rubik_error error = {.message = "no name for it is free"};
    if (choose_path(of_net ? "net" : "cube", path) &&
        pictures_write(app, &frame, path, &error) == RUBIK_OK) {
        notify(app->game, NOTICE_PLAIN, "Saved %s", path);
    } else {
        notify_error(app->game, "The picture was not saved", &error);
    }
    frame_compose(app, window_measure(&app->window)); /* so that clicks find the buttons again */
    app->drawn.valid = false;
}
