file(GLOB kit_sources CONFIGURE_DEPENDS kit/*.cpp)
add_executable(afterglow-kit ${kit_sources})
target_compile_definitions(afterglow-kit PRIVATE AFTERGLOW_VERSION="${PROJECT_VERSION}")
target_link_libraries(afterglow-kit PRIVATE afterglow_engine CLI11::CLI11 PkgConfig::CGIF)
