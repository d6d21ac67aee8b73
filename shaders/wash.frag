noperspective in vec4 colour;

out vec4 fragment;

void main() {
    // Noise of under half a level breaks up the bands of a gradient and leaves plain colour alone.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    fragment = colour + vec4(vec3(noise * (0.9 / 255.0)), 0.0);
}
