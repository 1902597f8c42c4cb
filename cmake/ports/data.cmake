# Text, compression and formats of data.

fetch_sources(bookworm fmtlib highway libzstd minizip pugixml stringencoders tinygltf xxhash zlib)

add_headers(CLI11::CLI11 libcli11-dev CLI)
add_headers(FastFloat::fast_float libfast-float-dev fast_float)
add_headers(nlohmann_json::nlohmann_json nlohmann-json3-dev nlohmann)
add_headers(utf8cpp libutfcpp-dev utf8cpp)

add_port(fmt::fmt fmtlib SOURCES src/format.cc INCLUDES include)
# This release shuffles byte by byte in WebAssembly, though every browser has the instruction.
write_changed(highway/hwy/ops/wasm_128-inl.h ${highway_source}/hwy/ops/wasm_128-inl.h
              "#if 0(\n[^\n]*wasm_i8x16_swizzle)" "#if 1\\1")
add_port(PkgConfig::libhwy highway SOURCES hwy/targets.cc INCLUDES .)
add_port(PkgConfig::libxxhash xxhash SOURCES xxhash.c INCLUDES . OPTIONS -O2)
add_port(
  PkgConfig::zlib zlib
  SOURCES *.c
  WITHOUT "gz[a-z]+"
  INCLUDES .
  DEFINES Z_HAVE_UNISTD_H
  OWN_DEFINES DYNAMIC_CRC_TABLE
  OPTIONS -O2)
add_port(
  PkgConfig::pugixml pugixml
  SOURCES src/pugixml.cpp
  INCLUDES src
  DEFINES PUGIXML_NO_XPATH)
add_port(
  PkgConfig::minizip minizip
  SOURCES ioapi.c unzip.c zip.c
  INCLUDES .
  OWN_DEFINES NOCRYPT NOUNCRYPT USE_FILE32API
  LINKS PkgConfig::zlib)
# Saves are packed at a quick level, which needs none of the thorough searches.
write_changed(libzstd/zstd_compress.c ${libzstd_source}/lib/compress/zstd_compress.c
              "ZSTD_compressBlock_(greedy|lazy|bt)[A-Za-z0-9_]*" NULL)
add_port(
  PkgConfig::libzstd libzstd
  SOURCES ${written}/libzstd/*.c lib/common/*.c lib/compress/*.c lib/decompress/*.c
  WITHOUT compress/zstd_compress
  INCLUDES lib
  OWN_INCLUDES lib/compress
  OWN_DEFINES ZSTD_DISABLE_ASM ZSTD_NO_INLINE ZSTD_TRACE=0 DYNAMIC_BMI2=0 HUF_FORCE_DECOMPRESS_X1
              ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
add_port(
  PkgConfig::tinygltf tinygltf
  SOURCES tiny_gltf.cpp
  INCLUDES .
  DEFINES TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE
  LINKS nlohmann_json::nlohmann_json)

# Its tables come from a program of its own, which runs on this machine.
set(folder ${stringencoders_source}/src)
write_text(stringencoders/own/config.h "")
if(NOT EXISTS ${written}/stringencoders/modp_b64_data.h)
  execute_process(COMMAND gcc ${folder}/arraytoc.c ${folder}/modp_b64_gen.c -o ${written}/b64
                          COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ${written}/b64 OUTPUT_VARIABLE tables COMMAND_ERROR_IS_FATAL ANY)
  write_text(stringencoders/modp_b64_data.h "${tables}")
endif()
set(RHOMB_BASE64_LIBRARY rhomb::base64)
add_port(rhomb::base64 stringencoders SOURCES src/modp_b64.c INCLUDES src)
