/* Made by tests/finder/find_algorithms.c; do not edit. After each case is what its default
 * costs the fingers, in tenths of an easy turn. */
#include "core/teach/cfop/algorithm_table.h"

/* clang-format off */
const algorithm_row algorithm_table[CASE_COUNT] = {
    {{NULL, "U R U' R'"}, /* F2L 1: 32 */
     {"U2 R U2 R'", "R' F R F'"}},
    {{NULL, "F R' F' R"}, /* F2L 2: 66 */
     {"U' F' U F", "U2 F' U2 F"}},
    {{NULL, "F' U' F"}, /* F2L 3: 62 */
     {"U R U2 R' F R' F' R", "U' R' F R F' U' R U R'"}},
    {{NULL, "R U R'"}, /* F2L 4: 34 */
     {"R U' R' U' R U' R'", NULL}},
    {{NULL, "U' R U R' U' R U2 R'"}, /* F2L 5: 78 */
     {"U' R U R' U2 R U' R'", "U' R U R' U R' F R F'"}},
    {{NULL, "U' r U' R' U R U r'"}, /* F2L 6: 102 */
     {"U2 F R' F' R U2 R U R'", "U y' R' U' R U R' U2 R"}},
    {{NULL, "U' R U2 R' U2 R U' R'"}, /* F2L 7: 91 */
     {"U' R U2 R' U' R U2 R'", "R U R' U R U' R' U R U' R'"}},
    {{NULL, "r' U2 R2 U R2 U r"}, /* F2L 8: 126 */
     {"U y' R' U2 R U R' U2 R", "U y' R' U2 R U2 R' U R"}},
    {{NULL, "U' R U' R' U F' U' F"}, /* F2L 9: 114 */
     {"U2 y' R' U R U R' U' R", "F R U R' U' F' R U' R'"}},
    {{NULL, "U' R U R' U R U R'"}, /* F2L 10: 74 */
     {"U2 R U' R' U' R U R'", "U2 r U' R' U' R U r'"}},
    {{NULL, "U' R U2 R' U F' U' F"}, /* F2L 11: 124 */
     {"R U R' U' R U' R' F' U' F", "U' R U R' U' R U R' F R' F' R"}},
    {{NULL, "R' U2 R2 U R2 U R"}, /* F2L 12: 110 */
     {"U R U' R' U' R U R' U' R U R'", "R U' R' U R U' R' U2 R U' R'"}},
    {{NULL, "U y' R' U R U' R' U' R"}, /* F2L 13: 117 */
     {"R U R' U R U' R' F' U' F", "U R U' R' U R U' R' F R' F' R"}},
    {{NULL, "U' R U' R' U R U R'"}, /* F2L 14: 78 */
     {"U' R U' R' U R U' R' U' R U' R'", "U2 R2 U R' U R U2 R2"}},
    {{NULL, "U R' F R F' U R U R'"}, /* F2L 15: 116 */
     {"R U R' U2 R U' R' U R U' R'", "U2 R U R' U R U R' U2 R U R'"}},
    {{NULL, "R U' R' U2 F' U' F"}, /* F2L 16: 119 */
     {"U R F R U R' U' F' R'", "U F U R U' R' F' R U R'"}},
    {{NULL, "R U2 R' U' R U R'"}, /* F2L 17: 88 */
     {"U2 R U R' U' R U R' U' R U2 R'", "U2 R U R' U' R U R' U2 R U' R'"}},
    {{NULL, "y' R' U2 R U R' U' R"}, /* F2L 18: 118 */
     {"R' F R F' R U' R' U R U' R'", "R U' R' F' U' F U R U' R'"}},
    {{NULL, "U R U2 R' U R U' R'"}, /* F2L 19: 81 */
     {"U R U2 R' U2 R U2 R'", "U R U2 R2 F R F'"}},
    {{NULL, "U' y' R' U2 R U' R' U R"}, /* F2L 20: 127 */
     {"U' R U R' U' R U R' F' U' F", "U R U' R' U R U' R' F' U' F"}},
    {{NULL, "U2 R U R' U R U' R'"}, /* F2L 21: 72 */
     {"R U' R' U2 R U R'", "U2 R U R' U2 R U2 R'"}},
    {{NULL, "r U' r' U2 r U r'"}, /* F2L 22: 111, customary */
     {"U2 R U R' F' U' F", "U2 y' R' U' R U' R' U R"}},
    {{NULL, "U2 R2 U2 R' U' R U' R2"}, /* F2L 23: 112 */
     {"U F R' F' R U R U R'", "U R U' R' U' R U' R' U R U' R'"}},
    {{NULL, "F U R U' R' F' R U' R'"}, /* F2L 24: 124 */
     {"U' R U R2 F R F' R U' R'", "U2 F' R' U2 R U R' U R F"}},
    {{NULL, "U' R' F R F' R U R'"}, /* F2L 25: 95 */
     {"U' F' R U R' U' R' F R", "U' F' U' F U R U R'"}},
    {{NULL, "U R U' R' F R' F' R"}, /* F2L 26: 98 */
     {"U R U R' U' F' U' F", "R' U' R F' R' U R F"}},
    {{NULL, "R U' R' U R U' R'"}, /* F2L 27: 71 */
     {"R U' R' U2 R U2 R'", "R U' R2 F R F'"}},
    {{NULL, "R U R' U' F R' F' R"}, /* F2L 28: 111 */
     {"y' R' U R U' R' U R", "R U2 R' F' U2 F"}},
    {{NULL, "R' F R F' U R U' R'"}, /* F2L 29: 109, customary */
     {"U2 R U' R' F' U' F", "y' R' U' R U R' U' R"}},
    {{NULL, "R U R' U' R U R'"}, /* F2L 30: 70 */
     {"U' R U2 R' U2 R U R'", "U' F R' F' R2 U R'"}},
    {{NULL, "U' R' F R F' R U' R'"}, /* F2L 31: 93 */
     {"U R U2 R' F' U' F", "R U' R' F' U2 F"}},
    {{NULL, "R U R' U' R U R' U' R U R'"}, /* F2L 32: 106 */
     {"U' R U R' U' R U R' U R U' R'", "U R U' R' U R U' R' U R U' R'"}},
    {{NULL, "U' R U' R' U2 R U' R'"}, /* F2L 33: 81 */
     {"U' R U' R' U' R U2 R'", "R U R' U' R U' R' U R U' R'"}},
    {{NULL, "U R U R' U2 R U R'"}, /* F2L 34: 83 */
     {"U' R U2 R' U R U R'", "U' R U R' U' R U' R' U' R U R'"}},
    {{NULL, "U2 R U R' F R' F' R"}, /* F2L 35: 100 */
     {"U' R U R' U F' U' F", "U2 R U' R' U' F' U' F"}},
    {{NULL, "U2 F' U' F U R U' R'"}, /* F2L 36: 110 */
     {"U F' U' F U' R U R'", "U2 F' U' F R' F R F'"}},
    {{NULL, "R2 U2 F R2 F' U2 R' U R'"}, /* F2L 37: 187, customary */
     {"R2 U R' U' R' U2 F R F' R'", "F' R' F R U R' U' F' U R F"}},
    {{NULL, "R U' R' U' R U R' U' R U2 R'"}, /* F2L 38: 122 */
     {"R U' R' U' R U R' U2 R U' R'", "R2 U2 R' U' R U' R' U2 R'"}},
    {{NULL, "R U R' U2 R U' R' U R U R'"}, /* F2L 39: 127 */
     {"R U2 R' U R U' R' U R U R'", "R U2 R U R' U R U2 R2"}},
    {{NULL, "R U' R' F R U R' U' F' R U' R'"}, /* F2L 40: 147 */
     {"R F U R U' R' F' U' R'", "F' U F R U' R' U2 R U R'"}},
    {{NULL, "R U F R U R' U' F' R'"}, /* F2L 41: 141 */
     {"R U' R' U2 R U R' F' U' F", "R U R' U' R U' R' U2 F' U' F"}},
    {{"Runway", "R U2 R2 F R F' U2 R' F R F'"}, /* OLL 1: 188 */
     {"r U2 R2 U' R U' r' U2 F R F'", "L' U2 L2 F' L' F U2 L F' L' F"}},
    {{"Zamboni", "F R U R' U' F' f R U R' U' f'"}, /* OLL 2: 168 */
     {"r U R' U2 R U2 r' U2 r U' r'", "r U r' U2 r U2 R' U2 R U' r'"}},
    {{"Anti-Pinwheel", "M R U R' U r U2 r' U M'"}, /* OLL 3: 167 */
     {"M' U r' U2 r U R' U R M", "F R U R' U' F' r' U2 R U R' U r"}},
    {{"Pinwheel", "M U' r U2 r' U' R U' R' M'"}, /* OLL 4: 171 */
     {"M' R' U' R U' r' U2 r U' M", "R U R' U' R' F R F' f R U R' U' f'"}},
    {{"Lefty Square", "r' U2 R U R' U r"}, /* OLL 5: 104 */
     {"R' F2 r U r' F R", "x' U' R2 D R D' R U x"}},
    {{"Righty Square", "r U2 R' U' R U' r'"}, /* OLL 6: 106 */
     {"R U2 R' U2 M' U R U' r'", "x U R2 D' R' D R' U' x'"}},
    {{"Lightning", "r U R' U R U2 r'"}, /* OLL 7: 105 */
     {"F R' F' R U2 R U2 R'", "L' U2 L U2 L F' L' F"}},
    {{"Reverse Lightning", "r' U' R U' R' U2 r"}, /* OLL 8: 107 */
     {"R U2 R' U2 R' F R F'", "R' F' r U' r' F2 R"}},
    {{"Kite", "R U R' U' R' F R2 U R' U' F'"}, /* OLL 9: 152 */
     {"M R U2 R' U' R U' R' U' M'", "L' U' L U' L F' L' F L' U2 L"}},
    {{"Anti-Kite", "R U R' U R' F R F' R U2 R'"}, /* OLL 10: 145 */
     {"M' R' U2 R U R' U R U M", "f U R' F R F' R U' R' f'"}},
    {{"Downstairs", "M R U R' U R U2 R' U M'"}, /* OLL 11: 151 */
     {"M U' R U R' U R U2 R' U' M'", "M' U R U R' U R U2 R' U M"}},
    {{"Upstairs", "M' R' U' R U' R' U2 R U' M"}, /* OLL 12: 158 */
     {"M U' R' U' R U' R' U2 R U' M'", "M' U R' U' R U' R' U2 R U M"}},
    {{"Gun", "F U R U2 R' U' R U R' F'"}, /* OLL 13: 152 */
     {"F R U R2 U' R F' R' U R", "f R U R2 U' R f' R' U R"}},
    {{"Anti-Gun", "R' F R U R' F' R F U' F'"}, /* OLL 14: 175, customary */
     {"F' U' L' U2 L U L' U' L F", "R U R' U r' U' R2 U' R2 U2 r"}},
    {{"Squeegee", "r' U' r R' U' R U r' U r"}, /* OLL 15: 150, customary */
     {"F R U R' U' F' R' U2 R U R' U R", "R' U2 R U R' F U R U' R' F' R"}},
    {{"Anti-Squeegee", "r U r' R U R' U' r U' r'"}, /* OLL 16: 138 */
     {"R' F R U R' U' F' R U' R' U2 R", "F R U R' U' F' R U2 R' U' R U' R'"}},
    {{"Slash", "R U R' U R' F R F' U2 R' F R F'"}, /* OLL 17: 186 */
     {"F R' F' R2 r' U R U' R' U' M'", "F U R U' R' U' R' F R F' R U R' F'"}},
    {{"Crown", "r U R' U R U2 r2 U' R U' R' U2 r"}, /* OLL 18: 198, customary */
     {"F R U R' U F' U2 F' r U r'", "F R' F' R U2 F R' F' R U' R U' R'"}},
    {{"Bunny", "M U R U R' U' M' R' F R F'"}, /* OLL 19: 171, customary */
     {"r U R' U' M' R' F R F' M' U' M'", "M' F' U' F M U F R' F' R"}},
    {{"Checkers", "r U R' U' M2 U R U' R' U' M'"}, /* OLL 20: 158 */
     {"M U R U R' U' M2 U R U' r'", "M' U' R U' R' U M2 U' R U R' M'"}},
    {{"H", "R U2 R' U' R U R' U' R U' R'"}, /* OLL 21: 122 */
     {"R' U2 R U R' U' R U R' U R", "R U R' U R U' R' U R U2 R'"}},
    {{"Pi", "R U2 R2 U' R2 U' R2 U2 R"}, /* OLL 22: 141 */
     {"R' U2 R2 U R2 U R2 U2 R'", "L' U2 L2 U L2 U L2 U2 L'"}},
    {{"U/Headlights", "R2 D' R U2 R' D R U2 R"}, /* OLL 23: 158 */
     {"F R U' R' U R U R' U R U' R' F'", "R2 D R' U2 R D' R' U2 R'"}},
    {{"T/Chameleon", "r U R' U' r' F R F'"}, /* OLL 24: 126 */
     {"x' R U R' D R U' R' D' x", "F R F' r U R' U' r'"}},
    {{"L/Bowtie", "F' r U R' U' r' F R"}, /* OLL 25: 130 */
     {"F R' F' r U R U' r'", "x' R U' R' D R U R' D' x"}},
    {{"Antisune", "R U2 R' U' R U' R'"}, /* OLL 26: 85 */
     {"R' U' R U' R' U2 R", "L' U' L U' L' U2 L"}},
    {{"Sune", "R U R' U R U2 R'"}, /* OLL 27: 82 */
     {"R' U2 R U R' U R", "L' U2 L U L' U L"}},
    {{"Stealth", "r U R' U' M U R U' R'"}, /* OLL 28: 127 */
     {"M U M' U2 M U M'", "M U' M' U2 M U' M'"}},
    {{"Spotted Chameleon", "R U R' U' R U' R' F' U' F R U R'"}, /* OLL 29: 163 */
     {"M U R U R' U' R' F R F' M'", "r U R' U' M2 R' F R F' M'"}},
    {{"Anti-Spotted Chameleon", "F R' F R2 U' R' U' R U R' F2"}, /* OLL 30: 178 */
     {"F U R U2 R' U' R U2 R' U' F'", "F U R U' R' U R' U' R F' R' U R"}},
    {{"Couch", "R' U' F U R U' R' F' R"}, /* OLL 31: 144 */
     {"F R' F' R U R U R' U' R U' R'", "F' f R U R' U' f' U' F"}},
    {{"Anti-Couch", "S R U R' U' R' F R f'"}, /* OLL 32: 141, customary */
     {"L U F' U' L' U L F L'", "M F' U' F U r U R'"}},
    {{"Key", "R U R' U' R' F R F'"}, /* OLL 33: 99 */
     {"L' U' L U L F' L' F", "F R U' R' U R U R' F'"}},
    {{"City", "R U R2 U' R' F R U R U' F'"}, /* OLL 34: 195, customary */
     {"F' U' F U r U R' U' M", "R U R' U2 M U F' U' F M'"}},
    {{"Fish Salad", "R U2 R2 F R F' R U2 R'"}, /* OLL 35: 147 */
     {"L' U2 L2 F' L' F L' U2 L", "f R U R' U' f' R U R' U R U2 R'"}},
    {{"Wario", "L' U' L U' L' U L U L F' L' F"}, /* OLL 36: 165 */
     {"R U R' U2 F' U' F U' R U' R'", "f R U R' U' f' R' U' R U' R' U2 R"}},
    {{"Mounted Fish", "F R' F' R U R U' R'"}, /* OLL 37: 107 */
     {"F R U' R' U' R U R' F'", "F' L F L' U' L' U L"}},
    {{"Mario", "R U R' U R U' R' U' R' F R F'"}, /* OLL 38: 147 */
     {"R U R' U R U' R' F' U' F R U' R'", "r U R' U' r' F R U R U' R' F'"}},
    {{"Fung", "L F' L' U' L U F U' L'"}, /* OLL 39: 153 */
     {"R U R' F' U' F U R U2 R'", "R U' r' U' F' U F M'"}},
    {{"Anti-Fung", "R' F R U R' U' F' U R"}, /* OLL 40: 135 */
     {"r' U r U r' F' U' F r", "R U R' F' U' F R U R' U' R U' R'"}},
    {{"Awkward Fish", "R U R' U R U2 R' F R U R' U' F'"}, /* OLL 41: 165 */
     {"F U R U' R' F' R' U2 R U R' U R", "M' R' F' U' F U R U' M"}},
    {{"Lefty Awkward Fish", "R' U' R U' R' U2 R F R U R' U' F'"}, /* OLL 42: 172, customary */
     {"M U F R U R' U' F' M'", "L' U' L U' L' U2 L F' L' U' L U F"}},
    {{"Anti-P", "F' U' L' U L F"}, /* OLL 43: 110 */
     {"r' F' U' F U r", "R' U' F' U F R"}},
    {{"P", "f R U R' U' f'"}, /* OLL 44: 83 */
     {"F U R U' R' F'", "F R U' R' U2 R U R' F'"}},
    {{"Suit Up", "F R U R' U' F'"}, /* OLL 45: 83 */
     {"f U R U' R' f'", "F' L' U' L U F"}},
    {{"Seein' Headlights", "R' U' R' F R F' U R"}, /* OLL 46: 132 */
     {"R' F' U' F R U' R' U2 R", "R f R' U R U' f' R'"}},
    {{"Anti-Breakneck", "F' L' U' L U L' U' L U F"}, /* OLL 47: 143 */
     {"F R' F' R U2 R U' R' U R U2 R'", "F U R U' R' F' R U R' U R U2 R'"}},
    {{"Breakneck", "F R U R' U' R U R' U' F'"}, /* OLL 48: 125 */
     {"f U R U' R' U R U' R' f'", "R U2 R' U' R U R' U2 R' F R F'"}},
    {{"Right Back Squeezy", "r U' r2 U r2 U r2 U' r"}, /* OLL 49: 148 */
     {"F R' F2 R U2 R U2 R' F", "R' U2 R U R' U R F R U R' U' F'"}},
    {{"Right Front Squeezy", "r' U r2 U' r2 U' r2 U r'"}, /* OLL 50: 149 */
     {"F R U' R' U' R U R' U R U' R' F'", "F' R U2 R' U2 R' F2 R F'"}},
    {{"Bottlecap", "f R U R' U' R U R' U' f'"}, /* OLL 51: 127 */
     {"F U R U' R' U R U' R' F'", "F' U' L' U L U' L' U L F"}},
    {{"Rice Cooker", "R' F' U' F U' R U R' U R"}, /* OLL 52: 153 */
     {"R U R' U R U' f R' f' R'", "R f R f' U R' U' R U' R'"}},
    {{"Frying Pan", "r' U2 R U R' U' R U R' U r"}, /* OLL 53: 141 */
     {"r' U' R U' R' U R U' R' U2 r", "F R U R' U' R U' R' U R U R' F'"}},
    {{"Anti-Frying Pan", "r U2 R' U' R U R' U' R U' r'"}, /* OLL 54: 145 */
     {"r U R' U R U' R' U R U2 r'", "R U R' U M R U' R' U r U2 R'"}},
    {{"Highway", "R U2 R2 U' R U' R' U2 F R F'"}, /* OLL 55: 178 */
     {"r U2 R' U' R r' R U R' U' r U' r'", "R' F U R U' R2 F' R2 U R' U' R"}},
    {{"Streetlights", "F R U R' U' R F' r U R' U' r'"}, /* OLL 56: 174 */
     {"r U r' U R U' R' M' U R U2 r'", "R' U' R U2 f R U R' U' f' R' U2 R"}},
    {{"Mummy", "R U R' U' M' U R U' r'"}, /* OLL 57: 122 */
     {"R' U' R U r' R U' R' U r", "R U R' U' M U R U' R' U' M'"}},
    {{"Aa perm", "x R' U R' D2 R U' R' D2 R2 x'"}, /* PLL Aa: 171 */
     {"x' R2 D2 R' U' R D2 R' U R' x", "R U R' F' r U R' U' r' F R2 U' R'"}},
    {{"Ab perm", "x R2 D2 R U R' D2 R U' R x'"}, /* PLL Ab: 172 */
     {"x R D' R U2 R' D R U2 R2 x'", "x R U' D' R U' R' D R U R' U R' x'"}},
    {{"E perm", "x' R U' R' D R U R' D' R U R' D R U' R' D' x"}, /* PLL E: 238 */
     {"R U R' U R' U' R F' R U R' U' R' F R2 U' R2 U R",
      "F R' U' R U' R' U2 R U' R U R' U2 R U R' U F'"}},
    {{"F perm", "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"}, /* PLL F: 248, customary */
     {"R U' R' U R U F R U R' U' F' R2 F R F'", "R' U R U' R2 F' U' F U R F R' F' R2"}},
    {{"Ga perm", "R2 U R' U R' U' R U' R2 D U' R' U R D'"}, /* PLL Ga: 232 */
     {"R U R' U' R' U F R U R U' R' F' U R' U2 R", "D' R2 U R' U R' U' R U' R2 D U' R' U R"}},
    {{"Gb perm", "R' U' R U D' R2 U R' U R U' R U' R2 D"}, /* PLL Gb: 232 */
     {"D R' U' R U D' R2 U R' U R U' R U' R2", "r U r' F U R U' F' r U R' U2 r'"}},
    {{"Gc perm", "R2 U' R U' R U R' U R2 D' U R U' R' D"}, /* PLL Gc: 218 */
     {"D R2 U' R U' R U R' U R2 D' U R U' R'", "R2 F2 R U2 R U2 R' F R U R' U' R' F R2"}},
    {{"Gd perm", "R U R' U' D R2 U' R U' R' U R' U R2 D'"}, /* PLL Gd: 218 */
     {"D' R U R' U' D R2 U' R U' R' U R' U R2", "D R U R' U' D R2 U' R U' R' U R' U R2 D2"}},
    {{"H perm", "M2 U M2 U2 M2 U M2"}, /* PLL H: 129 */
     {"M2 U' M2 U2 M2 U' M2", "R2 U2 R2 U2 R2 U R2 U2 R2 U2 R2"}},
    {{"Ja perm", "x R2 F R F' R U2 r' U r U2 x'"}, /* PLL Ja: 203, customary */
     {"R2 U' D R2 U' R2 U R2 D' R2 U R2", "r2 F r U2 R' F R U F' r"}},
    {{"Jb perm", "R U R' F' R U R' U' R' F R2 U' R'"}, /* PLL Jb: 142 */
     {"R U R2 F' R U R U' R' F R U' R'", "r' F R F' r U2 R' U R U2 R'"}},
    {{"Na perm", "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"}, /* PLL Na: 231 */
     {"F' R U R' U' R' F R2 F U' R' U' R U F' R'", "R U D' R2 U D R' U' R D' R2 U R' D U2 R'"}},
    {{"Nb perm", "R' U R U' R' F' U' F R U R' F R' F' R U' R"}, /* PLL Nb: 246 */
     {"R' U R' F R F' R U' R' F' U F R U R' U' R", "R U' R2 F2 U' R F2 R' U F2 R2 U R'"}},
    {{"Ra perm", "R U' R' U' R U R D R' U' R D' R' U2 R'"}, /* PLL Ra: 217 */
     {"R U R' F' R U2 R' U2 R' F R U R U2 R'", "R U' R' U' R U R' U R' D' R U' R' D R2 U R'"}},
    {{"Rb perm", "R2 F R U R U' R' F' R U2 R' U2 R"}, /* PLL Rb: 194 */
     {"R' U2 R U2 R' F R U R' U' R' F' R2", "R' U R U R' U' R' D' R U R' D R U2 R"}},
    {{"T perm", "R U R' U' R' F R2 U' R' U' R U R' F'"}, /* PLL T: 140 */
     {"F R U' R' U R U R2 F' R U R U' R'", NULL}},
    {{"Ua perm", "M2 U M U2 M' U M2"}, /* PLL Ua: 128 */
     {"M2 U M' U2 M U M2", "R U' R U R U R U' R' U' R2"}},
    {{"Ub perm", "M2 U' M U2 M' U' M2"}, /* PLL Ub: 128 */
     {"M2 U' M' U2 M U' M2", "R2 U R U R' U' R' U' R' U R'"}},
    {{"V perm", "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2"}, /* PLL V: 251, customary */
     {"R U' R U R' D R D' R D U' R2 U R2 D' R2", "R U' R' D R2 U R U' R U' R D R' U2 R D2"}},
    {{"Y perm", "F R U' R' U' R U R' F' R U R' U' R' F R F'"}, /* PLL Y: 216 */
     {"F R' F' R U R U' R' F R U' R' U R U R' F'",
      "R' U' R U' R U R' F' R U R' U' R' F R2 U' R2 U R"}},
    {{"Z perm", "M' U M2 U M2 U M' U2 M2"}, /* PLL Z: 160, customary */
     {"M2 U2 M' U M2 U M2 U M'", "R U R' U R' U' R' U R U' R' U' R2 U R"}},
    {{"Line", "F R U R' U' F'"}, /* OLL line: 83 */
     {"f U R U' R' f'", "R U R' U' R' F R F'"}},
    {{"Hook", "f R U R' U' f'"}, /* OLL hook: 83 */
     {"F U R U' R' F'", "r' U2 R U R' U r"}},
    {{"Dot", "F R U R' U' F' f R U R' U' f'"}, /* OLL dot: 168 */
     {NULL, NULL}},
    {{"Adjacent swap", "R U R' U' R' F R2 U' R' U' R U R' F'"}, /* PLL adjacent: 140 */
     {"R U R' F' R U R' U' R' F R2 U' R'", "x R' U R' D2 R U' R' D2 R2 x'"}},
    {{"Diagonal swap", "F R U' R' U' R U R' F' R U R' U' R' F R F'"}, /* PLL diagonal: 216 */
     {"F R' F' R U R U' R' F R U' R' U R U R' F'",
      "R' U' R U' R U R' F' R U R' U' R' F R2 U' R2 U R"}},
};
/* clang-format on */
