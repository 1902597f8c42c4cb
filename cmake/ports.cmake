# In place of dependencies.cmake, for a player: builds each library from Debian's source package,
# under the name that the system's has there. It also gathers their licences.
# cmake-lint: disable=E1126

enable_language(C)
add_library(rhomb_threads INTERFACE) # The toolchain says how.
add_library(Threads::Threads ALIAS rhomb_threads)

set(sources ${RHOMB_TOOLS}/sources)
set(written ${PROJECT_BINARY_DIR}/ports)
set(licences ${PROJECT_BINARY_DIR}/licences.txt)

# Unpacks source packages of one of Debian's releases, and sets NAME_source to the folder of each.
macro(fetch_sources release)
  execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/fetch-sources ${sources} ${release} ${ARGN}
                          COMMAND_ERROR_IS_FATAL ANY)
  foreach(package IN ITEMS ${ARGN})
    set(${package}_source ${sources}/${release}/${package})
    file(STRINGS ${${package}_source}/debian/changelog title LIMIT_COUNT 1)
    string(REGEX MATCH "^[^)]*\\)" title "${title}")
    add_licence("${title}" ${${package}_source}/debian/copyright)
  endforeach()
endmacro()

# Adds a file to those that a player comes with.
function(add_licence title file)
  file(READ ${file} text)
  file(APPEND ${licences}.new "\n\n======== ${title} ========\n\n${text}")
endfunction()

# Makes the static library ALIAS of a package. SOURCES are patterns, and those that match WITHOUT
# are left out. INCLUDES and DEFINES are for its users too; OWN ones are not. Relative paths are
# within the package. Files in ${written}/PACKAGE come before the package's own.
function(add_port alias package)
  cmake_parse_arguments(PARSE_ARGV 2 port "" "WITHOUT"
                        "SOURCES;INCLUDES;DEFINES;OWN_INCLUDES;OWN_DEFINES;OPTIONS;LINKS")
  foreach(paths IN ITEMS port_SOURCES port_INCLUDES port_OWN_INCLUDES)
    list(TRANSFORM ${paths} PREPEND ${${package}_source}/ REGEX "^[^/]")
  endforeach()
  file(GLOB files ${port_SOURCES})
  if(port_WITHOUT)
    list(FILTER files EXCLUDE REGEX "/(${port_WITHOUT})\\.[a-z]+$")
  endif()
  set(target port_${package})
  add_library(${target} STATIC ${files})
  add_library(${alias} ALIAS ${target})
  file(MAKE_DIRECTORY ${written}/${package}/own)
  target_include_directories(
    ${target} SYSTEM
    PUBLIC ${written}/${package} ${port_INCLUDES}
    PRIVATE ${written}/${package}/own ${port_OWN_INCLUDES})
  target_compile_definitions(${target} PUBLIC ${port_DEFINES} PRIVATE ${port_OWN_DEFINES})
  target_compile_options(${target} PRIVATE -w ${RHOMB_SMALL} -ffp-contract=off ${port_OPTIONS})
  target_link_libraries(${target} PUBLIC ${port_LINKS})
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
endfunction()

# A library that is only headers is the same on every platform, so the installed one serves.
function(add_headers alias package folder)
  file(MAKE_DIRECTORY ${written}/${package})
  file(CREATE_LINK /usr/include/${folder} ${written}/${package}/${folder} SYMBOLIC)
  add_library(port_${package} INTERFACE)
  add_library(${alias} ALIAS port_${package})
  target_include_directories(port_${package} SYSTEM INTERFACE ${written}/${package})
  add_licence(${package} /usr/share/doc/${package}/copyright)
endfunction()

# Writes a file in the folder of what is written, unless it is the same already.
function(write_text file text)
  file(CONFIGURE OUTPUT ${written}/${file} CONTENT "@text@" @ONLY)
endfunction()

# Likewise, a copy of a file in which a pattern is replaced.
function(write_changed file original pattern replacement)
  file(READ ${original} before)
  string(REGEX REPLACE "${pattern}" "${replacement}" after "${before}")
  if(after STREQUAL before)
    message(FATAL_ERROR "${original} no longer holds ${pattern}")
  endif()
  write_text(${file} "${after}")
endfunction()

configure_file(${PROJECT_SOURCE_DIR}/packaging/licences.txt.in ${licences}.new @ONLY)
add_licence(Rhomb ${PROJECT_SOURCE_DIR}/LICENSE)
foreach(kind IN ITEMS data images lua sound system text)
  include(${CMAKE_CURRENT_LIST_DIR}/ports/${kind}.cmake)
endforeach()
foreach(name IN ITEMS Apache-2.0 LGPL-2.1)
  add_licence(${name} /usr/share/common-licenses/${name})
endforeach()
configure_file(${licences}.new ${licences} COPYONLY)
