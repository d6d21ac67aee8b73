// A picture inside a shape. It follows shape.vert.

uniform sampler2D image;

noperspective in vec2 texel;
noperspective in vec4 sides; // in pixels
flat in vec2 style;          // the radius and the outline
flat in vec4 colour;

out vec4 fragment;

void main() {
    float cover = saturate(0.5 - shape_distance(sides, style.x, style.y));
    fragment = colour * texture(image, texel) * cover;
}
