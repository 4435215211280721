#pragma once

#include "engine/base/diagnostics.h"
#include "engine/platform/gl_objects.h"

#include <optional>

struct SDL_Window;

namespace afterglow {

/// A window's size in the desktop's units, which on a dense screen are larger than pixels. It has
/// a type of its own so that it cannot be mixed up with the size of what is drawn.
struct WindowSize {
    int width = 0;
    int height = 0;

    friend bool operator==(WindowSize, WindowSize) = default;
};

/// A window with an OpenGL 3.3 context. There is one at a time.
class Window {
public:
    /// With a `size` of zero it takes a comfortable share of the desktop. With no display, the
    /// window opens off screen.
    static Result<std::unique_ptr<Window>> open(const std::string& title, WindowSize size);

    /// A context for drawing on Targets, which needs no display.
    static Result<std::unique_ptr<Window>> open_offscreen();

    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    [[nodiscard]] bool is_offscreen() const { return offscreen_; }
    [[nodiscard]] bool is_minimised() const;
    /// Nothing while it is maximised or fills the screen.
    [[nodiscard]] std::optional<WindowSize> chosen_size() const;
    /// A place in the desktop's units, in the surface's pixels.
    [[nodiscard]] Point to_pixels(Point place) const;

    /// Its pixels.
    [[nodiscard]] Surface surface() const;

    void set_fullscreen(bool fullscreen);
    /// On a full screen the pointer is hidden unless it is in use.
    void set_pointing(bool pointing) const;
    /// Shows what has been drawn.
    void swap();

private:
    Window() = default;

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
    bool offscreen_ = false;
    bool fullscreen_ = false;
};

} // namespace afterglow
