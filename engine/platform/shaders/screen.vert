#version 330 core
// One triangle that covers the viewport.

out vec2 across; // from -1 at the left and top to 1 at the right and bottom

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    across = vec2(corner.x, -corner.y);
    gl_Position = vec4(corner, 0.0, 1.0);
}
