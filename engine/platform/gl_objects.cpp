#include "engine/platform/gl_objects.h"

#include "shader_sources.h"

#include <glad/gl.h>

#include <array>
#include <stdexcept>
#include <string>

namespace afterglow {
namespace {

struct Format {
    GLint stored;
    GLenum channels;
    GLenum type;
};

/// By Texel.
constexpr std::array<Format, 4> formats{{
    {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
    {GL_R8, GL_RED, GL_UNSIGNED_BYTE},
    {GL_R16UI, GL_RED_INTEGER, GL_UNSIGNED_SHORT},
    {GL_RG16UI, GL_RG_INTEGER, GL_UNSIGNED_SHORT},
}};

void attach_stage(GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

} // namespace

Texture::Texture(Point size, Texel texel, Filter filter) : size_{size}, texel_{texel} {
    const Format& format = formats.at(static_cast<int>(texel));
    const GLint sampling = filter == Filter::linear ? GL_LINEAR : GL_NEAREST;
    glGenTextures(1, &name_);
    glBindTexture(GL_TEXTURE_2D, name_);
    glTexImage2D(GL_TEXTURE_2D, 0, format.stored, size.x, size.y, 0, format.channels, format.type,
                 nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, sampling);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, sampling);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

Texture::~Texture() {
    glDeleteTextures(1, &name_);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the texture
void Texture::upload(const Box& area, const void* texels) {
    const Format& format = formats.at(static_cast<int>(texel_));
    glBindTexture(GL_TEXTURE_2D, name_);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.width, area.height, format.channels,
                    format.type, texels);
}

Target::Target(Point size, Filter filter) : texture_{size, Texel::colour, filter} {
    glGenFramebuffers(1, &framebuffer_);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
    clear(surface());
}

Target::~Target() {
    glDeleteFramebuffers(1, &framebuffer_);
}

Shader::Shader(std::string_view source, std::string_view define) : program_{glCreateProgram()} {
    std::string fragment{source};
    if (!define.empty()) { // it must follow the #version line
        fragment.insert(fragment.find('\n'), "\n#define " + std::string{define});
    }
    attach_stage(program_, GL_VERTEX_SHADER, std::string{shader_sources::screen});
    attach_stage(program_, GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(program_);
    GLint linked = 0;
    glGetProgramiv(program_, GL_LINK_STATUS, &linked);
    if (linked == 0) {
        std::array<char, 2048> log{};
        glGetProgramInfoLog(program_, static_cast<GLsizei>(log.size()), nullptr, log.data());
        glDeleteProgram(program_);
        throw std::runtime_error{"the graphics driver rejected a shader: " +
                                 std::string{log.data()}};
    }
    glGenVertexArrays(1, &no_vertices_);
}

Shader::~Shader() {
    glDeleteVertexArrays(1, &no_vertices_);
    glDeleteProgram(program_);
}

Shader& Shader::use() {
    glUseProgram(program_);
    textures_ = 0;
    return *this;
}

Shader& Shader::set(const char* name, int value) {
    glUniform1i(glGetUniformLocation(program_, name), value);
    return *this;
}

Shader& Shader::set(const char* name, std::initializer_list<float> vector) {
    const std::array setters{glUniform1fv, glUniform2fv, glUniform3fv};
    setters.at(vector.size() - 1)(glGetUniformLocation(program_, name), 1, vector.begin());
    return *this;
}

Shader& Shader::set(const char* name, const Texture& texture) {
    glActiveTexture(GL_TEXTURE0 + textures_);
    glBindTexture(GL_TEXTURE_2D, texture.name());
    return set(name, textures_++);
}

void Shader::draw(const Surface& surface, const Box& viewport) const {
    glBindFramebuffer(GL_FRAMEBUFFER, surface.framebuffer);
    glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
    glBindVertexArray(no_vertices_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Shader::draw(const Target& target) const {
    const Surface surface = target.surface();
    draw(surface, {0, 0, surface.size.x, surface.size.y});
}

void clear(const Surface& surface) {
    glBindFramebuffer(GL_FRAMEBUFFER, surface.framebuffer);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void copy_upright(const Target& source, const Surface& surface, const Box& viewport) {
    const Surface from = source.surface();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, surface.framebuffer);
    glBlitFramebuffer(0, 0, from.size.x, from.size.y, viewport.x, viewport.bottom(),
                      viewport.right(), viewport.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

Picture read_back(const Surface& surface, Rows rows) {
    const auto [width, height] = surface.size;
    Picture picture{{0, 0, width, height}};
    glBindFramebuffer(GL_FRAMEBUFFER, surface.framebuffer);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, picture.cells().data());
    for (int y = 0; rows == Rows::bottom_first && y < height / 2; ++y) {
        std::swap_ranges(&picture[{0, y}], &picture[{0, y}] + width, &picture[{0, height - 1 - y}]);
    }
    return picture;
}

void finish_drawing() {
    glFinish();
}

} // namespace afterglow
