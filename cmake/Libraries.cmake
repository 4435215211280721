# Everything comes from the system's packages; nothing is vendored or downloaded.
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.24)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(TINYXML2 REQUIRED IMPORTED_TARGET tinyxml2>=9)
pkg_check_modules(CGIF REQUIRED IMPORTED_TARGET cgif>=0.2)
find_package(box2d REQUIRED)
if(box2d_VERSION VERSION_LESS 2.4.1 OR box2d_VERSION VERSION_GREATER_EQUAL 3)
    message(FATAL_ERROR "Box2D ${box2d_VERSION} is installed; Afterglow needs 2.4.1 or a later 2.x, as 3 has another API")
endif()
find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(tl-expected REQUIRED)
find_path(UTFCPP_INCLUDE utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

# glad 2 writes the OpenGL loader from the specification that it carries.
find_program(GLAD NAMES glad REQUIRED)
execute_process(COMMAND ${GLAD} --help OUTPUT_VARIABLE glad_help ERROR_QUIET)
if(NOT glad_help MATCHES "--merge") # it has no --version, and glad 1 has no --merge
    message(FATAL_ERROR "${GLAD} is not glad 2; install python3-glad 2 or `pip install glad2`")
endif()
set(glad_folder ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
    COMMAND ${GLAD} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad_folder} c
    VERBATIM)
add_library(glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)
