# The libraries that Rhomb uses. scripts/packages.txt names their Debian packages.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(utf8cpp REQUIRED)
find_library(RHOMB_BASE64_LIBRARY modpbase64 REQUIRED)
find_file(RHOMB_FONT DejaVuSans.ttf REQUIRED
          PATH_SUFFIXES share/fonts/truetype/dejavu share/fonts/dejavu-sans-fonts share/fonts/TTF)

foreach(package IN ITEMS cgif fontconfig freetype2 fribidi harfbuzz libhwy libisal libjpeg
                         libunibreak libwebp libxxhash libzstd minizip pugixml sndfile spng stb
                         tinygltf zlib)
  pkg_check_modules(${package} REQUIRED QUIET IMPORTED_TARGET ${package})
endforeach()

if(RHOMB_SDL)
  pkg_check_modules(sdl2 REQUIRED QUIET IMPORTED_TARGET sdl2)
endif()
if(RHOMB_COMMAND)
  find_package(CLI11 REQUIRED)
endif()
if(RHOMB_LUA)
  include(${CMAKE_CURRENT_LIST_DIR}/lua.cmake)
endif()
