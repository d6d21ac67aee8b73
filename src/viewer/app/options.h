/* The viewer's command line. */
#ifndef VIEWER_APP_OPTIONS_H
#define VIEWER_APP_OPTIONS_H

#include "viewer/game/settings.h"

enum { EXIT_REFUSED = 1, EXIT_USAGE = 2 };

/* Of the window, if no size is given. */
enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 800 };
/* Likewise of a picture of the cube alone. */
enum { BARE_SIZE = 800 };

typedef struct {
    const char *cube; /* or a file; NULL if none was given */
    int size;         /* 0 if none was given */
    int width, height;
    bool has_seed;
    uint64_t seed;
    bool fresh;
    bool has_tab;
    tab_id tab;
    const char *screenshot;
    bool bare;
    int chosen[SETTING_COUNT]; /* -1 for a setting that no flag names */
} app_options;

#define OPTIONS_PLACES "play, my-cube, learn or timer"

app_options options_of_none(void);
bool options_read_place(const char *name, tab_id *tab);

#define OPTIONS_SIZES "a number from 2 to 7"
/* 0 if it is none of those. */
int options_read_size(const char *text);

/* False if the program should end at once with `status`, having printed its help or a complaint. */
bool options_read(int argc, char **argv, app_options *options, int *status);

#endif
