# Each shader becomes a string named after its file.
file(GLOB shaders CONFIGURE_DEPENDS platform/shaders/*)
set(header "#pragma once\n#include <string_view>\nnamespace afterglow::shader_sources {\n")
foreach(shader IN LISTS shaders)
    get_filename_component(name ${shader} NAME_WE)
    file(READ ${shader} source)
    string(APPEND header "constexpr std::string_view ${name} = R\"glsl(${source})glsl\";\n")
endforeach()
file(CONFIGURE OUTPUT generated/shader_sources.h CONTENT "${header}}\n" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(afterglow_engine STATIC ${sources})
target_include_directories(afterglow_engine SYSTEM PRIVATE
    ${CMAKE_CURRENT_BINARY_DIR}/generated ${UTFCPP_INCLUDE})
target_compile_definitions(afterglow_engine PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(afterglow_engine
    PUBLIC afterglow_options fmt::fmt tl::expected
    PRIVATE Threads::Threads box2d::box2d glad PkgConfig::SDL2 PkgConfig::STB PkgConfig::TINYXML2)
