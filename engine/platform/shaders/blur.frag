#version 330 core
// Four bilinear reads round each pixel. Run once it shrinks the signal; run again it softens it.

uniform sampler2D source;
uniform vec2 target_size;
uniform float reach; // in pixels of the source
out vec4 result;

void main() {
    vec2 at = gl_FragCoord.xy / target_size;
    vec2 way = reach / vec2(textureSize(source, 0));
    result = 0.25 * (textureLod(source, at + way, 0.0) + textureLod(source, at - way, 0.0) +
                     textureLod(source, at + vec2(way.x, -way.y), 0.0) +
                     textureLod(source, at - vec2(way.x, -way.y), 0.0));
}
