/* Every case, set by set. A pattern shows its case from the usual angle.
 *
 * For a pair it names two stickers: where the corner's bottom colour is, and where the edge's front
 * colour is. A sticker's name starts with its own face.
 *
 * For the last layer it has a character for each piece, in three rows as a diagram shows them from
 * above. In OLL that is the face to which the top colour points. In PLL it is the piece that lies
 * there, where "123 45 678" is solved. A dot is a piece that does not matter. */
#include "core/teach/cfop/case_table.h"

#include "core/base/cursor.h"

#include <assert.h>
#include <stdio.h>

/* clang-format off */
static const cfop_case table[CASE_COUNT] = {
    {CASES_F2L, "1", "Corner faces front, edge at right", "Basic inserts", "FUR UR", false},
    {CASES_F2L, "2", "Corner faces right, flipped edge in front", "Basic inserts", "RFU FU", false},
    {CASES_F2L, "3", "Corner faces front, flipped edge at left", "Basic inserts", "FUR LU", false},
    {CASES_F2L, "4", "Corner faces right, edge at back", "Basic inserts", "RFU UB", false},
    {CASES_F2L, "5", "Corner faces front, edge at back", "Split pairs", "FUR UB", false},
    {CASES_F2L, "6", "Corner faces right, flipped edge at left", "Split pairs", "RFU LU", false},
    {CASES_F2L, "7", "Corner faces front, edge at left", "Split pairs", "FUR UL", false},
    {CASES_F2L, "8", "Corner faces right, flipped edge at back", "Split pairs", "RFU BU", false},
    {CASES_F2L, "9", "Corner faces front, flipped edge at back", "Split pairs", "FUR BU", false},
    {CASES_F2L, "10", "Corner faces right, edge at left", "Split pairs", "RFU UL", false},
    {CASES_F2L, "11", "Corner faces front, flipped edge at right", "Connected pairs",
     "FUR RU", false},
    {CASES_F2L, "12", "Corner faces right, edge in front", "Connected pairs", "RFU UF", false},
    {CASES_F2L, "13", "Corner faces front, flipped edge in front", "Connected pairs",
     "FUR FU", false},
    {CASES_F2L, "14", "Corner faces right, edge at right", "Connected pairs", "RFU UR", false},
    {CASES_F2L, "15", "Corner faces front, edge in front", "Connected pairs", "FUR UF", false},
    {CASES_F2L, "16", "Corner faces right, flipped edge at right", "Connected pairs",
     "RFU RU", false},
    {CASES_F2L, "17", "Corner faces up, edge at right", "Connected pairs", "URF UR", false},
    {CASES_F2L, "18", "Corner faces up, flipped edge in front", "Connected pairs", "URF FU", false},
    {CASES_F2L, "19", "Corner faces up, edge at back", "Split pairs", "URF UB", false},
    {CASES_F2L, "20", "Corner faces up, flipped edge at left", "Split pairs", "URF LU", false},
    {CASES_F2L, "21", "Corner faces up, edge at left", "Split pairs", "URF UL", false},
    {CASES_F2L, "22", "Corner faces up, flipped edge at back", "Split pairs", "URF BU", false},
    {CASES_F2L, "23", "Corner faces up, edge in front", "Connected pairs", "URF UF", false},
    {CASES_F2L, "24", "Corner faces up, flipped edge at right", "Connected pairs", "URF RU", false},
    {CASES_F2L, "25", "Corner home, edge at right", "Corner in slot", "DFR UR", false},
    {CASES_F2L, "26", "Corner home, flipped edge in front", "Corner in slot", "DFR FU", false},
    {CASES_F2L, "27", "Corner in slot faces front, edge at right", "Corner in slot",
     "FRD UR", false},
    {CASES_F2L, "28", "Corner in slot faces right, flipped edge in front", "Corner in slot",
     "RDF FU", false},
    {CASES_F2L, "29", "Corner in slot faces front, flipped edge in front", "Corner in slot",
     "FRD FU", false},
    {CASES_F2L, "30", "Corner in slot faces right, edge at right", "Corner in slot",
     "RDF UR", false},
    {CASES_F2L, "31", "Corner faces up, edge flipped", "Edge in slot", "URF RF", false},
    {CASES_F2L, "32", "Corner faces up, edge home", "Edge in slot", "URF FR", false},
    {CASES_F2L, "33", "Corner faces front, edge home", "Edge in slot", "FUR FR", false},
    {CASES_F2L, "34", "Corner faces right, edge home", "Edge in slot", "RFU FR", false},
    {CASES_F2L, "35", "Corner faces front, edge flipped", "Edge in slot", "FUR RF", false},
    {CASES_F2L, "36", "Corner faces right, edge flipped", "Edge in slot", "RFU RF", false},
    {CASES_F2L, "37", "Corner home, edge flipped", "Both in slot", "DFR RF", false},
    {CASES_F2L, "38", "Corner in slot faces front, edge home", "Both in slot", "FRD FR", false},
    {CASES_F2L, "39", "Corner in slot faces right, edge home", "Both in slot", "RDF FR", false},
    {CASES_F2L, "40", "Corner in slot faces front, edge flipped", "Both in slot", "FRD RF", false},
    {CASES_F2L, "41", "Corner in slot faces right, edge flipped", "Both in slot", "RDF RF", false},

    {CASES_OLL, "1", "Runway", "Dot", "LBR LR LFR", false},
    {CASES_OLL, "2", "Zamboni", "Dot", "BBB LR LFR", false},
    {CASES_OLL, "3", "Anti-Pinwheel", "Dot", "UBR LR LFF", false},
    {CASES_OLL, "4", "Pinwheel", "Dot", "LBU LR FFR", false},
    {CASES_OLL, "5", "Lefty Square", "Square", "BBR LU LUU", false},
    {CASES_OLL, "6", "Righty Square", "Square", "LUU LU FFR", false},
    {CASES_OLL, "7", "Lightning", "Lightning", "BUR UR UFF", false},
    {CASES_OLL, "8", "Reverse Lightning", "Lightning", "UBB UR FUR", false},
    {CASES_OLL, "9", "Kite", "Fish", "LUB UR FFU", false},
    {CASES_OLL, "10", "Anti-Kite", "Fish", "BBU UR LUF", false},
    {CASES_OLL, "11", "Downstairs", "Lightning", "BBR LU UUF", false},
    {CASES_OLL, "12", "Upstairs", "Lightning", "UUB LU FFR", false},
    {CASES_OLL, "13", "Gun", "Knight move", "BBR UU UFF", false},
    {CASES_OLL, "14", "Anti-Gun", "Knight move", "LBB UU FFU", false},
    {CASES_OLL, "15", "Squeegee", "Knight move", "UBR UU LFF", false},
    {CASES_OLL, "16", "Anti-Squeegee", "Knight move", "LBU UU FFR", false},
    {CASES_OLL, "17", "Slash", "Dot", "UBR LR FFU", false},
    {CASES_OLL, "18", "Crown", "Dot", "LBU LR LFU", false},
    {CASES_OLL, "19", "Bunny", "Dot", "BBU LR FFU", false},
    {CASES_OLL, "20", "Checkers", "Dot", "UBU LR UFU", false},
    {CASES_OLL, "21", "H", "Cross", "LUR UU LUR", true},
    {CASES_OLL, "22", "Pi", "Cross", "LUB UU LUF", true},
    {CASES_OLL, "23", "U/Headlights", "Cross", "UUU UU FUF", true},
    {CASES_OLL, "24", "T/Chameleon", "Cross", "BUU UU FUU", true},
    {CASES_OLL, "25", "L/Bowtie", "Cross", "LUU UU UUF", true},
    {CASES_OLL, "26", "Antisune", "Cross", "LUU UU FUR", true},
    {CASES_OLL, "27", "Sune", "Cross", "BUR UU UUF", true},
    {CASES_OLL, "28", "Stealth", "Corners oriented", "UUU UR UFU", false},
    {CASES_OLL, "29", "Spotted Chameleon", "Awkward", "UBU UR LUR", false},
    {CASES_OLL, "30", "Anti-Spotted Chameleon", "Awkward", "UUB LU UFF", false},
    {CASES_OLL, "31", "Couch", "P shape", "BUU LU FFU", false},
    {CASES_OLL, "32", "Anti-Couch", "P shape", "BBU LU FUU", false},
    {CASES_OLL, "33", "Key", "T shape", "BBU UU FFU", false},
    {CASES_OLL, "34", "City", "C shape", "BUU LR FUU", false},
    {CASES_OLL, "35", "Fish Salad", "Fish", "UBR LU FUU", false},
    {CASES_OLL, "36", "Wario", "W shape", "UUB LU LFU", false},
    {CASES_OLL, "37", "Mounted Fish", "Fish", "UUR UR FFU", false},
    {CASES_OLL, "38", "Mario", "W shape", "BUU UR UFR", false},
    {CASES_OLL, "39", "Fung", "Lightning", "LBU UU UFF", false},
    {CASES_OLL, "40", "Anti-Fung", "Lightning", "UBB UU LFU", false},
    {CASES_OLL, "41", "Awkward Fish", "Awkward", "BUB UR UFU", false},
    {CASES_OLL, "42", "Lefty Awkward Fish", "Awkward", "UBU UR FUF", false},
    {CASES_OLL, "43", "Anti-P", "P shape", "UUU UR FFF", false},
    {CASES_OLL, "44", "P", "P shape", "UUR UR UFR", false},
    {CASES_OLL, "45", "Suit Up", "T shape", "LBU UU LFU", false},
    {CASES_OLL, "46", "Seein' Headlights", "C shape", "UUR LR UUR", false},
    {CASES_OLL, "47", "Anti-Breakneck", "L shape", "BUR LU FFR", false},
    {CASES_OLL, "48", "Breakneck", "L shape", "LUB UR LFF", false},
    {CASES_OLL, "49", "Right Back Squeezy", "L shape", "LUB LU LFF", false},
    {CASES_OLL, "50", "Right Front Squeezy", "L shape", "LBB LU LUF", false},
    {CASES_OLL, "51", "Bottlecap", "Line", "BBR UU FFR", false},
    {CASES_OLL, "52", "Rice Cooker", "Line", "LUB LR LUF", false},
    {CASES_OLL, "53", "Frying Pan", "L shape", "LBR LU LUR", false},
    {CASES_OLL, "54", "Anti-Frying Pan", "L shape", "LUR LU LFR", false},
    {CASES_OLL, "55", "Highway", "Line", "BBB UU FFF", false},
    {CASES_OLL, "56", "Streetlights", "Line", "LBR UU LFR", false},
    {CASES_OLL, "57", "Mummy", "Corners oriented", "UUU LR UUU", false},

    {CASES_PLL, "Aa", "Aa perm", "Corners only", "328 45 671", false},
    {CASES_PLL, "Ab", "Ab perm", "Corners only", "821 45 673", false},
    {CASES_PLL, "E", "E perm", "Corners only", "628 45 173", false},
    {CASES_PLL, "F", "F perm", "Adjacent corner swap", "178 45 623", false},
    {CASES_PLL, "Ga", "Ga perm", "G perms", "346 52 178", false},
    {CASES_PLL, "Gb", "Gb perm", "G perms", "326 74 158", false},
    {CASES_PLL, "Gc", "Gc perm", "G perms", "851 24 673", false},
    {CASES_PLL, "Gd", "Gd perm", "G perms", "346 75 128", false},
    {CASES_PLL, "H", "H perm", "Edges only", "173 54 628", true},
    {CASES_PLL, "Ja", "Ja perm", "Adjacent corner swap", "158 42 673", false},
    {CASES_PLL, "Jb", "Jb perm", "Adjacent corner swap", "128 47 653", false},
    {CASES_PLL, "Na", "Na perm", "Diagonal corner swap", "126 54 378", false},
    {CASES_PLL, "Nb", "Nb perm", "Diagonal corner swap", "823 54 671", false},
    {CASES_PLL, "Ra", "Ra perm", "Adjacent corner swap", "148 25 673", false},
    {CASES_PLL, "Rb", "Rb perm", "Adjacent corner swap", "321 47 658", false},
    {CASES_PLL, "T", "T perm", "Adjacent corner swap", "128 54 673", false},
    {CASES_PLL, "Ua", "Ua perm", "Edges only", "123 74 658", true},
    {CASES_PLL, "Ub", "Ub perm", "Edges only", "123 57 648", true},
    {CASES_PLL, "V", "V perm", "Diagonal corner swap", "853 42 671", false},
    {CASES_PLL, "Y", "Y perm", "Diagonal corner swap", "843 25 671", false},
    {CASES_PLL, "Z", "Z perm", "Edges only", "153 72 648", true},

    {CASES_OLL_EDGES, "line", "Line", "Edges first", ".B. UU .F.", true},
    {CASES_OLL_EDGES, "hook", "Hook", "Edges first", ".U. UR .F.", true},
    {CASES_OLL_EDGES, "dot", "Dot", "Edges first", ".B. LR .F.", true},

    {CASES_PLL_CORNERS, "adjacent", "Adjacent swap", "Corners first", "1.8 .. 6.3", true},
    {CASES_PLL_CORNERS, "diagonal", "Diagonal swap", "Corners first", "8.3 .. 6.1", true},
};
/* clang-format on */

static const struct {
    const char *name, *label;
    int count;
} sets[CASE_SET_COUNT] = {{"f2l", "F2L", F2L_CASE_COUNT},
                          {"oll", "OLL", OLL_CASE_COUNT},
                          {"pll", "PLL", PLL_CASE_COUNT},
                          {"oll-edges", "OLL", 3},
                          {"pll-corners", "PLL", 2}};

const char *case_set_name(case_set set) {
    return sets[set].name;
}

int case_count(case_set set) {
    return sets[set].count;
}

const cfop_case *case_at(case_set set, int index) {
    assert(index >= 0 && index < case_count(set));
    for (case_set earlier = CASES_F2L; earlier < set; earlier++) {
        index += case_count(earlier);
    }
    return &table[index];
}

int case_index(const cfop_case *known) {
    return (int)(known - table);
}

const cfop_case *case_of_index(int index) {
    assert(index >= 0 && index < CASE_COUNT);
    return &table[index];
}

const cfop_case *case_with_id(case_set set, const char *id) {
    for (int index = 0; index < case_count(set); index++) {
        if (cursor_is_word(cursor_of(id), case_at(set, index)->id)) {
            return case_at(set, index);
        }
    }
    return NULL;
}

case_label case_label_of(const cfop_case *known) {
    case_label label;
    snprintf(label.text, sizeof label.text, "%s %s", sets[known->set].label, known->id);
    return label;
}
