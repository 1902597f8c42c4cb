# What the tests and the benchmark both need to run dsda-doom.

add_library(dsda_shim MODULE dsda_shim.cpp)
rhomb_compile_options(dsda_shim)
target_link_libraries(dsda_shim PRIVATE PkgConfig::sdl2 ${CMAKE_DL_LIBS})
# It goes into a program that knows of no sanitizer.
target_compile_options(dsda_shim PRIVATE -fno-sanitize=all)
target_link_options(dsda_shim PRIVATE -fno-sanitize=all)

add_library(doom_peer STATIC dsda.cpp wad_bytes.cpp)
rhomb_compile_options(doom_peer)
target_include_directories(doom_peer PUBLIC .)
target_compile_definitions(doom_peer PRIVATE RHOMB_DSDA_SHIM="$<TARGET_FILE:dsda_shim>")
target_link_libraries(doom_peer PUBLIC rhomb::rhomb PRIVATE fmt::fmt)
add_dependencies(doom_peer dsda_shim)
