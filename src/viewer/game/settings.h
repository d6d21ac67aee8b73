/* What a person can choose. One table describes each setting, for the panel, the file and the
 * command line alike. */
#ifndef VIEWER_GAME_SETTINGS_H
#define VIEWER_GAME_SETTINGS_H

#include "core/base/text_buffer.h"
#include "core/cube/colours.h"
#include "viewer/game/input.h"

typedef enum {
    SETTING_KEYS,
    SETTING_COLOURS,
    SETTING_THEME,
    SETTING_SYSTEM_THEME, /* it is followed, where the shell can tell what it is */
    SETTING_SCALE,
    SETTING_REDUCED_MOTION,
    SETTING_HIDDEN_FACES,
    SETTING_SHUFFLE,
    SETTING_HIDE_MOVES,
    SETTING_INSPECTION,
    SETTING_PHASES,
    SETTING_METHOD,
    SETTING_SPEED,
    SETTING_VIEW,
    SETTING_CUTOUT,
    SETTING_TABLES_OFFERED,
    SETTING_TIMED_CUBE,
    SETTING_READ_ALOUD,
    SETTING_FOLLOWING, /* the tab_id in which a real cube was being followed, or Play */
    SETTING_COUNT
} setting_id;

/* A setting's value is the number of one of its choices. For a switch, 0 is off and 1 is on. */
typedef enum { KEYS_CLASSIC, KEYS_GAMER, KEYS_CSTIMER } key_preset;
typedef enum { COLOURS_WESTERN, COLOURS_JAPANESE, COLOURS_DISTINCT, COLOURS_OWN } colour_choice;
typedef enum { THEME_DARK, THEME_LIGHT } theme_choice;
/* The methods of core/teach follow the first two, in the order of their table. */
typedef enum { METHOD_SHORTEST, METHOD_RETRACE, METHOD_FIRST_TAUGHT } method_choice;
typedef enum { VIEW_3D, VIEW_FLAT } view_choice;
typedef enum { CUTOUT_NET, CUTOUT_FRONT } cutout_choice;
typedef enum { TIMED_ON_SCREEN, TIMED_REAL } timed_cube;

enum { SETTING_MAX_CHOICES = 9 };

typedef struct {
    const char *name;  /* in the file */
    const char *label; /* in the window */
    int number;        /* what it amounts to, where the setting is a quantity */
} setting_choice;

typedef struct {
    const char *name;
    const char *label; /* NULL if it is not on the settings panel */
    int initial;
    setting_choice choices[SETTING_MAX_CHOICES]; /* read them with setting_choice_at */
} setting_info;

/* 0xRRGGBB, in sRGB. */
typedef uint32_t rgb_colour;

typedef struct {
    int value[SETTING_COUNT];
    rgb_colour own_colours[COLOUR_COUNT]; /* of the faces U, R, F, D, L and B */
} game_settings;

typedef struct {
    const char *name;
    rgb_colour rgb;
} colour_swatch;

/* What a person's own six colours are picked from. The first six are the cube_colours. */
enum { SWATCH_COUNT = 14 };
colour_swatch swatch_at(int index);

game_settings settings_initial(void);

const setting_info *setting_info_of(setting_id setting);
int setting_choice_count(setting_id setting);
setting_choice setting_choice_at(setting_id setting, int choice);

/* The number of the choice with this name, or -1. */
int setting_choice_named(setting_id setting, const char *name);

/* "classic, gamer or cstimer". */
short_text setting_choice_names(setting_id setting);

/* The quantity that is chosen: a percentage, or a shuffle's distance, where 0 is a full one. */
int settings_number(const game_settings *settings, setting_id setting);

/* The colours that stickers have on screen, and their names. Each array is by sticker value. */
typedef struct {
    cube_scheme scheme;
    rgb_colour rgb[FACE_COUNT];
    colour_names names;
    bool symbols; /* each sticker also carries the symbol numbered scheme.colour[value] */
} cube_palette;

/* `scheme` is that of a cube which brought its own, or NULL. */
cube_palette palette_of(const game_settings *settings, const cube_scheme *scheme);

/* Some of the settings. Only those that a window has changed are saved, so that it does not undo
 * what another window has. */
typedef struct {
    game_settings values;
    bool has[SETTING_COUNT], has_colours;
} settings_edit;

settings_edit settings_edit_of_all(const game_settings *settings);
void settings_edit_apply(const settings_edit *edit, game_settings *settings);

#define SETTINGS_OWN_COLOURS "own-colours"

/* As lines of the settings file, each after a line break. */
void settings_edit_write(const settings_edit *edit, text_buffer *text);

#endif
