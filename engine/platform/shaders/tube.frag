#version 330 core
// The one pass at full size: curvature, scanlines and mask. It reads one texel.

in vec2 across;
uniform sampler2D face;
uniform vec2 face_size;
uniform vec2 half_picture;
uniform vec2 half_view;  // in picture pixels
uniform vec2 bend;       // the scale at the centre, and what each unit of radius squared adds
uniform vec2 crispness;  // 1 blends neighbouring picture pixels fully; more keeps them apart
uniform float zoom;      // screen pixels to a picture pixel
uniform float corner;
uniform float scanlines;
uniform float mask;
uniform float mask_pitch; // the share of a red, green and blue triad that one screen pixel covers
out vec4 result;

void main() {
    vec2 from_centre = across * half_view * (bend.x + bend.y * dot(across, across));
    vec2 past = max(abs(from_centre) - (half_picture - corner), 0.0);
    float outside = length(past) - corner;
    float glass = clamp(0.5 - outside * zoom, 0.0, 1.0);

    vec2 at = from_centre + 0.5 * face_size;
    vec2 seam = floor(at + 0.5);
    vec2 from_seam = at - seam;
    vec2 sharp = seam + clamp(from_seam * crispness, -0.5, 0.5);
    vec3 colour = textureLod(face, (outside < 0.0 ? sharp : at) / face_size, 0.0).rgb;

    // A pure cosine has no overtones to beat against the screen's pixels, so there is no moire.
    // It is a series in the distance from the middle of the line.
    float y = 2.0 * abs(from_seam.y) - 0.5;
    float beam = y * (3.141 + y * y * (-5.137 + y * y * 2.299));

    // The mask is tied to the screen's own pixels for the same reason.
    float phase = fract(gl_FragCoord.x * mask_pitch);
    vec3 stripe = vec3(lessThan(abs(phase - vec3(1.0, 3.0, 5.0) / 6.0), vec3(1.0 / 6.0)));

    // Both swing round the colour by no more than there is room for, so brightness is kept and
    // bright lines grow fat.
    vec3 room = min(colour, 0.16 + 1.4 * (1.0 - colour));
    colour += room * glass * (beam * scanlines + (stripe - 1.0 / 3.0) * mask);
    result = vec4(colour * max(glass, clamp(outside * 0.6 - 1.2, 0.0, 1.0)), 1.0);
}
