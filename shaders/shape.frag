uniform sampler2D atlas;

noperspective in vec2 texel; // a white one for all but glyphs
noperspective in vec4 sides; // in widths of the edge's ramp
flat in vec3 style;          // the radius, the outline, and 1 for a ramp that is a blur
flat in vec4 colour;

out vec4 fragment;

void main() {
    float cover = saturate(0.5 - shape_distance(sides, style.x, style.y));
    cover = mix(cover, cover * cover * (3.0 - 2.0 * cover), style.z);
    fragment = colour * (cover * texture(atlas, texel).r);
}
