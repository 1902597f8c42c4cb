# The modules. Each may use only those that it names, all of which stand above it.

if(EMSCRIPTEN)
  set(os WITHOUT "fontconfig|linux|windows")
elseif(WIN32)
  set(os WITHOUT "fontconfig|linux|posix|web" LINKS psapi shell32)
elseif(RHOMB_TARGET)
  set(os WITHOUT "fontconfig|web|windows")
else()
  set(os WITHOUT "no_fonts|web|windows" LINKS PkgConfig::fontconfig)
endif()
rhomb_module(os FOLDER platform/os ${os})

rhomb_module(
  core
  HEADERS color error geometry grid_layout input properties scaling space
  USES os
  LINKS FastFloat::fast_float PkgConfig::minizip PkgConfig::zlib Threads::Threads utf8cpp)

set(unused png_only)
if(EMSCRIPTEN)
  set(unused "gif_writer|jpeg_writer")
endif()
rhomb_module(
  pixel
  WITHOUT "image_files/(${unused})"
  HEADERS draw_list image_file lens renderer sprite surface virtual_screen
  USES os core
  LINKS PkgConfig::cgif PkgConfig::freetype2 PkgConfig::fribidi PkgConfig::harfbuzz
        PkgConfig::libhwy PkgConfig::libisal PkgConfig::libjpeg PkgConfig::libunibreak
        PkgConfig::libwebp PkgConfig::spng PkgConfig::stb PkgConfig::zlib)

# `--simd scalar` is Highway's emulated target. Highway shuns it under g++ 12.2 because of a fault
# in the vectoriser, which has no work to do in these files anyway.
set(unused "HWY_SSSE3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128")
if(NOT RHOMB_ALL_SIMD)
  string(APPEND unused "|HWY_SSE4|HWY_AVX3")
endif()
set(sets HWY_COMPILE_ALL_ATTAINABLE)
if(EMSCRIPTEN)
  set(sets HWY_COMPILE_ONLY_STATIC)
endif()
file(GLOB kernels pixel/kernels/*.cpp)
set_source_files_properties(
  ${kernels}
  PROPERTIES COMPILE_OPTIONS "-fno-tree-vectorize;$<$<PLATFORM_ID:Emscripten>:-O2>"
             SKIP_UNITY_BUILD_INCLUSION ON
             COMPILE_DEFINITIONS
             "HWY_BROKEN_EMU128=0;${sets};HWY_DISABLED_TARGETS=(${unused})")

if(EMSCRIPTEN)
  target_compile_options(rhomb_pixel PRIVATE -Os)
endif()

cmake_path(GET RHOMB_FONT PARENT_PATH folder)
cmake_path(GET RHOMB_FONT FILENAME font)
rhomb_embed(pixel rhomb::font_files ${folder} ${font})

rhomb_module(mesh USES core pixel)

rhomb_module(
  world
  HEADERS world world_types
  USES core pixel mesh)

rhomb_module(
  sim
  HEADERS particles simulation
  USES core pixel mesh world)

rhomb_module(looks USES core pixel mesh world)

rhomb_module(geometry USES core pixel mesh world looks)

rhomb_module(
  light
  HEADERS fog
  USES core pixel mesh world looks geometry)

rhomb_module(
  iso
  HEADERS camera iso_view
  USES core pixel mesh world looks geometry light)

rhomb_module(
  first_person
  HEADERS first_person_view
  USES core pixel mesh world looks geometry light)

rhomb_module(
  formats SMALL
  HEADERS art editor_view tiled tiled_object tiled_tileset tiled_world wad moving_ai saves
  USES core pixel mesh world sim looks
  LINKS nlohmann_json::nlohmann_json PkgConfig::libxxhash PkgConfig::libzstd PkgConfig::pugixml
        PkgConfig::tinygltf PkgConfig::zlib ${RHOMB_BASE64_LIBRARY})

# g++ 12 takes the list of a default `Spray`'s colours for uninitialised.
target_compile_options(rhomb_formats PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

rhomb_module(
  generator SMALL
  HEADERS island
  USES core pixel formats
  LINKS PkgConfig::pugixml PkgConfig::tinygltf)

rhomb_module(
  audio
  HEADERS audio
  USES core
  LINKS PkgConfig::sndfile)

if(EMSCRIPTEN)
  set(platform WITHOUT "frames|headless|os/|sdl/" LINKS nlohmann_json::nlohmann_json)
elseif(RHOMB_SDL)
  set(platform WITHOUT "headless|os/|web/" LINKS PkgConfig::sdl2)
else()
  set(platform WITHOUT "os/|sdl/|web/")
endif()
rhomb_module(
  platform
  HEADERS speaker window
  USES os core pixel audio
  ${platform})
if(EMSCRIPTEN)
  target_compile_options(rhomb_platform PRIVATE -O2) # It goes over each pixel of a frame.
endif()

rhomb_module(
  game SMALL
  HEADERS canvas controls game loop stage tween
  USES os core pixel mesh world sim light iso first_person formats generator audio platform
  LINKS nlohmann_json::nlohmann_json PkgConfig::libxxhash utf8cpp)

# What a program links when Rhomb is a part of its build. Being static libraries, the modules bring
# in only what is used.
set(public os core pixel mesh world sim looks geometry light iso first_person formats generator
           audio platform game)
list(TRANSFORM public PREPEND rhomb_)
add_library(rhomb_library INTERFACE)
add_library(rhomb::rhomb ALIAS rhomb_library)
target_link_libraries(rhomb_library INTERFACE ${public})

# What is installed. It is shared, so that programs need no headers of the libraries that it uses.
if(RHOMB_INSTALL)
  include(${PROJECT_SOURCE_DIR}/cmake/exports.cmake)
  list(TRANSFORM public REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
  add_library(rhomb_shared SHARED ${objects})
  target_link_libraries(rhomb_shared PRIVATE ${public})
  target_compile_features(rhomb_shared INTERFACE cxx_std_20)
  target_link_options(rhomb_shared PRIVATE -Wl,-Bsymbolic-functions,--as-needed
                      -Wl,--version-script=${PROJECT_BINARY_DIR}/exports.map)
  set_target_properties(
    rhomb_shared
    PROPERTIES OUTPUT_NAME rhomb
               EXPORT_NAME rhomb
               LINK_DEPENDS ${PROJECT_BINARY_DIR}/exports.map
               VERSION ${PROJECT_VERSION}
               SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endif()

if(NOT RHOMB_COMMAND)
  return()
endif()

if(RHOMB_LUA)
  rhomb_module(
    script SMALL
    USES os core pixel mesh world sim light iso first_person formats generator audio platform game
    LINKS nlohmann_json::nlohmann_json PkgConfig::libxxhash rhomb_lua utf8cpp)
  rhomb_embed(script rhomb::script::lua_files ${CMAKE_CURRENT_SOURCE_DIR}/script/lua *.lua)
  rhomb_embed(script rhomb::script::manual_files ${CMAKE_CURRENT_SOURCE_DIR}/script/manual *.txt)
  set(games script WITHOUT no_lua)
else()
  set(games WITHOUT lua/)
endif()
rhomb_module(
  cli SMALL
  USES os core pixel mesh world sim light iso first_person formats generator audio game
       platform ${games}
  LINKS CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::libxxhash PkgConfig::minizip utf8cpp)
file(RELATIVE_PATH data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/rhomb)
target_compile_definitions(rhomb_cli PRIVATE RHOMB_VERSION="${PROJECT_VERSION}"
                                             RHOMB_INSTALLED_DATA="${data}")

if(RHOMB_TARGET)
  rhomb_add_game(player player.cpp LINKS rhomb_cli)
  rhomb_compile_options(player_objects)
  if(NOT WIN32)
    return()
  endif()
endif()

add_executable(rhomb main.cpp)
rhomb_compile_options(rhomb)
target_link_libraries(rhomb PRIVATE rhomb_cli)
set_target_properties(rhomb PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/rhomb)
foreach(folder IN ITEMS games templates)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/rhomb/${folder}
       SYMBOLIC)
endforeach()
# Where the presets of those names build them.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/rhomb/players)
foreach(target IN ITEMS web windows linux)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/build/${target}/player
       ${PROJECT_BINARY_DIR}/share/rhomb/players/${target} SYMBOLIC)
endforeach()

add_custom_command(
  OUTPUT ${RHOMB_ISLAND}
  COMMAND rhomb generate ${RHOMB_ISLAND}
  DEPENDS rhomb_generator
  COMMENT "Generating an island")
add_custom_target(
  rhomb_island
  DEPENDS ${RHOMB_ISLAND}
  COMMENT "The island is in ${RHOMB_ISLAND}")
