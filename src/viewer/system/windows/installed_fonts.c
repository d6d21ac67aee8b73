/* The files of Windows's fonts folder: first those that its own interface uses, and then the rest
 * by name. */
#include "viewer/system/installed_fonts.h"

#include "core/base/array.h"
#include "core/base/cursor.h"
#include "core/platform/system.h"
#include "core/platform/windows/win32.h"

#include <stb_truetype.h>
#include <stdlib.h>

enum {
    LEAST_FONT_BYTES = 256, /* a file that is shorter has been cut off */
    NAME_SIZE = 3 * MAX_PATH
};

/* The user's language decides between the Chinese and the Japanese form of a character. */
static const struct {
    const char *regular, *bold;
    WORD language;
} favourites[] = {
    {"segoeui.ttf", "segoeuib.ttf", LANG_NEUTRAL},  {"msyh.ttc", "msyhbd.ttc", LANG_CHINESE},
    {"YuGothM.ttc", "YuGothB.ttc", LANG_JAPANESE},  {"malgun.ttf", "malgunbd.ttf", LANG_KOREAN},
    {"seguisym.ttf", "seguisym.ttf", LANG_NEUTRAL},
};

typedef struct {
    char name[NAME_SIZE];
    bool was_opened;
    system_memory file; /* empty if it is no font */
    stbtt_fontinfo font;
} font_entry;

typedef struct {
    const char *folder;
    font_entry *entries;
    size_t count, capacity;
} font_list;

struct font_lists {
    char folder[FILES_PATH_SIZE];
    font_list regular, bold;
};

/* With no memory, the list is merely shorter. */
static void add_font(font_list *list, const char *name) {
    if (ARRAY_RESERVE(list->entries, list->capacity, list->count + 1)) {
        font_entry *entry = &list->entries[list->count++];
        *entry = (font_entry){0};
        snprintf(entry->name, sizeof entry->name, "%s", name);
    }
}

static void add_if_font(void *list, const char *name, uint64_t size) {
    (void)size;
    const char *dot = strrchr(name, '.');
    const text_cursor extension = cursor_of(dot != NULL ? dot + 1 : "");
    if (cursor_is_word(extension, "ttf") || cursor_is_word(extension, "ttc") ||
        cursor_is_word(extension, "otf")) {
        add_font(list, name);
    }
}

static font_list list_fonts(const char *folder, bool bold) {
    font_list list = {.folder = folder};
    const WORD language = PRIMARYLANGID(GetUserDefaultUILanguage());
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < COUNT_OF(favourites); i++) {
            const bool comes_first = i == 0 || favourites[i].language == language;
            if (comes_first == (round == 0)) {
                add_font(&list, bold ? favourites[i].bold : favourites[i].regular);
            }
        }
    }
    files_list(folder, add_if_font, &list);
    return list;
}

static struct font_lists *open_lists(void) {
    struct font_lists *lists = calloc(1, sizeof *lists);
    win32_path windows;
    if (lists == NULL || GetSystemWindowsDirectoryW(windows.text, FILES_PATH_SIZE) == 0 ||
        win32_path_to_utf8(windows.text, lists->folder) != 0 ||
        files_join(lists->folder, "Fonts", lists->folder) != 0) {
        free(lists);
        return NULL;
    }
    lists->regular = list_fonts(lists->folder, false);
    lists->bold = list_fonts(lists->folder, true);
    return lists;
}

static void open_font(const char *folder, font_entry *entry) {
    char path[FILES_PATH_SIZE];
    entry->was_opened = true;
    if (files_join(folder, entry->name, path) != 0 || system_memory_map(path, &entry->file) != 0) {
        return;
    }
    const int start = entry->file.size >= LEAST_FONT_BYTES
                          ? stbtt_GetFontOffsetForIndex(entry->file.data, 0)
                          : -1;
    if (start < 0 || stbtt_InitFont(&entry->font, entry->file.data, start) == 0) {
        system_memory_free(&entry->file);
    }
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
    while ((size_t)*position < list->count) {
        font_entry *entry = &list->entries[(*position)++];
        if (!entry->was_opened) {
            open_font(list->folder, entry);
        }
        if (entry->file.data != NULL && stbtt_FindGlyphIndex(&entry->font, (int)character) != 0) {
            *bytes = entry->file.data;
            *index = 0;
            return true;
        }
    }
    return false;
}

static void free_list(font_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        system_memory_free(&list->entries[i].file);
    }
    free(list->entries);
}

void installed_fonts_close(installed_fonts *fonts) {
    if (fonts->lists != NULL) {
        free_list(&fonts->lists->regular);
        free_list(&fonts->lists->bold);
        free(fonts->lists);
    }
    *fonts = (installed_fonts){0};
}
