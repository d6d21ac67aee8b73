// Comes before every shader.

const float FADE = 1.2; // the pixels over which an edge of the cube fades

// The signed distance to a convex shape, negative inside, from those to the lines of its four
// sides in order. Corners are rounded by `radius`. An `outline` leaves a border that wide.
float shape_distance(vec4 sides, float radius, float outline) {
    vec2 corner = max(sides.xy, sides.zw) + radius;
    float filled = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - radius;
    return max(filled, -filled - outline);
}

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

vec4 premultiplied(vec4 colour) {
    return vec4(colour.rgb, 1.0) * colour.a;
}

// Pixels count from the top left.
vec4 clip_position(vec2 pixel, vec2 drawable) {
    return vec4((pixel / drawable - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
