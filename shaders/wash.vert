// Large areas of plain or shaded colour. See src/render/washes.h.

uniform vec2 drawable;

layout(location = 0) in vec2 pixel;
layout(location = 1) in vec4 straight_colour;

noperspective out vec4 colour;

void main() {
    colour = premultiplied(straight_colour);
    gl_Position = clip_position(pixel, drawable);
}
