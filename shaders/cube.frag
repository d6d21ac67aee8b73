// One side of a cubie. Every edge is smoothed here, the outline too, so no multisampling is needed.

const float BEVEL = 0.15; // a cubie is 2 wide
const vec3 PLASTIC = vec3(0.062, 0.066, 0.078);

in vec4 place;
in vec4 symbol;
in vec4 paint;
flat in vec4 eye_and_body;
flat in vec4 block_and_front;
flat in vec4 light_and_half;
flat in vec4 face_and_symbol;
flat in vec4 ring;
flat in vec4 sticker;
flat in vec2 opacity;

out vec4 fragment;

float pixel_width(float value) {
    return max(length(vec2(dFdx(value), dFdy(value))), 1e-5);
}

float rounded_square(vec2 point, float half_width, float radius) {
    return shape_distance(vec4(point, -point) - half_width, radius, 9.0);
}

// How far inside the block's outline a ray is. The block is a smaller box grown by BEVEL, so that
// follows from the ray's distance to the nearest edge of the smaller box.
float inside_outline(vec3 point, vec3 ray, vec3 block) {
    vec3 box = block - BEVEL;
    vec3 moment = cross(point, ray), slope = abs(ray);
    vec3 sines = sqrt(ray.yzx * ray.yzx + ray.zxy * ray.zxy + 1e-6);
    vec3 gaps = (abs(moment) - box.yzx * slope.zxy - box.zxy * slope.yzx) / sines;
    float gap = max(gaps.x, max(gaps.y, gaps.z));
    vec3 edge = gap == gaps.x ? vec3(1, 0, 0) : gap == gaps.y ? vec3(0, 1, 0) : vec3(0, 0, 1);

    // Where along that edge the ray passes: beyond its end is a corner, and joints are notched.
    vec3 offset = point - sign(cross(ray, edge) * dot(moment, edge)) * box;
    float sine = dot(sines, edge);
    float along = abs(dot(offset, edge) - dot(ray, edge) * dot(offset, ray)) / (sine * sine);
    float beyond = max(along - dot(box, edge), 0.0) * sine;
    float joint = abs(mod(along + dot(block, edge) + 1.0, 2.0) - 1.0);
    float notch = beyond > 0.0 ? 0.0 : saturate(1.0 - joint / BEVEL) * sine;
    return BEVEL * (1.0 - 0.5 * notch * notch) - length(vec2(max(gap, 0.0), beyond)) -
           min(gap, 0.0);
}

vec3 plastic(vec3 ray, float pixel) {
    float width = max(BEVEL, 2.0 * pixel); // a thinner highlight would flicker
    vec2 bend = max(abs(place.xy) - (1.0 - width), 0.0) / width;
    vec3 normal = normalize(vec3(bend * sign(place.xy), 1.0));
    vec3 light = light_and_half.xyz;
    float gloss = saturate(dot(normal, normalize(light - ray)));
    gloss *= gloss;
    gloss *= gloss;
    gloss *= gloss;
    vec3 colour = PLASTIC * (0.85 + 0.5 * dot(normal, light)) +
                  vec3(0.9, 0.95, 1.1) * gloss * (0.02 + 0.15 * max(bend.x, bend.y));

    // No light reaches the bottom of the joint between two cubies.
    vec2 joint = bend * step(abs(place.zw), block_and_front.xy - 1.0 + 0.5);
    float depth = max(joint.x, joint.y);
    return colour * (1.0 - depth * depth * depth);
}

// A thin line round the front face, like the one in the net.
float front_mark() {
    float edge = rounded_square(place.zw + face_and_symbol.xy, light_and_half.w - 0.045, 0.33);
    float pixel = pixel_width(edge);
    return block_and_front.w * saturate(0.5 + (0.016 - abs(edge)) / pixel);
}

void main() {
    vec3 point = vec3(place.zw, block_and_front.z);
    vec3 ray = normalize(point - eye_and_body.xyz);
    float body = eye_and_body.w * saturate(inside_outline(point, ray, block_and_front.xyz) / paint.a);
    vec4 colour = vec4(mix(plastic(ray, paint.a), vec3(0.72, 0.75, 0.84), front_mark()), 1.0);
    colour *= eye_and_body.w;

    float edge = rounded_square(place.xy, sticker.x, sticker.y);
    float pixel = pixel_width(edge);
    float stripe = abs(fract((place.x + place.y) * 1.6) - 0.5) / 2.26 - 0.05;
    vec3 face = paint.rgb * (1.0 - 0.45 * sticker.z * saturate(0.5 - stripe / pixel));
    float shape = shape_distance(symbol, face_and_symbol.z, face_and_symbol.w);
    face = mix(face, vec3(sticker.w), 0.85 * saturate(0.5 - shape / pixel_width(shape)));
    colour = mix(colour, vec4(face, 1.0), opacity.x * saturate(0.5 - edge / pixel));

    float border = abs(rounded_square(place.xy, 0.86, 0.30)) - 0.075;
    border = max(border, ring.a - min(abs(place.x), abs(place.y)));
    colour = mix(colour, vec4(ring.rgb, 1.0), opacity.y * saturate(0.5 - border / pixel));

    fragment = colour * max(body, 1.0 - eye_and_body.w);
}
