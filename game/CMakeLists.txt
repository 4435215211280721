# All but main() is a library, so that tests can drive the screens with no window.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(afterglow_game STATIC ${sources})
target_link_libraries(afterglow_game PUBLIC afterglow_engine)

add_executable(afterglow main.cpp)
target_compile_definitions(afterglow PRIVATE AFTERGLOW_VERSION="${PROJECT_VERSION}")
target_link_libraries(afterglow PRIVATE afterglow_game CLI11::CLI11)
