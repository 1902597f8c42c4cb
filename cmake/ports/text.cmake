# Fonts and the layout of text.

fetch_sources(bookworm freetype fribidi harfbuzz)
fetch_sources(trixie libunibreak)
add_licence("DejaVu Sans" /usr/share/doc/fonts-dejavu-core/copyright)

# The same letters, without their names and the hints that Rhomb does not use.
set(RHOMB_FONT ${written}/font/DejaVuSans.ttf)
if(NOT EXISTS ${RHOMB_FONT})
  file(MAKE_DIRECTORY ${written}/font)
  execute_process(
    COMMAND hb-subset --gids=* --unicodes=* --layout-features=* --layout-scripts=* --retain-gids
            --notdef-outline --no-hinting /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf -o
            ${RHOMB_FONT} COMMAND_ERROR_IS_FATAL ANY)
endif()

add_port(PkgConfig::libunibreak libunibreak SOURCES src/linebreak*.c src/unibreak*.c
                                                    src/eastasianwidthdef.c INCLUDES src)

block()
set(SIZEOF_INT 4)
set(FRIBIDI_MSVC_BUILD_PLACEHOLDER "")
configure_file(${fribidi_source}/lib/fribidi-config.h.in ${written}/fribidi/fribidi-config.h)
endblock()
add_port(
  PkgConfig::fribidi fribidi
  SOURCES lib/*.c
  WITHOUT "fribidi-(char-sets[a-z0-9-]*|deprecated)"
  INCLUDES lib
  DEFINES FRIBIDI_LIB_STATIC
  OWN_DEFINES HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS)

# TrueType and OpenType, with the hinters that Rhomb's light hinting takes.
write_text(
  freetype/own/modules.h
  "FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
")
write_changed(
  freetype/own/options.h ${freetype_source}/include/freetype/config/ftoption.h
  "#define [FT]T_CONFIG_OPTION_(ADOBE_GLYPH_LIST|BDF|BYTECODE_INTERPRETER|COLOR_LAYERS\
|ENVIRONMENT_PROPERTIES|INCREMENTAL|MAC_FONTS|SUBPIXEL_HINTING|SVG|USE_LZW)[^\n]*" "")
set(files autofit/autofit cff/cff gzip/ftgzip psaux/psaux pshinter/pshinter psnames/psnames
          sfnt/sfnt truetype/truetype)
foreach(name IN ITEMS base bitmap debug init mm synth system)
  list(APPEND files base/ft${name})
endforeach()
list(TRANSFORM files REPLACE ".+" "src/\\0.c")
add_port(
  PkgConfig::freetype2 freetype
  SOURCES ${files}
  INCLUDES include
  OWN_DEFINES FT2_BUILD_LIBRARY FT_CONFIG_MODULES_H=<modules.h> FT_CONFIG_OPTIONS_H=<options.h>
              FT_CONFIG_OPTION_SYSTEM_ZLIB
  LINKS PkgConfig::zlib)

# Only the first changes how text is shaped, in fonts that have Apple's own tables.
set(cuts AAT BITMAP BUFFER_MESSAGE BUFFER_SERIALIZE BUFFER_VERIFY COLOR DRAW GETENV MATH META MMAP
         NAME OPEN OT_FONT_GLYPH_NAMES SETLOCALE STYLE)
list(TRANSFORM cuts PREPEND HB_NO_)
add_port(
  PkgConfig::harfbuzz harfbuzz
  SOURCES src/harfbuzz.cc
  INCLUDES src
  OWN_DEFINES HAVE_FREETYPE HB_DISABLE_DEPRECATED HB_OPTIMIZE_SIZE ${cuts}
  OPTIONS -fno-rtti
  LINKS PkgConfig::freetype2)
