/* Made by tests/finder/find_algorithms.c; do not edit. After each case is what its default
 * costs the fingers, in tenths of an easy turn. */
#include "core/teach/cfop/algorithm_table.h"

/* clang-format off */
const algorithm_row algorithm_table[CASE_COUNT] = {
    {{NULL, "U R U' R'"}, /* F2L 1: 31 */
     {"U2 R U2 R'", "R' F R F'"}},
    {{NULL, "U' F' U F"}, /* F2L 2: 57 */
     {"U2 F' U2 F", "F R' F' R"}},
    {{NULL, "F' U' F"}, /* F2L 3: 57 */
     {NULL, NULL}},
    {{NULL, "R U R'"}, /* F2L 4: 31 */
     {"R U' R' U' R U' R'", NULL}},
    {{NULL, "U' R U R' U' R U2 R'"}, /* F2L 5: 76 */
     {"U' R U R' U2 R U' R'", "U' R U R' U R' F R F'"}},
    {{NULL, "U' Rw U' R' U R U Rw'"}, /* F2L 6: 87 */
     {"U y' R' U' R U R' U2 R", "U y' R' U' R U2 R' U R"}},
    {{NULL, "U' R U2 R' U' R U2 R'"}, /* F2L 7: 81 */
     {"U' R U2 R' U2 R U' R'", "U' R U2 R' U R' F R F'"}},
    {{NULL, "Rw' U2 R2 U R2 U Rw"}, /* F2L 8: 110 */
     {"U y' R' U2 R U R' U2 R", "U y' R' U2 R U2 R' U R"}},
    {{NULL, "U' R U' R' U F' U' F"}, /* F2L 9: 103 */
     {"U y' R' U' R U' R' U' R", "U2 y' R' U R U R' U' R"}},
    {{NULL, "U' R U R' U R U R'"}, /* F2L 10: 71 */
     {"U2 R U' R' U' R U R'", "U2 Rw U' R' U' R U Rw'"}},
    {{NULL, "U' R U2 R' U F' U' F"}, /* F2L 11: 108 */
     {"R' U' R F' U' R' U2 R F", "y' R U2 R2 U' R2 U' R'"}},
    {{NULL, "R' U2 R2 U R2 U R"}, /* F2L 12: 94 */
     {"U2 R' U' R U' R' U2 R2 U R'", "U F' U2 F U' R U R'"}},
    {{NULL, "U y' R' U R U' R' U' R"}, /* F2L 13: 104 */
     {"U Rw U' R' U R U Rw' R U' R'", "R U R' U R U' R' F' U' F"}},
    {{NULL, "U' R U' R' U R U R'"}, /* F2L 14: 71 */
     {"U2 R2 U R' U R U2 R2", "U R U R' U R U' R' U R U R'"}},
    {{NULL, "U R' F R F' U R U R'"}, /* F2L 15: 102 */
     {"F' U F U2 R U R'", "U2 R U R' U R U R' U2 R U R'"}},
    {{NULL, "R U' R' U2 F' U' F"}, /* F2L 16: 108 */
     {"U F U R U' R' F' R U R'", "U R F R U R' U' F' R'"}},
    {{NULL, "R U2 R' U' R U R'"}, /* F2L 17: 76 */
     {"R U' R' U R U R' U R U R'", "U2 R U R' U' R U R' U' R U2 R'"}},
    {{NULL, "y' R' U2 R U R' U' R"}, /* F2L 18: 108 */
     {"R' F R F' R U' R' U R U' R'", "U R U' R2 F R F' U R U' R'"}},
    {{NULL, "U R U2 R' U R U' R'"}, /* F2L 19: 76 */
     {"U R U2 R' U2 R U2 R'", "U R U2 R2 F R F'"}},
    {{NULL, "U' y' R' U2 R U' R' U R"}, /* F2L 20: 109 */
     {"U' R U' R2 F R F' R U' R'", "U' F' U2 F2 R' F' R"}},
    {{NULL, "U2 R U R' U R U' R'"}, /* F2L 21: 71 */
     {"R U' R' U2 R U R'", "U2 R U R' U2 R U2 R'"}},
    {{NULL, "U2 R U R' F' U' F"}, /* F2L 22: 88 */
     {"Rw U' Rw' U2 Rw U Rw'", "U2 y' R' U' R U' R' U R"}},
    {{NULL, "U2 R2 U2 R' U' R U' R2"}, /* F2L 23: 98 */
     {"U' R' U' R U' R' U2 R2 U' R'", "U F R' F' R U R U R'"}},
    {{NULL, "U' R U R2 F R F' R U' R'"}, /* F2L 24: 113 */
     {"F U R U' R' F' R U' R'", "U2 F' R' U2 R U R' U R F"}},
    {{NULL, "U' R' F R F' R U R'"}, /* F2L 25: 87 */
     {"U' F' R U R' U' R' F R", "U' F' U F U R U' R'"}},
    {{NULL, "U R U' R' F R' F' R"}, /* F2L 26: 97 */
     {"U F' R' U' R F R' U R", "U R U R' U' F' U' F"}},
    {{NULL, "R U' R' U R U' R'"}, /* F2L 27: 71 */
     {"R U' R' U2 R U2 R'", "R U' R2 F R F'"}},
    {{NULL, "R U2 R' F' U2 F"}, /* F2L 28: 98 */
     {"y' R' U R U' R' U R", "R U R' U F' U2 F"}},
    {{NULL, "U2 R U' R' F' U' F"}, /* F2L 29: 88 */
     {"R' F R F' U R U' R'", "y' R' U' R U R' U' R"}},
    {{NULL, "R U R' U' R U R'"}, /* F2L 30: 71 */
     {"U' R U2 R' U2 R U R'", "U2 F' U F R U R'"}},
    {{NULL, "U' R' F R F' R U' R'"}, /* F2L 31: 87 */
     {"F' U F R U2 R'", "U' F' U2 F R U R'"}},
    {{NULL, "U' F R' F' R U' R U R'"}, /* F2L 32: 108 */
     {"U2 R2 U2 R2 U' R2 U' R2", "U' R U R' U' R U R' U R U' R'"}},
    {{NULL, "U' R U' R' U' R U2 R'"}, /* F2L 33: 76 */
     {"U' R U' R' U2 R U' R'", "U' R U' R' U R' F R F'"}},
    {{NULL, "U R U R' U2 R U R'"}, /* F2L 34: 76 */
     {"U' R U2 R' U R U R'", "U y' R' U R U R' U2 R"}},
    {{NULL, "U2 R U R' F R' F' R"}, /* F2L 35: 97 */
     {"U' R U R' U F' U' F", "U2 R U R' U' F' U F"}},
    {{NULL, "U2 F' U F U R U R'"}, /* F2L 36: 103 */
     {"U2 F' U' F U R U' R'", "U F' U' F U' R U R'"}},
    {{NULL, "R2 U R' U' R' U2 F R F' R'"}, /* F2L 37: 145 */
     {"R F R' F' U2 R U R U' R2", "R2 U2 F R2 F' U2 R' U R'"}},
    {{NULL, "R U' R' U' R U R' U' R U2 R'"}, /* F2L 38: 116 */
     {"R U' R' U' R U R' U2 R U' R'", "R2 U2 R' U' R U' R' U2 R'"}},
    {{NULL, "R U R' U2 R U' R' U R U R'"}, /* F2L 39: 116 */
     {"R U2 R' U R U' R' U R U R'", "R U2 R U R' U R U2 R2"}},
    {{NULL, "R F U R U' R' F' U' R'"}, /* F2L 40: 130 */
     {"F' U F R U' R' U2 R U R'", "R U' R' U' R U' R' U F' U' F"}},
    {{NULL, "R U F R U R' U' F' R'"}, /* F2L 41: 130 */
     {"R U' R' U2 R U R' F' U' F", "F' U F U' R U R' U R U R'"}},
    {{"Runway", "R U2 R2 F R F' U2 R' F R F'"}, /* OLL 1: 163 */
     {"Rw U2 R2 U' R U' Rw' U2 F R F'", "F U R' F R F2 U' F' Rw U Rw'"}},
    {{"Zamboni", "R U2 Rw' U Rw U2 Rw' U' Rw U2 R'"}, /* OLL 2: 146 */
     {"Rw U R' U2 R U2 Rw' U2 Rw U' Rw'", "Rw U Rw' U2 R U2 R' U2 Rw U' Rw'"}},
    {{"Anti-Pinwheel", "M R U R' U Rw U2 Rw' U M'"}, /* OLL 3: 147 */
     {"M' U Rw' U2 Rw U R' U R M", "Rw U Rw' U2 Rw U2 R' U Rw' F R F'"}},
    {{"Pinwheel", "M U' Rw U2 Rw' U' R U' R' M'"}, /* OLL 4: 147 */
     {"M' R' U' R U' Rw' U2 Rw U' M", "M' U2 Rw U2 Rw' U' R U' R' M2 U' M'"}},
    {{"Lefty Square", "Rw' U2 R U R' U Rw"}, /* OLL 5: 95 */
     {"R' F2 Rw U Rw' F R", "x' U' R2 D R D' R U x"}},
    {{"Righty Square", "Rw U2 R' U' R U' Rw'"}, /* OLL 6: 92 */
     {"x' D R2 U' R' U R' D' x", "F' Rw U' Rw' F2 R U2 R'"}},
    {{"Lightning", "Rw U R' U R U2 Rw'"}, /* OLL 7: 92 */
     {"x' D R U' R U R2 D' x", "F R' F' R U2 R U2 R'"}},
    {{"Reverse Lightning", "Rw' U' R U' R' U2 Rw"}, /* OLL 8: 94 */
     {"R U2 R' U2 R' F R F'", "x D' R' U R' U' R2 D x'"}},
    {{"Kite", "M R U2 R' U' R U' R' U' M'"}, /* OLL 9: 134 */
     {"R U R' U' R' F R2 U R' U' F'", "M U R U2 R' U' R U' R' U M'"}},
    {{"Anti-Kite", "R U R' U R' F R F' R U2 R'"}, /* OLL 10: 134 */
     {"M' R' U2 R U R' U R U M", "Fw U R' F R F' R U' R' Fw'"}},
    {{"Downstairs", "M R U R' U R U2 R' U M'"}, /* OLL 11: 134 */
     {"M U' R U R' U R U2 R' U' M'", "M' U R U R' U R U2 R' U M"}},
    {{"Upstairs", "M' R' U' R U' R' U2 R U' M"}, /* OLL 12: 136 */
     {"M U' R' U' R U' R' U2 R U' M'", "M' U R' U' R U' R' U2 R U M"}},
    {{"Gun", "F U R U2 R' U' R U R' F'"}, /* OLL 13: 129 */
     {"F R U R2 U' R F' R' U R", "Fw R U R2 U' R Fw' R' U R"}},
    {{"Anti-Gun", "R' F R U R' F' R F U' F'"}, /* OLL 14: 150 */
     {"R U R' U Rw' U' R2 U' R2 U2 Rw", "F' U Fw R' F R U R U' R' Fw'"}},
    {{"Squeegee", "Rw' U' Rw R' U' R U Rw' U Rw"}, /* OLL 15: 130 */
     {"R' U2 R U R' F U R U' R' F' R", "R U Rw' U R U' M' U' Rw' U' M'"}},
    {{"Anti-Squeegee", "Rw U Rw' R U R' U' Rw U' Rw'"}, /* OLL 16: 126 */
     {"R' F R U R' U' F' R U' R' U2 R", "F R U R' U' F' R U2 R' U' R U' R'"}},
    {{"Slash", "F' Rw U Rw' U2 Rw' F U' F U Rw"}, /* OLL 17: 167 */
     {"Rw U' Rw' F U2 F U' R U' R' F'", "R U R' U R' F R F' U2 R' F R F'"}},
    {{"Crown", "F R U R' U F' U2 F' Rw U Rw'"}, /* OLL 18: 170 */
     {"F' Rw' F U' F U Rw F R U2 R'", "Rw U R' U R U2 Rw2 U' R U' R' U2 Rw"}},
    {{"Bunny", "R' U2 F R U R' U' F2 U2 F R"}, /* OLL 19: 171 */
     {"R Rw' U R U R' U' Rw R2 F R F'", "Rw U2 R' U' R U' Rw2 U2 R U R' U Rw"}},
    {{"Checkers", "Rw U R' U' M2 U R U' R' U' M'"}, /* OLL 20: 150 */
     {"M' U' R' U' R U M2 U' R' U Rw", "M U R U R' U' M2 U R U' Rw'"}},
    {{"H", "R U R' U R U' R' U R U2 R'"}, /* OLL 21: 116 */
     {"R U2 R' U' R U R' U' R U' R'", "R' U' R U' R' U R U' R' U2 R"}},
    {{"Pi", "R U2 R2 U' R2 U' R2 U2 R"}, /* OLL 22: 124 */
     {"R' U2 R2 U R2 U R2 U2 R'", "Rw' F R F' Rw U' R' U' R U' R'"}},
    {{"Headlights", "R2 D R' U2 R D' R' U2 R'"}, /* OLL 23: 134 */
     {"R2 D' R U2 R' D R U2 R", "R' U2 R F U' R' U' R U F'"}},
    {{"Chameleon", "x D' R' U R D R' U' R x'"}, /* OLL 24: 115 */
     {"x R' U' R D' R' U R D x'", "x' D R U' R' D' R U R' x"}},
    {{"Bowtie", "x D' R' U' R D R' U R x'"}, /* OLL 25: 115 */
     {"x R' U R D' R' U' R D x'", "x' D R U R' D' R U' R' x"}},
    {{"Antisune", "R U2 R' U' R U' R'"}, /* OLL 26: 76 */
     {"R' U' R U' R' U2 R", "Rw' F R F' Rw U R'"}},
    {{"Sune", "R U R' U R U2 R'"}, /* OLL 27: 76 */
     {"R' U2 R U R' U R", "D R U R' U R U2 R' D'"}},
    {{"Stealth", "M U M' U2 M U M'"}, /* OLL 28: 106 */
     {"M U' M' U2 M U' M'", "M' U M U2 M' U M"}},
    {{"Spotted Chameleon", "F R' U' R2 U' R2 U2 R U' F'"}, /* OLL 29: 146 */
     {"x R' U' R D' R' U2 R' U' R2 D x'", "F' U' Rw' F U' Rw F Rw' U Rw"}},
    {{"Anti-Spotted Chameleon", "F U R U2 R' U' R U2 R' U' F'"}, /* OLL 30: 149 */
     {"x' R U R' D R U2 R U R2 D' x", "F R' F R2 U' R' U' R U R' F2"}},
    {{"Couch", "R' U' F U R U' R' F' R"}, /* OLL 31: 124 */
     {"Rw' F' U F Rw U' Rw' U' Rw", "F' Rw U Rw' U' Rw' U' F U Rw"}},
    {{"Anti-Couch", "R U2 R' U' F' U F R U' R'"}, /* OLL 32: 139 */
     {"F' Fw R U R' U' R' F R Fw'", "R Rw' F' U' F U Rw U R'"}},
    {{"Key", "R U R' U' R' F R F'"}, /* OLL 33: 98 */
     {"F R U' R' U R U R' F'", "R U R' F' U' F R U' R'"}},
    {{"City", "F' U' F U Rw U R' U' Rw' R"}, /* OLL 34: 160 */
     {"R U R2 U' R' F R U R U' F'", "R' U2 R2 U R2 U R U2 R' F R F'"}},
    {{"Fish Salad", "R U2 R2 F R F' R U2 R'"}, /* OLL 35: 123 */
     {"R' U' F R' F' R2 U' R' U2 R", "R' U2 R2 Fw' U' Fw R' U2 R"}},
    {{"Wario", "R U R' U' F' U2 F U R U R'"}, /* OLL 36: 154 */
     {"R U R' U2 F' U' F U' R U' R'", "R U R2 F' U' F U R2 U2 R'"}},
    {{"Mounted Fish", "F R' F' R U R U' R'"}, /* OLL 37: 108 */
     {"F R U' R' U' R U R' F'", "F' Rw U Rw' U' Rw' F Rw"}},
    {{"Mario", "R U R' U R U' R' U' R' F R F'"}, /* OLL 38: 138 */
     {"Fw R U R2 F R F' R U' R' Fw'", "R U R' U F' U F U2 R U' R'"}},
    {{"Fung", "R U R' F' U' F U R U2 R'"}, /* OLL 39: 139 */
     {"R U' Rw' U' F' U F Rw R'", "F R' F' U' F U R U' F'"}},
    {{"Anti-Fung", "R' F R U R' U' F' U R"}, /* OLL 40: 124 */
     {"Rw' U Rw U Rw' F' U' F Rw", "F' U Fw U R U' R' Fw' F"}},
    {{"Awkward Fish", "R U R' U R U2 R' F R U R' U' F'"}, /* OLL 41: 160 */
     {"F U R U' R' F' R' U2 R U R' U R", "R U' R' U2 R U Fw R' Fw' U' R'"}},
    {{"Lefty Awkward Fish", "R' U R U2 R' U' F' U F U R"}, /* OLL 42: 159 */
     {"R' U' R U' R' U2 R F R U R' U' F'", "R' U' R' U' R Fw' R' U R Fw U2 R"}},
    {{"Anti-P", "R' U' F' U F R"}, /* OLL 43: 96 */
     {"F' U' Rw' F Rw F", "Rw' F' U' F U Rw"}},
    {{"P", "F U R U' R' F'"}, /* OLL 44: 84 */
     {"Fw R U R' U' Fw'", "R U Fw R' Fw' R'"}},
    {{"Suit Up", "F R U R' U' F'"}, /* OLL 45: 84 */
     {"Fw U R U' R' Fw'", "R' F' U' F U R"}},
    {{"Seein' Headlights", "R' U' R' F R F' U R"}, /* OLL 46: 112 */
     {"R Fw R' U R U' Fw' R'", "R' F' U' F R U' R' U2 R"}},
    {{"Anti-Breakneck", "F R' F' R U2 R U' R' U R U2 R'"}, /* OLL 47: 158 */
     {"F U R U' R' F' R U R' U R U2 R'", "F' Rw' F' Rw U Rw' F' Rw U F"}},
    {{"Breakneck", "F R U R' U' R U R' U' F'"}, /* OLL 48: 124 */
     {"Fw U R U' R' U R U' R' Fw'", "R U2 R' U' R U R' U2 R' F R F'"}},
    {{"Right Back Squeezy", "Rw U' Rw2 U Rw2 U Rw2 U' Rw"}, /* OLL 49: 131 */
     {"F R' F2 R U2 R U2 R' F", "x' R U' R2 D R2 U R2 D' R x"}},
    {{"Right Front Squeezy", "Rw' U Rw2 U' Rw2 U' Rw2 U Rw'"}, /* OLL 50: 132 */
     {"F' R U2 R' U2 R' F2 R F'", "x' R' D R2 U' R2 D' R2 U R' x"}},
    {{"Bottlecap", "F U R U' R' U R U' R' F'"}, /* OLL 51: 124 */
     {"Fw R U R' U' R U R' U' Fw'", "R' U' R' F R F' R U' R' U2 R"}},
    {{"Rice Cooker", "R' F' U' F U' R U R' U R"}, /* OLL 52: 137 */
     {"R' U' R U' R' U F' U F R", "R Fw R Fw' U R' U' R U' R'"}},
    {{"Frying Pan", "Rw' U' R U' R' U R U' R' U2 Rw"}, /* OLL 53: 136 */
     {"Rw' U2 R U R' U' R U R' U Rw", "F R U R' U' R U' R' U R U R' F'"}},
    {{"Anti-Frying Pan", "Rw U R' U R U' R' U R U2 Rw'"}, /* OLL 54: 132 */
     {"Rw U2 R' U' R U R' U' R U' Rw'", "x' D R U' R U R' U' R U R2 D' x"}},
    {{"Highway", "R U2 R2 U' R U' R' U2 F R F'"}, /* OLL 55: 150 */
     {"Rw U2 R' U' Rw' R2 U R' U' Rw U' Rw'", "Rw' U2 R U M' R' U' R U Rw' U Rw"}},
    {{"Streetlights", "Rw U Rw' U R U' R' M' U R U2 Rw'"}, /* OLL 56: 165 */
     {"F R U R' U' R F' Rw U R' U' Rw'", "Rw U Rw' U R U' R' U R U' M' U' Rw'"}},
    {{"Mummy", "R U R' U' M' U R U' Rw'"}, /* OLL 57: 120 */
     {"R' U' R U M U' R' U Rw", "R U' R' U M U' R U R' M'"}},
    {{"Aa perm", "x' R2 D2 R' U' R D2 R' U R' x"}, /* PLL Aa: 141 */
     {"x R' U R' D2 R U' R' D2 R2 x'", "x R U D R' U' R D' R' U R U' R' x'"}},
    {{"Ab perm", "x' R U' R D2 R' U R D2 R2 x"}, /* PLL Ab: 140 */
     {"x R2 D2 R U R' D2 R U' R x'", "x R U R' U' R D R' U R D' U' R' x'"}},
    {{"E perm", "x' D R U R' D' R U' R' D R U' R' D' R U R' x"}, /* PLL E: 212 */
     {"x' R U' R' D R U R' D' R U R' D R U' R' D' x",
      "x' R' D R U' R' U R' U2 R D' R' U2 R U' R U x"}},
    {{"F perm", "R2 F R F' R' U' F' U F R2 U R' U' R"}, /* PLL F: 211 */
     {"R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R", "R' U R U' R2 F' U' F U R F R' F' R2"}},
    {{"Ga perm", "D' R2 U R' U R' U' R U' R2 D U' R' U R"}, /* PLL Ga: 204 */
     {"R2 U R' U R' U' R U' R2 D U' R' U R D'", "R U R' U' R' U F R U R U' R' F' U R' U2 R"}},
    {{"Gb perm", "Rw U Rw' F U R U' F' Rw U R' U2 Rw'"}, /* PLL Gb: 200 */
     {"D R' U' R U D' R2 U R' U R U' R U' R2", "R' U' R U D' R2 U R' U R U' R U' R2 D"}},
    {{"Gc perm", "D R2 U' R U' R U R' U R2 D' U R U' R'"}, /* PLL Gc: 200 */
     {"R2 U' R U' R U R' U R2 D' U R U' R' D", "R U R' U D' R U2 R' D R D U' R' U2 R D' U' R'"}},
    {{"Gd perm", "D' R U R' U' D R2 U' R U' R' U R' U R2"}, /* PLL Gd: 202 */
     {"R U R' U' D R2 U' R U' R' U R' U R2 D'", "R U D R' U2 R U D' R' D' R U2 R' D U' R U' R'"}},
    {{"H perm", "M2 U M2 U2 M2 U M2"}, /* PLL H: 108 */
     {"M2 U' M2 U2 M2 U' M2", "M2 U2 M2 U M2 U2 M2"}},
    {{"Ja perm", "Rw2 F Rw U2 R' F R U F' Rw"}, /* PLL Ja: 164 */
     {"F2 Rw U Rw2 U' F U Rw U' F", "F' U' R F R' U' R F' R' U2 F"}},
    {{"Jb perm", "R U R' F' R U R' U' R' F R2 U' R'"}, /* PLL Jb: 156 */
     {"Rw' F R F' Rw U2 R' U R U2 R'", "R U R2 F' R U R U' R' F R U' R'"}},
    {{"Na perm", "R U D' R2 U D R' U' R D' R2 U R' D U2 R'"}, /* PLL Na: 212 */
     {"R U2 D' R U' R2 D R' D' R2 D U R' U2 R'", "R U2 R U' D' R2 D R D' R2 U R' D U2 R'"}},
    {{"Nb perm", "R U' R2 F2 U' R F2 R' U F2 R2 U R'"}, /* PLL Nb: 213 */
     {"R' U2 R' U D R2 D' R' D R2 U' R D' U2 R", "R' U' D R2 U' D' R U R' D R2 U' R D' U2 R"}},
    {{"Ra perm", "R U R' F' R U2 R' U2 R' F R U R U2 R'"}, /* PLL Ra: 186 */
     {"R U' R' U' R U R D R' U' R D' R' U2 R'", "R U2 R D R' U R D' R' U' R' U R U R'"}},
    {{"Rb perm", "R2 F R U R U' R' F' R U2 R' U2 R"}, /* PLL Rb: 171 */
     {"R' U2 R U2 R' F R U R' U' R' F' R2", "R' U R U R' U' R' D' R U R' D R U2 R"}},
    {{"T perm", "R U R' U' R' F R2 U' R' U' R U R' F'"}, /* PLL T: 165 */
     {"F R U' R' U R U R2 F' R U R U' R'", "D' R2 U R2 U' R2 D U' R2 U' R2 U R2"}},
    {{"Ua perm", "M2 U M U2 M' U M2"}, /* PLL Ua: 107 */
     {"M2 U M' U2 M U M2", "M2 U M2 U2 M' U2 M' U' M2"}},
    {{"Ub perm", "M2 U' M U2 M' U' M2"}, /* PLL Ub: 107 */
     {"M2 U' M' U2 M U' M2", "M2 U M' U2 M' U2 M2 U' M2"}},
    {{"V perm", "F' U F' U' R' F' R2 U' R' U R' F R F"}, /* PLL V: 212 */
     {"F' R' F' R U' R U R2 F R U F U' F", "D2 R U' R' D R2 U R U' R U' R D R' U2 R"}},
    {{"Y perm", "F R U' R' U' R U R' F' R U R' U' R' F R F'"}, /* PLL Y: 207 */
     {"F R' F R2 U' R' U' R U R' F' R U R' U' F'", "R F R' Fw' R U R' F' U' Fw R2 U' R2"}},
    {{"Z perm", "M' U M2 U M2 U M' U2 M2"}, /* PLL Z: 129 */
     {"M' U' M2 U' M2 U' M' U2 M2", "M2 U2 M' U M2 U M2 U M'"}},
    {{"Line", "F R U R' U' F'"}, /* OLL line: 84 */
     {"Fw U R U' R' Fw'", "R' F' U' F U R"}},
    {{"Hook", "F U R U' R' F'"}, /* OLL hook: 84 */
     {"Fw R U R' U' Fw'", "Rw U R' U R U2 Rw'"}},
    {{"Dot", "F R U R' U' F' U2 F U R U' R' F'"}, /* OLL dot: 192 */
     {NULL, NULL}},
    {{"Adjacent swap", "x' R U' R D2 R' U R D2 R2 x"}, /* PLL adjacent: 140 */
     {"x R2 D2 R U R' D2 R U' R x'", "x' R2 D2 R' U' R D2 R' U R' x"}},
    {{"Diagonal swap", "F R U' R' U' R U R' F' R U R' U' R' F R F'"}, /* PLL diagonal: 207 */
     {"F R' F R2 U' R' U' R U R' F' R U R' U' F'", "R F R' Fw' R U R' F' U' Fw R2 U' R2"}},
};
/* clang-format on */
