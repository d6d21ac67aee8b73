#include "viewer/system/installed_fonts.h"

#include "core/platform/system.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

enum {
    LEAST_FONT_BYTES = 256,  /* a file that is shorter has been cut off */
    FACE_INDEX_MASK = 0xFFFF /* the bits above it choose a variable font's weight */
};

typedef struct {
    FcFontSet *sorted;    /* the best first; NULL if there is no list */
    system_memory *files; /* one for each, mapped when it is first given out */
} font_list;

struct font_lists {
    FcConfig *config;
    font_list regular, bold;
};

/* The user's language decides between the Chinese and the Japanese form of a character. */
static font_list list_fonts(FcConfig *config, const char *name) {
    font_list list = {0};
    FcPattern *wanted = FcNameParse((const FcChar8 *)name);
    if (wanted == NULL) {
        return list;
    }
    if (FcConfigSubstitute(config, wanted, FcMatchPattern)) {
        FcResult result = FcResultNoMatch;
        FcDefaultSubstitute(wanted);
        list.sorted = FcFontSort(config, wanted, FcFalse, NULL, &result);
    }
    FcPatternDestroy(wanted);
    if (list.sorted != NULL && list.sorted->nfont > 0) {
        list.files = calloc((size_t)list.sorted->nfont, sizeof *list.files);
    }
    return list;
}

static int count_of(const font_list *list) {
    return list->files != NULL ? list->sorted->nfont : 0;
}

static struct font_lists *open_lists(void) {
    struct font_lists *lists = calloc(1, sizeof *lists);
    if (lists == NULL || (lists->config = FcInitLoadConfigAndFonts()) == NULL) {
        free(lists);
        return NULL;
    }
    lists->regular = list_fonts(lists->config, "sans-serif");
    lists->bold = list_fonts(lists->config, "sans-serif:bold");
    return lists;
}

/* A colour font keeps its glyphs as pictures or layers, which are of no use as one shape. */
static bool has_outline(const FcPattern *font, uint32_t character) {
    FcCharSet *characters = NULL;
    FcBool coloured = FcFalse;
    return FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character) &&
           !(FcPatternGetBool(font, FC_COLOR, 0, &coloured) == FcResultMatch && coloured);
}

static bool map_file(const FcPattern *font, system_memory *file) {
    FcChar8 *path = NULL;
    return (file->data != NULL || (FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch &&
                                   system_memory_map((const char *)path, file) == 0)) &&
           file->size >= LEAST_FONT_BYTES;
}

bool installed_fonts_next(installed_fonts *fonts, bool bold, uint32_t character, int *position,
                          const unsigned char **bytes, int *index) {
    if (!fonts->listed) {
        *fonts = (installed_fonts){true, open_lists()};
    }
    if (fonts->lists == NULL) {
        return false;
    }
    const font_list *list = bold ? &fonts->lists->bold : &fonts->lists->regular;
    while (*position < count_of(list)) {
        const FcPattern *font = list->sorted->fonts[*position];
        system_memory *file = &list->files[(*position)++];
        if (has_outline(font, character) && map_file(font, file) &&
            FcPatternGetInteger(font, FC_INDEX, 0, index) == FcResultMatch) {
            *bytes = file->data;
            *index &= FACE_INDEX_MASK;
            return true;
        }
    }
    return false;
}

static void free_list(font_list *list) {
    for (int i = 0; i < count_of(list); i++) {
        system_memory_free(&list->files[i]);
    }
    free(list->files);
    if (list->sorted != NULL) {
        FcFontSetDestroy(list->sorted);
    }
}

void installed_fonts_close(installed_fonts *fonts) {
    if (fonts->lists != NULL) {
        free_list(&fonts->lists->regular);
        free_list(&fonts->lists->bold);
        FcConfigDestroy(fonts->lists->config);
        free(fonts->lists);
    }
    *fonts = (installed_fonts){0};
}
