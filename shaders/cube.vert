// Places one cubie of src/scene/cubies.h. Its mesh is a plain box, which cube.frag rounds off.
// What that needs is handed on in the frame of the side: x right, y up and z outward.

const uint SIDE_VALUE = 7u, SIDE_OPEN = 8u, SIDE_STICKER = 16u, SIDE_DIMMED = 32u, SIDE_LIT = 64u,
           SIDE_HOME = 128u, SIDE_SUSPECT = 256u, SIDE_INFERRED = 512u;

const vec3 LIGHT = vec3(-0.30, 0.72, 0.625); // towards it, in the eye's space
const vec3 DIMMED = vec3(0.17, 0.18, 0.21);
const vec3 WARNING = vec3(1.0, 0.25, 0.55); // like none of the six colours

uniform mat3 view;
uniform vec4 lens;  // the focal length and the centre, in clip space
uniform vec4 scale; // half the cube, the eye's distance, a pixel at distance 1, a floating face
uniform vec3 axis;  // of the turn
uniform vec4 accent_and_front_mark;
uniform vec4 paints[7 * 5]; // by sticker value: its colour, and the figure of its symbol

layout(location = 0) in vec4 normal_and_side;
layout(location = 1) in vec3 right;
layout(location = 2) in vec2 corner;
layout(location = 3) in vec4 centre_and_angle;
layout(location = 4) in vec4 block_lift_opacity;
layout(location = 5) in uvec3 positive_sides;
layout(location = 6) in uvec3 negative_sides;

out vec4 place;  // from the middle of this side, and from the middle of the block's
out vec4 symbol; // the distances to its sides
out vec4 paint;  // the lit sticker, and the size of a pixel
flat out vec4 eye_and_body;     // from the block's centre; 0 for a floating sticker
flat out vec4 block_and_front;  // half the block; how much of the front mark to show
flat out vec4 light_and_half;   // towards the light; half the cube
flat out vec4 face_and_symbol;  // the block's middle on the face; the symbol's radius and outline
flat out vec4 ring;             // round a marked sticker: its colour, and the gaps in its sides
flat out vec4 sticker;          // half its width, its radius, its stripes, its symbol's grey
flat out vec2 opacity;          // of the sticker, and of the ring

mat3 turn(float angle) {
    mat3 across = mat3(0.0, axis.z, -axis.y, -axis.z, 0.0, axis.x, axis.y, -axis.x, 0.0);
    return mat3(1.0) + sin(angle) * across + (1.0 - cos(angle)) * across * across;
}

float has(uint side, uint flag) {
    return float((side & flag) != 0u);
}

// Sets all that depends on the sticker's value and marks, and gives its colour.
vec3 dress(uint side) {
    int row = 5 * int(side & SIDE_VALUE);
    vec4 colour = paints[row];
    vec4 along_x = paints[row + 1], along_y = paints[row + 2], at_middle = paints[row + 3];
    symbol = at_middle + corner.x * along_x + corner.y * along_y;
    face_and_symbol.zw = paints[row + 4].xy;

    float lit = has(side, SIDE_LIT), home = has(side, SIDE_HOME), suspect = has(side, SIDE_SUSPECT);
    float ringed = max(lit, max(home, suspect));
    float inferred = has(side, SIDE_INFERRED);
    vec3 ring_colour = mix(mix(accent_and_front_mark.rgb, vec3(1.0), 0.25), WARNING, suspect);
    ring = vec4(mix(ring_colour, vec3(1.0), lit), mix(-1.0, 0.22, home * (1.0 - lit)));
    opacity = vec2(has(side, SIDE_STICKER) * block_lift_opacity.w, ringed * block_lift_opacity.w);

    vec3 dressed = mix(colour.rgb, DIMMED, 0.78 * has(side, SIDE_DIMMED) * (1.0 - lit));
    float ink = dot(dressed, vec3(0.30, 0.59, 0.11)) > 0.42 ? 0.06 : 0.96;
    sticker = vec4(min(0.85 - 0.15 * ringed, 0.85 - 0.27 * inferred),
                   0.26 - 0.10 * ringed + 0.14 * inferred, suspect, ink);
    return dressed;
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
    mat3 turned = turn(centre_and_angle.w);
    mat3 to_eye = view * turned;
    vec3 seen = to_eye * drawn;
    float depth = scale.y - seen.z;

    vec3 block_centre = axis * (block_lift_opacity.x + block_lift_opacity.y) / 2.0;
    vec3 block = mix(vec3(scale.x), vec3(block_lift_opacity.y - block_lift_opacity.x) / 2.0, axis);
    block = abs(block * frame);
    vec3 eye = (vec3(0.0, 0.0, scale.y) * to_eye - block_centre) * frame;
    vec3 light = LIGHT * to_eye * frame;

    // The mark is like a lamp ahead of the cube: it passes smoothly to a side that turns to it.
    float front = smoothstep(0.6, 1.0, (turned * normal).z) * has(side, SIDE_STICKER);
    place = vec4(corner, ((position - block_centre) * frame).xy);
    eye_and_body = vec4(eye, float(!floats));
    block_and_front = vec4(block, front * accent_and_front_mark.a);
    light_and_half = vec4(light, scale.x);
    face_and_symbol.xy = (block_centre * frame).xy;

    // Wrapped light keeps every colour recognisable, and it falls off a little across the cube.
    float falloff = dot(seen, LIGHT) / scale.x;
    float shade = floats ? 0.86 : min(0.80 + 0.19 * light.z + 0.045 * falloff, 1.0);
    paint = vec4(dress(side) * shade, depth * scale.z);

    bool shown = has(side, SIDE_OPEN) > 0.0 && (floats || eye.z > block.z);
    gl_Position = shown ? vec4(seen.xy * lens.xy + lens.zw * depth, 0.0, depth) : vec4(2, 2, 2, 1);
}
