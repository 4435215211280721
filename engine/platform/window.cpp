#include "engine/platform/window.h"

#include <SDL.h>
#include <fmt/core.h>
#include <glad/gl.h>

namespace afterglow {
namespace {

/// Four fifths of the desktop's height, in the shape of the tube.
WindowSize comfortable_size() {
    SDL_Rect desktop{0, 0, 1280, 900};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const int height = std::max(desktop.h * 4 / 5, screen_height);
    return {height * 13 / 10, height};
}

} // namespace

Result<std::unique_ptr<Window>> Window::open(const std::string& title, WindowSize size) {
    std::unique_ptr<Window> window{new Window};
    SDL_SetMainReady();
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return failure(fmt::format("cannot use the display: {}", SDL_GetError()));
    }
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    window->offscreen_ = driver == "offscreen" || driver == "dummy";
    size = size == WindowSize{} ? comfortable_size() : size;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    window->window_ = SDL_CreateWindow(
        title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
        SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->window_ != nullptr) {
        window->context_ = SDL_GL_CreateContext(window->window_);
    }
    if (window->context_ == nullptr ||
        gladLoadGL(reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress)) == 0) {
        return failure(fmt::format("cannot open a window with OpenGL 3.3: {}", SDL_GetError()));
    }
    SDL_SetWindowMinimumSize(window->window_, screen_width, screen_height);
    SDL_GL_SetSwapInterval(1);
    SDL_StopTextInput(); // or an input method would swallow the keys
    return window;
}

Result<std::unique_ptr<Window>> Window::open_offscreen() {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    auto window = open("", {screen_width, screen_height});
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    return window;
}

Window::~Window() {
    SDL_GL_DeleteContext(context_);
    SDL_DestroyWindow(window_);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

bool Window::is_minimised() const {
    return (SDL_GetWindowFlags(window_) & SDL_WINDOW_MINIMIZED) != 0;
}

std::optional<WindowSize> Window::chosen_size() const {
    if (fullscreen_ || (SDL_GetWindowFlags(window_) & SDL_WINDOW_MAXIMIZED) != 0) {
        return std::nullopt;
    }
    WindowSize size;
    SDL_GetWindowSize(window_, &size.width, &size.height);
    return size;
}

Surface Window::surface() const {
    Surface surface;
    SDL_GL_GetDrawableSize(window_, &surface.size.x, &surface.size.y);
    return surface;
}

void Window::set_fullscreen(bool fullscreen) {
    if (fullscreen != fullscreen_) {
        fullscreen_ = fullscreen;
        SDL_SetWindowFullscreen(window_, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void Window::set_pointing(bool pointing) const {
    SDL_ShowCursor(fullscreen_ && !pointing ? SDL_DISABLE : SDL_ENABLE);
}

Point Window::to_pixels(Point place) const {
    WindowSize size;
    SDL_GetWindowSize(window_, &size.width, &size.height);
    return place * surface().size.x / std::max(size.width, 1);
}

void Window::swap() {
    SDL_GL_SwapWindow(window_);
}

} // namespace afterglow
