noperspective in vec2 part_and_noise; // only the fraction of the second counts
flat in vec4 from;
flat in vec4 change;
flat in float dither; // how much noise breaks up the bands of a gradient

out vec4 fragment;

void main() {
    fragment = from + change * (part_and_noise.x + dither * fract(part_and_noise.y));
}
