# Lua, compiled as C++ and with SLEEF's maths. ../lua.cmake says why.

if(NOT RHOMB_LUA)
  return()
endif()
fetch_sources(bookworm lua5.4)
fetch_sources(trixie sleef)

set(declarations "")
set(mappings "#define strcoll strcmp\n")
set(renames "")
foreach(name IN ITEMS acos asin atan2 cos exp log log10 log2 pow sin tan)
  set(own Sleef_cinz_${name}d1_u10purec)
  set(inner x${name}_u1)
  set(parameters double)
  if(name MATCHES "exp|pow|log.")
    set(inner x${name})
  endif()
  if(name MATCHES "atan2|pow")
    set(parameters "double, double")
  endif()
  # One pass makes those that differ by the instruction set, and the other makes the rest.
  if(name MATCHES "^(sin|cos|tan)$")
    string(APPEND exact "#define ${inner} ${own}\n")
  else()
    string(APPEND renames "#define ${inner} ${own}\n")
  endif()
  string(APPEND declarations "extern \"C\" double ${own}(${parameters});\n")
  string(APPEND mappings "#define ${name} ${own}\n")
endforeach()
write_text(sleef/sleef.h "${declarations}")
write_text(sleef/plain.c "${renames}#include <sleefsimddp.c>\n")
foreach(name IN ITEMS acos acos_u1 asin asin_u1 atan atan2 atan2_u1 atan_u1 cos cospi_u05 exp exp10
                      exp10_u35 exp2 exp2_u35 getInt getPtr ilogb ldexp sin sincos sincos_u1
                      sinpi_u05 tan)
  string(APPEND exact "#define x${name} unused_${name}\n")
endforeach()
write_text(sleef/exact.c "#define DETERMINISTIC\n${exact}#include <sleefsimddp.c>\n")
add_port(
  PkgConfig::sleef sleef
  SOURCES ${written}/sleef/*.c src/libm/rempitab.c
  OWN_INCLUDES src/arch src/common src/libm
  OWN_DEFINES ENABLE_PUREC_SCALAR SLEEF_STATIC_LIBS
  OPTIONS -O2)

# On Windows, Lua would keep to C89, and so do without `log2`.
write_text(
  lua5.4/own/maths.h
  "#include <math.h>
#include <stdlib.h>
#include <string.h>
#define LUA_CORE
#include <luaconf.h>
#undef LUA_USE_C89
${declarations}${mappings}")
write_text(lua5.4/lua5.4-deb-multiarch.h "#define DEB_HOST_MULTIARCH \"\"\n")
# The sizes of `string.pack` are those of 64-bit Linux.
write_changed(lua5.4/lstrlib.c ${lua5.4_source}/src/lstrlib.c
              "(size = |fmt, )sizeof\\((long|size_t)\\)" "\\18")
file(GLOB files ${lua5.4_source}/src/*.c ${written}/lua5.4/*.c)
add_port(
  rhomb_lua lua5.4
  SOURCES ${files}
  WITHOUT "linit|liolib|loadlib|loslib|ldblib|lua|luac|src/lstrlib"
  INCLUDES src
  OPTIONS -O2 -include ${written}/lua5.4/own/maths.h
  LINKS PkgConfig::sleef)
set_source_files_properties(${files} PROPERTIES LANGUAGE CXX)
