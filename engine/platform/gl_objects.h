#pragma once

#include "engine/base/colour.h"

#include <initializer_list>
#include <string_view>

/// \file
/// Owners of OpenGL objects. They need a Window that outlives them.

namespace afterglow {

enum class Texel : std::uint8_t { colour, byte, index, index_and_alpha };
enum class Filter : std::uint8_t { nearest, linear };

/// Its first row is the top of the picture.
class Texture {
public:
    Texture(Point size, Texel texel, Filter filter = Filter::nearest);
    ~Texture();
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    /// Replaces the texels in `area` with tightly packed ones.
    void upload(const Box& area, const void* texels);

    [[nodiscard]] unsigned name() const { return name_; }
    [[nodiscard]] Point size() const { return size_; }

private:
    unsigned name_ = 0;
    Point size_;
    Texel texel_;
};

/// Something to draw on: a Target, or with no framebuffer the window.
struct Surface {
    Point size;
    unsigned framebuffer = 0;
};

/// A colour texture that can be drawn on. It starts black.
class Target {
public:
    explicit Target(Point size, Filter filter = Filter::nearest);
    ~Target();
    Target(const Target&) = delete;
    Target& operator=(const Target&) = delete;

    [[nodiscard]] Texture& texture() { return texture_; }
    [[nodiscard]] const Texture& texture() const { return texture_; }
    [[nodiscard]] Surface surface() const { return {texture_.size(), framebuffer_}; }

private:
    Texture texture_;
    unsigned framebuffer_ = 0;
};

/// A fragment shader that is run over a whole viewport.
class Shader {
public:
    /// `define` names a macro to set. Throws std::runtime_error if the driver rejects the source.
    explicit Shader(std::string_view source, std::string_view define = {});
    ~Shader();
    Shader(const Shader&) = delete;
    Shader& operator=(const Shader&) = delete;

    /// Starts a pass; the calls below then apply to it.
    Shader& use();
    Shader& set(const char* name, int value);
    Shader& set(const char* name, std::initializer_list<float> vector);
    Shader& set(const char* name, const Texture& texture);
    void draw(const Surface& surface, const Box& viewport) const;
    void draw(const Target& target) const;

private:
    unsigned program_ = 0;
    unsigned no_vertices_ = 0;
    int textures_ = 0;
};

void clear(const Surface& surface);

/// Copies a target into `viewport`, pixel for pixel and the right way up for the window.
void copy_upright(const Target& source, const Surface& surface, const Box& viewport);

/// Windows, and whatever is drawn as if for one, hold their bottom row first.
enum class Rows : std::uint8_t { top_first, bottom_first };

[[nodiscard]] Picture read_back(const Surface& surface, Rows rows);

/// Waits until all drawing is done.
void finish_drawing();

} // namespace afterglow
