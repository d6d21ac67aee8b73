#include "viewer/app/options.h"

#include "core/base/array.h"
#include "core/base/cursor.h"
#include "core/base/safe_text.h"
#include "core/platform/stream.h"
#include "viewer/game/command.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_WINDOW = 16384 };

/* The flags that stand for settings are numbered FLAG_SETTING plus their setting_id. */
enum {
    FLAG_SIZE = 256,
    FLAG_PLACE,
    FLAG_SEED,
    FLAG_WINDOW,
    FLAG_FRESH,
    FLAG_SCREENSHOT,
    FLAG_BARE,
    FLAG_VERSION,
    FLAG_SETTING
};

static const struct option flags[] = {
    {"size", required_argument, NULL, FLAG_SIZE},
    {"place", required_argument, NULL, FLAG_PLACE},
    {"view", required_argument, NULL, FLAG_SETTING + SETTING_VIEW},
    {"cutout", required_argument, NULL, FLAG_SETTING + SETTING_CUTOUT},
    {"keys", required_argument, NULL, FLAG_SETTING + SETTING_KEYS},
    {"method", required_argument, NULL, FLAG_SETTING + SETTING_METHOD},
    {"seed", required_argument, NULL, FLAG_SEED},
    {"window", required_argument, NULL, FLAG_WINDOW},
    {"fresh", no_argument, NULL, FLAG_FRESH},
    {"screenshot", required_argument, NULL, FLAG_SCREENSHOT},
    {"bare", no_argument, NULL, FLAG_BARE},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, FLAG_VERSION},
    {0},
};

static const char help[] =
    "Usage: rubik [CUBE | FILE] [OPTION]...\n"
    "\n"
    "Shows a cube from 2x2 to 7x7 to turn, shuffle and solve. CUBE is a state, or moves that are\n"
    "made on a fresh cube. FILE holds one or more cubes. In the window, ? lists every key.\n"
    "\n"
    "  --size N               from 2 to 7: the cube to start with, and the one for moves\n"
    "  --place PLACE          open at play, my-cube, learn or timer\n"
    "  --view 3d|flat         the cube in 3D, or the cutout large\n"
    "  --cutout net|front     all six faces unfolded, or the front alone\n"
    "  --keys PRESET          classic, gamer or cstimer\n"
    "  --method METHOD        solve by shortest, retrace, beginner, cfop or two-look\n"
    "  --seed N               fix the shuffles\n"
    "  --window WxH           the window's size, such as 1280x800\n"
    "  --fresh                neither restore nor overwrite the saved games\n"
    "  --screenshot FILE.png  draw one frame as a PNG and exit; - is standard output. It needs\n"
    "                         no display\n"
    "  --bare                 with --screenshot: the cube alone, on a clear background\n"
    "  -h, --help             print this and exit\n"
    "  --version              print the version and exit\n"
    "\n"
    "Exit status: 0 done; 1 input refused, or no display or OpenGL 3.3; 2 wrong usage.\n";

/* 0 unless it is a number from `least` to `most`. */
static int number_in(text_cursor text, uint64_t least, uint64_t most) {
    uint64_t number = 0;
    return cursor_is_number(text, 10, most, &number) && number >= least ? (int)number : 0;
}

static bool read_window(const char *value, app_options *options) {
    text_cursor text = cursor_of(value);
    options->width =
        number_in(cursor_take_until(&text, value[strcspn(value, "xX")]), 1, LARGEST_WINDOW);
    options->height = number_in(text, 1, LARGEST_WINDOW);
    return options->width > 0 && options->height > 0;
}

int options_read_size(const char *text) {
    return number_in(cursor_of(text), CUBE_MIN_SIZE, CUBE_MAX_SIZE);
}

bool options_read_place(const char *name, tab_id *tab) {
    for (*tab = 0; *tab < TAB_COUNT; (*tab)++) {
        if (strcmp(name, command_info_of(command_of_tab(*tab))->name) == 0) {
            return true;
        }
    }
    return false;
}

static bool names_another_format(const char *path) {
    static const char *const extensions[] = {
        "avif", "bmp",  "dds", "eps",  "exr", "gif", "hdr",  "heic", "heif", "ico", "jfif", "jp2",
        "jpe",  "jpeg", "jpg", "jxl",  "pam", "pbm", "pcx",  "pdf",  "pgm",  "pnm", "ppm",  "ps",
        "psd",  "qoi",  "svg", "svgz", "tga", "tif", "tiff", "webp", "xbm",  "xcf", "xpm",  "xwd"};
    const char *dot = strrchr(path, '.');
    bool listed = false;
    for (size_t i = 0; dot != NULL && i < COUNT_OF(extensions); i++) {
        listed |= cursor_is_word(cursor_of(dot + 1), extensions[i]);
    }
    return listed;
}

/* What the value should have been, or an empty text if it is good. */
static short_text read_value(int flag, const char *value, app_options *options) {
    static const short_text good = {""};
    switch (flag) {
    case FLAG_SIZE:
        options->size = options_read_size(value);
        return options->size != 0 ? good : (short_text){OPTIONS_SIZES};
    case FLAG_PLACE:
        options->has_tab = options_read_place(value, &options->tab);
        return options->has_tab ? good : (short_text){OPTIONS_PLACES};
    case FLAG_SEED:
        options->has_seed = cursor_is_number(cursor_of(value), 10, UINT64_MAX, &options->seed);
        return options->has_seed ? good : (short_text){"a whole number from 0"};
    case FLAG_WINDOW:
        return read_window(value, options) ? good : (short_text){"a size such as 1280x800"};
    case FLAG_FRESH:
        options->fresh = true;
        return good;
    case FLAG_BARE:
        options->bare = true;
        return good;
    case FLAG_SCREENSHOT:
        options->screenshot = value;
        return value[0] != '\0' && !names_another_format(value)
                   ? good
                   : (short_text){"the name of a PNG file, or -"};
    default: {
        const setting_id setting = (setting_id)(flag - FLAG_SETTING);
        options->chosen[setting] = setting_choice_named(setting, value);
        return options->chosen[setting] >= 0 ? good : setting_choice_names(setting);
    }
    }
}

static bool complain(const char *cause, const char *word, int *status) {
    fprintf(stderr, "rubik: %s \"%s\"\nTry 'rubik --help'.\n", cause, safe_text_of(word).text);
    *status = EXIT_USAGE;
    return false;
}

static bool print(const char *text, int *status) {
    *status = fputs(text, stdout) >= 0 && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_REFUSED;
    return false;
}

app_options options_of_none(void) {
    app_options options = {0};
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        options.chosen[setting] = -1;
    }
    return options;
}

bool options_read(int argc, char **argv, app_options *options, int *status) {
    *options = options_of_none();
    int index = 0;
    for (int flag; (flag = getopt_long(argc, argv, ":h", flags, &index)) != -1;) {
        if (flag == 'h' || flag == FLAG_VERSION) {
            return print(flag == 'h' ? help : "rubik " RUBIK_VERSION_TEXT "\n", status);
        }
        if (flag == ':' && strchr(argv[optind - 1], '=') == NULL) {
            return complain("a value must follow", argv[optind - 1], status);
        }
        if (flag == '?' || flag == ':') { /* the second is MinGW's for a switch with a value */
            const char letter[] = {'-', (char)optopt, '\0'};
            const bool is_short = optopt > 0 && optopt < FLAG_SIZE;
            return complain("there is no option", is_short ? letter : argv[optind - 1], status);
        }
        const short_text wanted = read_value(flag, optarg, options);
        if (wanted.text[0] != '\0') {
            const short_text cause =
                short_text_of("--%s takes %s, not", flags[index].name, wanted.text);
            return complain(cause.text, optarg, status);
        }
    }
    if (argc - optind > 1) {
        return complain("give one cube, with its moves in quotes; there is also", argv[optind + 1],
                        status);
    }
    if (options->bare && options->screenshot == NULL) {
        return complain("--screenshot FILE.png must go with", "--bare", status);
    }
    if (options->screenshot != NULL && strcmp(options->screenshot, "-") == 0 &&
        stream_is_terminal(stdout)) {
        return complain("a terminal cannot show a PNG: redirect the output of", "--screenshot -",
                        status);
    }
    options->cube = optind < argc ? argv[optind] : NULL;
    return true;
}
