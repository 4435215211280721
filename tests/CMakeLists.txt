find_package(Catch2 REQUIRED)
include(Catch)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(afterglow-tests ${sources} ../tools/bench/trial_rooms.cpp)
target_compile_definitions(afterglow-tests PRIVATE
    AFTERGLOW_SOURCE="${PROJECT_SOURCE_DIR}" AFTERGLOW_KIT="$<TARGET_FILE:afterglow-kit>" SDL_MAIN_HANDLED)
add_dependencies(afterglow-tests afterglow-kit)
target_compile_options(afterglow-tests PRIVATE -O1)
target_link_libraries(afterglow-tests PRIVATE afterglow_game PkgConfig::SDL2 Catch2::Catch2WithMain)
catch_discover_tests(afterglow-tests TEST_SPEC "~[rooms]~[.]" PROPERTIES LABELS unit TIMEOUT 600)
# These search many rooms, or one at length.
catch_discover_tests(afterglow-tests TEST_SPEC "[rooms]" PROPERTIES LABELS rooms TIMEOUT 600)

# These drive the built programs, as their users do.
file(GLOB scripts CONFIGURE_DEPENDS programs/*_test.sh)
foreach(script IN LISTS scripts)
    get_filename_component(name ${script} NAME_WE)
    string(REGEX REPLACE "_test$" "" name ${name})
    add_test(NAME programs/${name} COMMAND bash ${script} ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER_ID})
    set_tests_properties(programs/${name} PROPERTIES LABELS programs RUN_SERIAL ON TIMEOUT 900)
endforeach()
