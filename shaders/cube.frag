// One side of a cubie. Every edge is smoothed here, the outline too, so no multisampling is needed.
// Symbols and marks are left out unless MARKED is defined: on a software renderer an `if` would
// save nothing.

const float BEVEL = 0.11; // a cubie is 2 wide
const float RAMP = 1.2;   // the pixels over which an edge fades
const vec3 PLASTIC = vec3(0.064, 0.068, 0.080);

in vec4 place;
in vec2 shade_and_pixel;
flat in vec4 eye_and_body;
flat in vec3 block;
flat in vec3 light;
flat in vec4 paint;
flat in vec4 sticker;

#ifdef MARKED
in vec4 symbol;
flat in vec4 symbol_style;
flat in vec4 ring;
#endif

out vec4 fragment;

// The length, in the units of `value`, over which an edge across it fades.
float ramp_of(float value) {
    return max(RAMP * length(vec2(dFdx(value), dFdy(value))), 1e-5);
}

float rounded_square(float half_width, float radius) {
    vec2 corner = abs(place.xy) - half_width + radius;
    return length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - radius;
}

// How far inside the block's outline a ray is. The block is a smaller box grown by BEVEL, so that
// follows from the ray's distance to the nearest edge of the smaller box.
float inside_outline(vec3 point, vec3 ray) {
    vec3 box = block - BEVEL;
    vec3 moment = cross(point, ray), slope = abs(ray);
    vec3 sines = sqrt(ray.yzx * ray.yzx + ray.zxy * ray.zxy + 1e-6);
    vec3 gaps = (abs(moment) - box.yzx * slope.zxy - box.zxy * slope.yzx) / sines;
    float gap = max(gaps.x, max(gaps.y, gaps.z));
    vec3 edge = gap == gaps.x ? vec3(1, 0, 0) : gap == gaps.y ? vec3(0, 1, 0) : vec3(0, 0, 1);

    // Where along that edge the ray passes: beyond its end is a corner, and joints are notched.
    vec3 offset = point - sign(cross(ray, edge) * dot(moment, edge)) * box;
    float sine = dot(sines, edge), half_edge = dot(block, edge);
    float along = abs(dot(offset, edge) - dot(ray, edge) * dot(offset, ray)) / (sine * sine);
    float beyond = max(along - half_edge + BEVEL, 0.0) * sine;
    float joint = abs(fract((along + half_edge + 1.0) * 0.5) * 2.0 - 1.0);
    float notch = beyond > 0.0 ? 0.0 : saturate(1.0 - joint / BEVEL) * sine;
    return BEVEL * (1.0 - 0.5 * notch * notch) - length(vec2(max(gap, 0.0), beyond)) -
           min(gap, 0.0);
}

// The bevel catches the light, and none reaches the bottom of the joint between two cubies.
vec3 plastic() {
    float steepness = 1.0 / max(BEVEL, 2.5 * shade_and_pixel.y); // thinner lines would flicker
    vec2 bend = max((abs(place.xy) - 1.0) * steepness + 1.0, 0.0);
    vec3 normal = normalize(vec3(bend * sign(place.xy), 1.0));
    float lit = dot(normal, light) * 0.5 + 0.5;
    float bevel = max(bend.x, bend.y);
    vec3 colour = PLASTIC * (0.55 + 0.7 * lit + bevel * (0.5 + 2.0 * lit * lit * lit));

    vec2 joint = bend * step(abs(place.zw), block.xy - 0.5);
    float depth = max(joint.x, joint.y);
    return colour * (1.0 - 0.9 * depth * depth * depth);
}

#ifdef MARKED
vec3 decorated(vec3 face, float ramp) {
    float stripe = abs(fract((place.x + place.y) * 1.6) - 0.5) / 2.26 - 0.05;
    face *= 1.0 - 0.45 * sticker.z * saturate(0.5 - stripe / ramp);
    float shape = shape_distance(symbol, symbol_style.x, symbol_style.y);
    return mix(face, vec3(symbol_style.z), 0.85 * saturate(0.5 - shape / ramp_of(shape)));
}

vec4 ringed(vec4 colour, float ramp) {
    float border = abs(rounded_square(0.84, 0.30)) - 0.07;
    border = max(border, symbol_style.w - min(abs(place.x), abs(place.y)));
    return mix(colour, vec4(ring.rgb, 1.0), ring.a * saturate(0.5 - border / ramp));
}
#endif

void main() {
    float edge = rounded_square(sticker.x, sticker.y);
    float ramp = ramp_of(edge);
    vec3 face = paint.rgb * shade_and_pixel.x;
#ifdef MARKED
    face = decorated(face, ramp);
#endif
    vec4 colour = mix(vec4(plastic(), 1.0), vec4(face, 1.0), paint.a * saturate(0.5 - edge / ramp));
#ifdef MARKED
    colour = ringed(colour, ramp);
#endif
    vec3 point = vec3(place.zw, block.z);
    float inside = inside_outline(point, normalize(point - eye_and_body.xyz));
    float body = saturate(inside / (RAMP * shade_and_pixel.y));
    float backing = saturate(0.5 - (edge + sticker.x - 0.96) / ramp); // of a floating sticker
    fragment = colour * mix(backing * sticker.w, body, eye_and_body.w);
}
