// Large areas of plain or shaded colour. See src/viewer/render/shape_pass.h.

uniform vec2 drawable;

layout(location = 0) in vec4 pixel_part_dither;
layout(location = 1) in vec4 from_colour;
layout(location = 2) in vec4 to_colour;

noperspective out vec2 part_and_noise;
flat out vec4 from;
flat out vec4 change;
flat out float dither;

void main() {
    from = premultiplied(from_colour);
    change = premultiplied(to_colour) - from;
    dither = pixel_part_dither.w;
    part_and_noise = vec2(pixel_part_dither.z - dither / 2.0,
                          dot(pixel_part_dither.xy, vec2(0.7548777, 0.5698403)));
    gl_Position = clip_position(pixel_part_dither.xy, drawable);
}
