// Everything flat: the backdrop, the arrow and the overlay. See src/render/shapes.h.

uniform vec2 drawable;

layout(location = 0) in vec4 pixel_and_texel;
layout(location = 1) in vec4 side_distances;
layout(location = 2) in vec3 radius_outline_softness;
layout(location = 3) in vec4 straight_colour;

noperspective out vec2 texel;
noperspective out vec4 sides;
flat out vec3 style;
flat out vec4 colour;

void main() {
    texel = pixel_and_texel.zw;
    sides = side_distances;
    style = radius_outline_softness;
    colour = vec4(straight_colour.rgb, 1.0) * straight_colour.a;
    gl_Position = vec4((pixel_and_texel.xy / drawable - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
