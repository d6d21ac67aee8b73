// One side of a cubie. Every edge is smoothed here, the outline too, so no multisampling is needed.
// Symbols, marks and floating stickers are left out unless MARKED is defined: on a software
// renderer an `if` would save nothing.

const vec3 PLASTIC = vec3(0.064, 0.068, 0.080);

in vec2 place;
in vec3 outline_a, outline_b;
in float shade;
flat in vec4 bevel;
flat in vec4 joints;
flat in vec3 light;
flat in vec4 tint;
flat in vec4 sticker;

#ifdef MARKED
in vec4 symbol;
flat in vec4 symbol_style;
flat in vec4 ring;
flat in vec2 extras;
#endif

out vec4 fragment;

// What a distance is multiplied by, to count in widths of an edge's fade.
float sharpness_of(float distance) {
    vec2 slope = vec2(dFdx(distance), dFdy(distance));
    return inversesqrt(dot(slope, slope) + 1e-10) / FADE;
}

float rounded_square(vec2 point, float half_width, float radius) {
    vec2 corner = abs(point) - (half_width - radius);
    return length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - radius;
}

// From 0 well inside the block to 1 on its outline. The fourth power rounds the outline's corners
// almost as the true distance would.
float outwardness() {
    vec3 a = max(outline_a, 0.0), b = max(outline_b, 0.0);
    a *= a;
    b *= b;
    return sqrt(sqrt(dot(a, a) + dot(b, b)));
}

#ifdef MARKED
vec3 decorated(vec3 face, vec2 point, float sharpness) {
    float stripe = abs(fract((point.x + point.y) * 1.6) - 0.5) / 2.26 - 0.05;
    face *= 1.0 - 0.45 * extras.x * saturate(0.5 - stripe * sharpness);
    float shape = shape_distance(symbol, symbol_style.x, symbol_style.y);
    return mix(face, vec3(symbol_style.z), 0.85 * saturate(0.5 - shape * sharpness_of(shape)));
}

vec3 ringed(vec3 colour, vec2 point, float sharpness) {
    float border = abs(rounded_square(point, 0.83, 0.30)) - 0.07;
    border = max(border, symbol_style.w - min(abs(point.x), abs(point.y)));
    return mix(colour, ring.rgb, ring.a * saturate(0.5 - border * sharpness));
}
#endif

void main() {
    // The bevel catches the light, and none reaches the bottom of the joint between two cubies.
    vec4 bends = max(vec4(place, -place) * bevel.x + bevel.y, 0.0);
    vec2 bend = bends.xy - bends.zw;
    float lit = light.z + dot(bend, light.xy);
    float glint = max(abs(bend.x), abs(bend.y)) * (0.5 + 2.0 * lit * lit * lit);
    vec4 deep = bends * joints;
    float groove = max(max(deep.x, deep.y), max(deep.z, deep.w));
    groove *= groove;
    vec3 colour = PLASTIC * ((0.55 + 0.7 * lit + glint) * (1.0 - 0.8 * groove));

    vec2 point = place - sticker.zw;
    float edge = rounded_square(point, sticker.x, sticker.y);
    float sharpness = sharpness_of(edge);
    vec3 face = tint.rgb * shade;
#ifdef MARKED
    face = decorated(face, point, sharpness);
    colour = ringed(colour, point, sharpness);
#endif
    colour = mix(colour, face, tint.a * saturate(0.5 - edge * sharpness));

    // A joint notches the outline.
    float cover = saturate((1.0 - outwardness() - bevel.w * groove) * bevel.z);
#ifdef MARKED
    float backing = saturate(0.5 - (edge + sticker.x - 0.96) * sharpness);
    cover = extras.y < 0.0 ? cover : extras.y * backing;
#endif
    fragment = vec4(colour, 1.0) * cover;
}
