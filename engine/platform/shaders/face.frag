#version 330 core
// The whole face of the set, still at the picture's size: the signal with its bloom, inside a
// margin that holds the bezel and what it reflects. The last pass then needs one read a pixel.

uniform sampler2D signal;
uniform sampler2D haze;
uniform float margin;
uniform float corner; // the radius of the glass's corners
uniform float bloom;
uniform float bezel;  // its width; 0 for none
uniform float reflection;
out vec4 result;

void main() {
    vec2 size = vec2(textureSize(signal, 0));
    vec2 from_centre = gl_FragCoord.xy - margin - 0.5 * size;
    vec2 past = abs(from_centre) - (0.5 * size - corner);
    float outside = length(max(past, 0.0)) - corner;
    bool on_bezel = bezel > 0.0 && outside > 1.0;

    vec2 outward = sign(from_centre) * normalize(max(past, 0.001));
    vec2 at = (from_centre - (on_bezel ? outward * outside * 2.5 : vec2(0.0))) / size + 0.5;
    vec3 colour = textureLod(signal, at, 0.0).rgb;
    vec3 glow = textureLod(haze, at, 0.0).rgb;

    if (on_bezel) {
        float depth = outside / bezel;
        float lit = 0.75 - 0.25 * dot(outward, vec2(0.45, 0.9));
        vec3 plastic = vec3(0.115, 0.11, 0.13) * lit * (0.5 + depth);
        vec3 mirrored = mix(colour, glow, 0.8) * reflection * max(1.0 - depth, 0.0);
        result = vec4((plastic + mirrored) * clamp((bezel - outside) / 1.5, 0.0, 1.0), 1.0);
    } else {
        // Light spreads from bright parts to dark ones, and none is added in all.
        vec3 light = mix(colour * colour, glow * glow, 0.25 * bloom) * (1.0 + 0.12 * bloom);
        result = vec4(sqrt(light), 1.0);
    }
}
