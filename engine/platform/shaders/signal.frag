#version 330 core
// What the cable and the phosphor do to the picture, at the picture's own size.

uniform sampler2D picture;
uniform sampler2D last_signal;
uniform float sharpness;
uniform float bleed;
uniform float artefacts;
uniform float saturation;
uniform vec3 persistence; // what is left of the last frame's light by now
out vec4 result;

const vec3 luma_weights = vec3(0.299, 0.587, 0.114);

vec3 pixel(ivec2 at, int shift) {
    int x = clamp(at.x + shift, 0, textureSize(picture, 0).x - 1);
    return texelFetch(picture, ivec2(x, at.y), 0).rgb;
}

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec3 here = pixel(at, 0);
    vec3 near = 0.5 * (pixel(at, -1) + pixel(at, 1));
    vec3 far = 0.5 * (pixel(at, -2) + pixel(at, 2));

    // Colour has less bandwidth than brightness, so it runs into its neighbours.
    vec3 smeared = mix(here, 0.3 * here + 0.5 * near + 0.2 * far, bleed);
    vec3 chroma = smeared - dot(smeared, luma_weights);

    // Peaking overshoots at an edge, and rings once beyond it.
    float luma = dot(here, luma_weights);
    float edge = luma - dot(near, luma_weights);
    luma += sharpness * 0.4 * (edge - 0.3 * (luma - dot(far, luma_weights)));

    // Fine detail is mistaken for colour, in a phase that turns once in three pixels.
    float phase = fract(float(at.x + at.y) / 3.0 + 0.1);
    vec3 carrier = vec3(step(phase, 0.33), step(0.33, phase) * step(phase, 0.66), step(0.66, phase));
    chroma -= artefacts * 0.5 * edge * (carrier - dot(carrier, luma_weights));

    vec3 colour = luma + chroma * saturation;
    vec3 afterglow = texelFetch(last_signal, at, 0).rgb * persistence - 1.0 / 255.0;
    result = vec4(max(colour, afterglow), 1.0);
}
