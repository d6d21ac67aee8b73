// Places one cubie of src/scene/cubies.h. Its mesh is a plain box, which cube.frag rounds off.
// What that needs is handed on in the frame of the side: x right, y up and z outward.

const uint SIDE_VALUE = 7u, SIDE_OPEN = 8u, SIDE_STICKER = 16u, SIDE_DIMMED = 32u, SIDE_LIT = 64u,
           SIDE_HOME = 128u, SIDE_SUSPECT = 256u, SIDE_INFERRED = 512u;

const vec3 LIGHT = vec3(-0.33, 0.62, 0.712); // towards it, in the eye's space
const vec3 DIMMED = vec3(0.17, 0.18, 0.21);
const vec3 WARNING = vec3(1.0, 0.25, 0.55); // like none of the six colours

uniform mat3 view;
uniform vec4 lens;  // the focal length and the centre, in clip space
uniform vec4 scale; // half the cube, the eye's distance, a pixel at distance 1, a floating face
uniform vec3 axis;  // of the turn
uniform vec3 accent;
uniform vec4 paints[7 * 5]; // by sticker value: its colour, and the figure of its symbol

layout(location = 0) in vec4 normal_and_side;
layout(location = 1) in vec3 right;
layout(location = 2) in vec2 corner;
layout(location = 3) in vec4 centre_and_angle;
layout(location = 4) in vec4 block_lift_opacity;
layout(location = 5) in uvec3 positive_sides;
layout(location = 6) in uvec3 negative_sides;

out vec4 place;             // from the middle of this side, and from the middle of the block's
out vec2 shade_and_pixel;   // the light on the sticker; the length that a pixel covers
flat out vec4 eye_and_body; // from the block's centre; 0 for a floating sticker
flat out vec3 block;        // half its size
flat out vec3 light;        // towards it
flat out vec4 paint;        // the sticker's colour, and 1 if there is one
flat out vec4 sticker;      // half its width, its radius, 1 for stripes, its opacity if it floats

#ifdef MARKED
out vec4 symbol;            // the distances to its sides
flat out vec4 symbol_style; // its radius, outline and grey; the gaps in the ring
flat out vec4 ring;         // round a marked sticker: its colour, and 1 if there is one
#endif

mat3 turn(float angle) {
    mat3 across = mat3(0.0, axis.z, -axis.y, -axis.z, 0.0, axis.x, axis.y, -axis.x, 0.0);
    return mat3(1.0) + sin(angle) * across + (1.0 - cos(angle)) * across * across;
}

float has(uint side, uint flag) {
    return float((side & flag) != 0u);
}

// Sets all that depends on the sticker's value and marks.
void dress(uint side, float opacity) {
    int row = 5 * int(side & SIDE_VALUE);
    paint = vec4(paints[row].rgb, has(side, SIDE_STICKER));
    sticker = vec4(0.86, 0.26, 0.0, opacity);
#ifdef MARKED
    float lit = has(side, SIDE_LIT), home = has(side, SIDE_HOME), suspect = has(side, SIDE_SUSPECT);
    float ringed = max(lit, max(home, suspect));
    float inferred = has(side, SIDE_INFERRED);
    paint.rgb = mix(paint.rgb, DIMMED, 0.72 * has(side, SIDE_DIMMED) * (1.0 - lit));
    sticker.xyz += vec3(-max(0.17 * ringed, 0.26 * inferred), -0.1 * max(ringed, inferred), suspect);
    ring = vec4(mix(mix(mix(accent, vec3(1.0), 0.3), WARNING, suspect), vec3(1.0), lit), ringed);

    float grey = dot(paint.rgb, vec3(0.30, 0.59, 0.11)) > 0.42 ? 0.06 : 0.96;
    symbol = paints[row + 3] + corner.x * paints[row + 1] + corner.y * paints[row + 2];
    symbol_style = vec4(paints[row + 4].xy, grey, mix(-1.0, 0.22, home * (1.0 - lit)));
#endif
}

void main() {
    vec3 normal = normal_and_side.xyz;
    mat3 frame = mat3(right, cross(normal, right), normal);
    uvec3 sides = normal_and_side.w < 3.0 ? positive_sides : negative_sides;
    uint side = normal.y != 0.0 ? sides.x : normal.x != 0.0 ? sides.y : sides.z;

    float lift = block_lift_opacity.z;
    bool floats = lift > 0.0;
    vec3 position = centre_and_angle.xyz + frame * vec3(corner, 1.0);
    vec3 drawn = floats ? (position - normal * scale.x) * scale.w + normal * lift : position;
    mat3 to_eye = view * turn(centre_and_angle.w);
    vec3 seen = to_eye * drawn;
    float depth = scale.y - seen.z;

    vec3 block_centre = axis * (block_lift_opacity.x + block_lift_opacity.y) / 2.0;
    float half_thickness = (block_lift_opacity.y - block_lift_opacity.x) / 2.0;
    vec3 eye = (vec3(0.0, 0.0, scale.y) * to_eye - block_centre) * frame;
    block = abs(mix(vec3(scale.x), vec3(half_thickness), axis) * frame);
    light = LIGHT * to_eye * frame;
    place = vec4(corner, ((position - block_centre) * frame).xy);
    eye_and_body = vec4(eye, float(!floats));
    dress(side, block_lift_opacity.w);

    // Wrapped light keeps every colour recognisable, and it falls off a little across the cube.
    float falloff = dot(seen, LIGHT) / scale.x;
    float shade = floats ? 0.9 : min(0.84 + 0.15 * light.z + 0.05 * falloff, 1.0);
    shade_and_pixel = vec2(shade, depth * scale.z);

    bool shown = has(side, SIDE_OPEN) > 0.0 && (floats || eye.z > block.z);
    gl_Position = shown ? vec4(seen.xy * lens.xy + lens.zw * depth, 0.0, depth) : vec4(2, 2, 2, 1);
}
