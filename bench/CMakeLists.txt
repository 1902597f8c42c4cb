pkg_check_modules(pixman REQUIRED QUIET IMPORTED_TARGET pixman-1)
pkg_check_modules(libtcod REQUIRED QUIET IMPORTED_TARGET libtcod)
find_package(blend2d QUIET)
pkg_check_modules(osmesa QUIET IMPORTED_TARGET osmesa)
set(RHOMB_FLARE
    /usr/share/games/flare
    CACHE PATH "The game Flare, whose characters the benchmark draws where it is present")

# What times a race and checks its work.
add_library(referee STATIC checked_lap.cpp pictures.cpp race.cpp ray_caster.cpp record.cpp)
rhomb_compile_options(referee)
target_include_directories(referee PUBLIC .)
target_link_libraries(referee PUBLIC rhomb::rhomb PRIVATE fmt::fmt)

file(GLOB cases CONFIGURE_DEPENDS *_cases.cpp)
add_executable(versus ${cases} cast.cpp peers/pixman.cpp peers/sdl2.cpp stage.cpp versus.cpp)
rhomb_compile_options(versus)
target_compile_definitions(
  versus PRIVATE RHOMB_ISLAND="${RHOMB_ISLAND}" RHOMB_FLARE="${RHOMB_FLARE}"
                 RHOMB_SOURCE="${PROJECT_SOURCE_DIR}"
                 RHOMB_MOVING_AI="${RHOMB_SHARED}/data/movingai"
                 RHOMB_MODELS="${RHOMB_SHARED}/data/models")
target_link_libraries(versus PRIVATE doom_peer referee rhomb_cli fmt::fmt PkgConfig::libtcod
                                     nlohmann_json::nlohmann_json PkgConfig::pixman PkgConfig::sdl2)
add_dependencies(versus rhomb_island)

if(blend2d_FOUND)
  target_sources(versus PRIVATE peers/blend2d.cpp)
  target_compile_definitions(versus PRIVATE RHOMB_WITH_BLEND2D)
  target_link_libraries(versus PRIVATE blend2d::blend2d)
endif()

if(osmesa_FOUND)
  add_library(llvmpipe_peer STATIC peers/gl_context.cpp peers/gl_meshes.cpp peers/llvmpipe.cpp)
  rhomb_compile_options(llvmpipe_peer)
  target_compile_definitions(llvmpipe_peer PUBLIC RHOMB_WITH_LLVMPIPE)
  target_link_libraries(llvmpipe_peer PUBLIC referee PkgConfig::osmesa fmt::fmt)
  target_link_libraries(versus PRIVATE llvmpipe_peer)
endif()

add_subdirectory(tests)
