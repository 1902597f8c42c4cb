pkg_check_modules(pixman REQUIRED QUIET IMPORTED_TARGET pixman-1)
pkg_check_modules(libtcod REQUIRED QUIET IMPORTED_TARGET libtcod)
find_package(blend2d QUIET)
set(RHOMB_FLARE
    /usr/share/games/flare
    CACHE PATH "The game Flare, whose characters the benchmark draws where it is present")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "blend2d")
add_executable(versus ${sources})
rhomb_compile_options(versus)
target_include_directories(versus PRIVATE .)
target_compile_definitions(
  versus PRIVATE RHOMB_ISLAND="${RHOMB_ISLAND}" RHOMB_FLARE="${RHOMB_FLARE}"
                 RHOMB_MOVING_AI="${RHOMB_SHARED}/data/movingai")
target_link_libraries(versus PRIVATE doom_peer rhomb_cli fmt::fmt PkgConfig::libtcod
                                     PkgConfig::pixman PkgConfig::sdl2)
add_dependencies(versus rhomb_island)

if(blend2d_FOUND)
  target_sources(versus PRIVATE peers/blend2d.cpp)
  target_compile_definitions(versus PRIVATE RHOMB_WITH_BLEND2D)
  target_link_libraries(versus PRIVATE blend2d::blend2d)
endif()
