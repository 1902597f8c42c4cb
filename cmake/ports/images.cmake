# Readers and writers of pictures, all in plain C.

fetch_sources(bookworm libisal libjpeg-turbo libspng libstb libwebp)
fetch_sources(trixie cgif)

add_port(PkgConfig::cgif cgif SOURCES src/*.c INCLUDES inc)
add_port(
  PkgConfig::spng libspng
  SOURCES spng/spng.c
  INCLUDES spng
  DEFINES SPNG_STATIC
  OPTIONS -O2
  LINKS PkgConfig::zlib)
add_port(
  PkgConfig::libwebp libwebp
  SOURCES src/dec/*.c src/dsp/*.c src/utils/*.c
  WITHOUT "(cost|enc|ssim)[a-z0-9_]*|[a-z_]+_enc[a-z0-9_]*"
  INCLUDES src
  OWN_INCLUDES .)

write_text(libstb/image.c "#include <stb_image.h>\n")
add_port(
  PkgConfig::stb libstb
  SOURCES ${written}/libstb/image.c
  INCLUDES .
  OWN_DEFINES STB_IMAGE_IMPLEMENTATION STBI_NO_STDIO
  OPTIONS -fwrapv)

file(MAKE_DIRECTORY ${written}/libisal)
file(CREATE_LINK ${libisal_source}/include ${written}/libisal/isa-l SYMBOLIC)
# Its stand-ins for three routines in assembly have the wrong parameters, which WebAssembly refuses.
write_changed(libisal/igzip_base_aliases.c ${libisal_source}/igzip/igzip_base_aliases.c
              "void (set_long_icf_fg|gen_icf_map)[^;{]*(;|{[^}]*})" "")
write_changed(libisal/adler32_base.c ${libisal_source}/igzip/adler32_base.c "uint32_t length"
              "uint64_t length")
write_changed(libisal/igzip_icf_body.c ${libisal_source}/igzip/igzip_icf_body.c
              "extern [a-z0-9_]+ (set_long_icf_fg|gen_icf_map)[^;]*;" "")
add_port(
  PkgConfig::libisal libisal
  SOURCES ${written}/libisal/*.c crc/crc*_base*.c igzip/*.c
  WITHOUT "generate_[a-z_]+|[a-z0-9_]+_(perf|test|example)\
|igzip/(adler32_base|igzip_base_al.*|igzip_icf_body)"
  OWN_INCLUDES include igzip
  OWN_DEFINES gen_icf_map_lh1=gen_icf_map_h1_base set_long_icf_fg=set_long_icf_fg_base
  OPTIONS -O2)

block()
set(BITS_IN_JSAMPLE 8)
set(INLINE inline)
set(JPEG_LIB_VERSION 62)
set(LIBJPEG_TURBO_VERSION_NUMBER 2001005)
set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
foreach(name IN ITEMS jconfig jconfigint jversion)
  configure_file(${libjpeg-turbo_source}/${name}.h.in ${written}/libjpeg-turbo/${name}.h)
endforeach()
endblock()
# Rhomb only writes with it, and throws through it.
add_port(
  PkgConfig::libjpeg libjpeg-turbo
  SOURCES jc*.c jfdct*.c jerror.c jmemmgr.c jmemnobs.c jsimd_none.c jutils.c
  WITHOUT "jcarith|jccolext|jcstest"
  INCLUDES .
  OPTIONS -fexceptions)
