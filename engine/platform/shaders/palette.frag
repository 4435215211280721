#version 330 core
// Colour indices to colours. With VEILS, translucent planes are blended over them in linear
// light, in the same whole-number steps as `develop` in draw/light.cpp.

uniform usampler2D opaque;
uniform sampler2D colours;
out vec4 result;

ivec2 row_and_column(uint index) {
    return ivec2(index & 255u, index >> 8u);
}

vec3 colour_of(uint index) {
    return texelFetch(colours, row_and_column(index), 0).rgb;
}

#ifdef VEILS
uniform usampler2D veils; // the planes, one below the other
uniform int planes;
uniform usampler2D to_linear;
uniform sampler2D to_srgb;

uvec3 light_of(vec3 colour) {
    ivec3 level = ivec3(colour * 255.0 + 0.5);
    return uvec3(texelFetch(to_linear, ivec2(level.r, 0), 0).r,
                 texelFetch(to_linear, ivec2(level.g, 0), 0).r,
                 texelFetch(to_linear, ivec2(level.b, 0), 0).r);
}

vec3 veiled(vec3 colour, ivec2 at) {
    uvec3 light = light_of(colour);
    for (int plane = 0; plane < planes; ++plane) {
        uvec2 veil = texelFetch(veils, at + ivec2(0, plane * textureSize(opaque, 0).y), 0).rg;
        if (veil.y == 0u) {
            break;
        }
        light = (light * (255u - veil.y) + light_of(colour_of(veil.x)) * veil.y + 127u) / 255u;
    }
    return vec3(texelFetch(to_srgb, row_and_column(light.r), 0).r,
                texelFetch(to_srgb, row_and_column(light.g), 0).r,
                texelFetch(to_srgb, row_and_column(light.b), 0).r);
}
#endif

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec3 colour = colour_of(texelFetch(opaque, at, 0).r);
#ifdef VEILS
    colour = veiled(colour, at);
#endif
    result = vec4(colour, 1.0);
}
