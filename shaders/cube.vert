// Places one cubie of src/viewer/scene/cubies.h. Its mesh is a plain box, which cube.frag rounds
// off. The outputs are in the frame of the side: x right, y up and z outward.

const uint SIDE_VALUE = 7u, SIDE_OPEN = 8u, SIDE_STICKER = 16u, SIDE_LIT = 64u,
           SIDE_HOME = 128u, SIDE_SUSPECT = 256u, SIDE_INFERRED = 512u;

const vec3 LIGHT = vec3(-0.33, 0.62, 0.712); // towards it, in the eye's space
const vec3 WARNING = vec3(1.0, 0.25, 0.55); // unlike all six colours

uniform vec4 projection; // the focal length and the centre, in clip space
uniform vec4 scale;      // half the cube, the eye's distance, a pixel at its centre, the bevel
uniform vec3 accent;
uniform vec4 materials[7 * 5]; // by sticker value: its colour, and the shape of its symbol

layout(location = 0) in vec4 normal_and_side;
layout(location = 1) in vec3 right;
layout(location = 2) in vec2 corner;
layout(location = 3) in vec3 centre;
layout(location = 4) in vec3 lift_shrink_opacity;
layout(location = 5) in uvec3 positive_sides;
layout(location = 6) in uvec3 negative_sides;
layout(location = 7) in mat3 to_eye;
layout(location = 10) in mat3 planes_a;
layout(location = 13) in mat3 planes_b;

out vec2 place;                // from the middle of this side
out vec3 outline_a, outline_b; // 0 where the block begins to curve away, and 1 on its outline
out float shade;               // the light on the sticker
flat out vec4 bevel;           // its slope and offset; the outline's sharpness; a notch's depth
flat out vec4 joints;          // 1 where another cubie lies to the right, above, left or below
flat out vec3 light;           // how much of it the plastic gets: by its bend, and if it is flat
flat out vec4 tint;            // the sticker's colour, and 1 if there is one
flat out vec4 sticker;         // half its width, its radius, and its middle

#ifdef MARKED
out vec4 symbol;            // the distances to its sides
flat out vec4 symbol_style; // its radius, outline and grey; the gaps in the ring
flat out vec4 ring;         // round a marked sticker: its colour, and 1 if there is one
flat out vec2 extras;       // 1 for stripes; the opacity of a floating sticker, else -1
#endif

float has(uint side, uint flag) {
    return float((side & flag) != 0u);
}

// 1 for each of x, y and z whose side is covered. Sides come in the order y, x, z.
vec3 covered(uvec3 sides) {
    return vec3(equal(sides.yxz & SIDE_OPEN, uvec3(0u)));
}

// 1 if a cubie lies this way.
float neighbour(vec3 way) {
    return dot(max(way, 0.0), covered(positive_sides)) + dot(max(-way, 0.0), covered(negative_sides));
}

#ifdef MARKED
void mark(uint side, int row) {
    float lit = has(side, SIDE_LIT), home = has(side, SIDE_HOME), suspect = has(side, SIDE_SUSPECT);
    float ringed = max(lit, max(home, suspect));
    float inferred = has(side, SIDE_INFERRED);
    sticker.xy -= vec2(max(0.17 * ringed, 0.26 * inferred), 0.1 * max(ringed, inferred));
    ring = vec4(mix(mix(mix(accent, vec3(1.0), 0.3), WARNING, suspect), vec3(1.0), lit), ringed);
    extras = vec2(suspect, lift_shrink_opacity.x > 0.0 ? lift_shrink_opacity.z : -1.0);

    vec2 point = corner - sticker.zw;
    float grey = dot(tint.rgb, vec3(0.30, 0.59, 0.11)) > 0.42 ? 0.06 : 0.96;
    symbol = materials[row + 3] + point.x * materials[row + 1] + point.y * materials[row + 2];
    symbol_style = vec4(materials[row + 4].xy, grey, mix(-1.0, 0.22, home * (1.0 - lit)));
}
#endif

void main() {
    vec3 normal = normal_and_side.xyz, up = cross(normal, right);
    mat3 frame = mat3(right, up, normal);
    uvec3 sides = normal_and_side.w < 3.0 ? positive_sides : negative_sides;
    uint side = normal.y != 0.0 ? sides.x : normal.x != 0.0 ? sides.y : sides.z;

    bool floats = lift_shrink_opacity.x > 0.0;
    vec3 position = centre + frame * vec3(corner, 1.0);
    if (floats) {
        position = (position - normal * scale.x) * lift_shrink_opacity.y +
                   normal * lift_shrink_opacity.x;
    }
    vec3 seen = to_eye * position;
    vec3 ray = seen - vec3(0.0, 0.0, scale.y);

    // On a small cube the bevel is drawn wider than it is, or it would flicker.
    float width = max(scale.w, 2.5 * scale.z);
    place = corner;
    outline_a = (ray * planes_a + width - scale.w) / width;
    outline_b = (ray * planes_b + width - scale.w) / width;
    bevel = vec4(1.0 / width, 1.0 - 1.0 / width, width / (FADE * scale.z), 0.4 * scale.w / width);
    joints = vec4(neighbour(right), neighbour(up), neighbour(-right), neighbour(-up));

    // Wrapped light keeps every colour recognisable, and it falls off a little across the cube.
    vec3 towards = LIGHT * to_eye * frame;
    light = 0.4 * towards + vec3(0.0, 0.0, 0.5);
    shade = floats ? 0.9 : min(0.84 + 0.15 * towards.z + 0.05 * dot(seen, LIGHT) / scale.x, 1.0);

    // A face's stickers close in evenly on its middle, so that the cube's edges show as a rim.
    int row = 5 * int(side & SIDE_VALUE);
    tint = vec4(materials[row].rgb, has(side, SIDE_STICKER));
    sticker = vec4(0.85, 0.26, -0.03 * ((centre * frame).xy / (scale.x - 1.0)));
#ifdef MARKED
    mark(side, row);
#endif

    bool shown = has(side, SIDE_OPEN) > 0.0 && (floats || dot(ray, to_eye * normal) < 0.0);
    vec4 projected = vec4(seen.xy * projection.xy - projection.zw * ray.z, 0.0, -ray.z);
    gl_Position = shown ? projected : vec4(2, 2, 2, 1); // a side that is not shown is clipped away
}
