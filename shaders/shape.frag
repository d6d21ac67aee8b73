uniform sampler2D atlas;

noperspective in vec2 texel; // a white one for all but glyphs
noperspective in vec4 sides; // in pixels
flat in vec2 style;          // the radius and the outline
flat in vec4 colour;

out vec4 fragment;

void main() {
    float cover = saturate(0.5 - shape_distance(sides, style.x, style.y));
    fragment = colour * (cover * texture(atlas, texel).r);
}
