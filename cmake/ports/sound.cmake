# libsndfile with its decoders. What writes sound, and the formats that Rhomb refuses, are left out.

fetch_sources(bookworm flac libogg libsndfile libvorbis mpg123 opus)

set(usual_headers HAVE_INTTYPES_H HAVE_STDINT_H HAVE_STDLIB_H HAVE_STRING_H HAVE_SYS_TYPES_H
                  HAVE_UNISTD_H)

block()
set(INCLUDE_STDINT_H 1)
set(INCLUDE_INTTYPES_H 0)
set(INCLUDE_SYS_TYPES_H 0)
foreach(bits IN ITEMS 16 32 64)
  set(SIZE${bits} int${bits}_t)
  set(USIZE${bits} uint${bits}_t)
endforeach()
configure_file(${libogg_source}/include/ogg/config_types.h.in ${written}/libogg/ogg/config_types.h)
endblock()
add_port(rhomb::ogg libogg SOURCES src/*.c INCLUDES include)

write_changed(libvorbis/block.c ${libvorbis_source}/lib/block.c "if\\(encp\\)" "if(0)")
foreach(name IN ITEMS mapping0 res0)
  write_changed(libvorbis/${name}.c ${libvorbis_source}/lib/${name}.c
                "&(mapping|res)[012]_(forward|class)" 0)
endforeach()
add_port(
  rhomb::vorbis libvorbis
  SOURCES ${written}/libvorbis/*.c lib/*.c
  WITHOUT "barkmel|psytune|tone|vorbisenc|vorbisfile|lib/(block|mapping0|res0)"
  INCLUDES include
  OWN_INCLUDES lib
  LINKS rhomb::ogg)

file(MAKE_DIRECTORY ${written}/opus)
file(CREATE_LINK ${opus_source}/include ${written}/opus/opus SYMBOLIC)
add_port(
  rhomb::opus opus
  SOURCES celt/*.c silk/*.c src/*.c
  WITHOUT "[a-z_]+_(demo|compare|encoder)|analysis|mlp[a-z_]*|enc_API"
  OWN_INCLUDES include celt silk silk/float
  OWN_DEFINES OPUS_BUILD VAR_ARRAYS HAVE_LRINT HAVE_LRINTF)

add_port(
  rhomb::flac flac
  SOURCES src/libFLAC/*.c
  WITHOUT "[a-z_]*encoder[a-z0-9_]*|[a-z]+_intrin_[a-z0-9]+|metadata_iterators|ogg_[a-z_]+|window"
  INCLUDES include
  DEFINES FLAC__NO_DLL
  OWN_INCLUDES src/libFLAC/include
  OWN_DEFINES ${usual_headers} FLAC__HAS_OGG=0 FLAC__NO_ASM HAVE_FSEEKO HAVE_LROUND
              CPU_IS_BIG_ENDIAN=0 PACKAGE_VERSION="")
if(WIN32)
  target_sources(port_flac PRIVATE ${flac_source}/src/share/win_utf8_io/win_utf8_io.c)
endif()

block()
foreach(name IN LISTS usual_headers ITEMS ACCURATE_ROUNDING FRAME_INDEX GAPLESS HAVE_DIRENT_H
                                          HAVE_LIMITS_H HAVE_SIGNAL_H HAVE_STDIO_H HAVE_STRERROR
                                          HAVE_STRINGS_H HAVE_SYS_STAT_H IEEE_FLOAT NO_8BIT NO_32BIT
                                          NO_DOWNSAMPLE NO_EQUALIZER NO_ERRORMSG NO_ERETURN NO_ICY
                                          NO_MOREINFO NO_NTOM NO_WARNING)
  set(${name} 1)
endforeach()
set(API_VERSION 47)
set(BUILD_NO_LARGENAME 1)
set(INCLUDE_STDLIB_H "#include <stdlib.h>")
set(INCLUDE_SYS_TYPE_H "#include <sys/types.h>")
set(LFS_ALIAS_BITS 64)
set(LFS_ALIAS_TYPE off_t)
set(SIZEOF_LONG __SIZEOF_LONG__)
set(SIZEOF_OFF_T __SIZEOF_LONG__)
set(WITH_SEEKTABLE 1000)
configure_file(${mpg123_source}/ports/cmake/src/config.cmake.h.in ${written}/mpg123/own/config.h)
configure_file(${mpg123_source}/src/libmpg123/mpg123.h.in ${written}/mpg123/mpg123.h)
endblock()
add_port(
  rhomb::mpg123 mpg123
  SOURCES src/compat/compat.c src/compat/compat_str.c src/libmpg123/*.c
  WITHOUT "[a-z0-9]+_(altivec|arm|i.86|8bit|s32)|calctables|dither|icy.*|lfs_.*|ntom|testcpu"
  INCLUDES src/libmpg123
  OWN_INCLUDES src src/compat
  OWN_DEFINES OPT_GENERIC REAL_IS_FLOAT RUNTIME_TABLES)

block()
foreach(name IN LISTS usual_headers ITEMS COMPILER_IS_GCC CPU_IS_LITTLE_ENDIAN
                                          HAVE_EXTERNAL_XIPH_LIBS HAVE_GETTIMEOFDAY HAVE_GMTIME
                                          HAVE_LRINT HAVE_LRINTF HAVE_MPEG HAVE_SSIZE_T
                                          HAVE_STDBOOL_H HAVE_SYS_TIME_H)
  set(${name} 1)
endforeach()
set(OS_IS_WIN32 ${WIN32})
set(USE_WINDOWS_API ${WIN32})
configure_file(${libsndfile_source}/src/config.h.cmake ${written}/libsndfile/own/config.h)
endblock()
foreach(name IN ITEMS flac mpeg ogg_opus ogg_vorbis)
  write_changed(libsndfile/${name}.c ${libsndfile_source}/src/${name}.c
                "psf->file.mode == SFM_WRITE|psf->command[ \t]*= [a-z0-9_]+" 0)
endforeach()
write_changed(libsndfile/id3.c ${libsndfile_source}/src/id3.c HAVE_MPEG 0) # It would need LAME.
set(unused aiff au avr caf dwd htk ircam mat4 mat5 mpc2k nist paf pvf raw rf64 rx2 sd2 sds svx txw
           voc w64 wve xi)
list(JOIN unused "|" unused)
write_changed(libsndfile/sndfile.c ${libsndfile_source}/src/sndfile.c "(${unused})_open \\(psf\\)"
              SFE_UNIMPLEMENTED)
add_port(
  PkgConfig::sndfile libsndfile
  SOURCES ${written}/libsndfile/*.c src/*.c src/G72x/*.c src/GSM610/*.c
  WITHOUT "src/(${unused}|alac|flac|id3|mpeg|mpeg_l3_encode|new|ogg_opus|ogg_vorbis|sndfile\
|windows)|test_[a-z_]+|g72x_test"
  INCLUDES include
  OWN_INCLUDES src
  OWN_DEFINES SIZEOF_INT64_T=8 SIZEOF_LONG=__SIZEOF_LONG__ SIZEOF_LONG_LONG=8 SIZEOF_OFF_T=8
  LINKS rhomb::flac rhomb::mpg123 rhomb::opus rhomb::vorbis)
