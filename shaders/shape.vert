// Shapes and glyphs. See src/viewer/render/shape_pass.h.

uniform vec2 drawable;

layout(location = 0) in vec4 pixel_and_texel;
layout(location = 1) in vec4 side_distances;
layout(location = 2) in vec2 radius_and_outline;
layout(location = 3) in vec4 straight_colour;

noperspective out vec2 texel;
noperspective out vec4 sides;
flat out vec2 style;
flat out vec4 colour;

void main() {
    texel = pixel_and_texel.zw;
    sides = side_distances;
    style = radius_and_outline;
    colour = premultiplied(straight_colour);
    gl_Position = clip_position(pixel_and_texel.xy, drawable);
}
