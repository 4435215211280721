cmake_minimum_required(VERSION 3.22)
project(Afterglow VERSION 0.1.0 LANGUAGES C CXX)

option(AFTERGLOW_STRICT "Treat warnings as errors" OFF)
option(AFTERGLOW_TESTS "Build the tests and benchmarks" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(cmake/Libraries.cmake)

# What every target of ours is compiled with.
add_library(afterglow_options INTERFACE)
target_include_directories(afterglow_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(afterglow_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Wimplicit-fallthrough -ffp-contract=off
    $<$<BOOL:${AFTERGLOW_STRICT}>:-Werror>)

# The programs look for the bundled pack here, relative to themselves.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/afterglow)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/content ${PROJECT_BINARY_DIR}/share/afterglow/content SYMBOLIC)

add_subdirectory(engine)
add_subdirectory(game)
add_subdirectory(tools)
if(AFTERGLOW_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
