# How Rhomb's targets are compiled, and how a module is declared.

# Gives a target the project's language level, arithmetic and warnings.
function(rhomb_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF VISIBILITY_INLINES_HIDDEN ON)
  if(NOT RHOMB_TARGET)
    # The shared library is made of the same objects. Its calls to itself stay direct.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
  # g++ makes a vector of two arguments by way of memory, and then waits for it.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  # A fused multiply and add rounds differently, which would make frames differ between machines.
  target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow
                                           -Wconversion -Wsign-conversion)
  if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # In a batch, a file sees the private names of others, and g++ takes it for a header.
    target_compile_options(${target} PRIVATE -Wno-shadow -Wshadow=local -Wno-subobject-linkage)
  endif()
  if(CMAKE_UNITY_BUILD AND RHOMB_TARGET)
    target_compile_options(${target} PRIVATE -Wno-shadow)
  endif()
  if(RHOMB_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
endfunction()

# Makes the library rhomb_NAME of the sources in src/NAME, or in src/FOLDER. HEADERS are its public
# headers, USES the modules that it may include, and LINKS its third-party libraries. WITHOUT is a
# pattern of sources to leave out. In a player, a SMALL one is compiled for size. What is declared
# here is also written down for check_includes.cmake.
function(rhomb_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "SMALL" "FOLDER;WITHOUT" "HEADERS;USES;LINKS")
  if(NOT module_FOLDER)
    set(module_FOLDER ${name})
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${module_FOLDER}/*.cpp)
  if(module_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "/src/${module_FOLDER}/(${module_WITHOUT})")
  endif()
  add_library(rhomb_${name} STATIC ${sources})
  rhomb_compile_options(rhomb_${name})
  if(RHOMB_TARGET AND module_SMALL)
    target_compile_options(rhomb_${name} PRIVATE ${RHOMB_SMALL})
  endif()
  target_include_directories(rhomb_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  list(TRANSFORM module_USES PREPEND rhomb_ OUTPUT_VARIABLE used)
  target_link_libraries(rhomb_${name} PUBLIC ${used} PRIVATE fmt::fmt ${module_LINKS})
  file(WRITE ${PROJECT_BINARY_DIR}/modules/${name}.cmake
       "set(headers_of_${name} ${module_HEADERS})\nset(uses_of_${name} ${module_USES})\n")
endfunction()

# Compiles the files of a folder that match a pattern into a module. embed.cmake says how.
function(rhomb_embed module function folder pattern)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  string(REGEX REPLACE ".*::" "${CMAKE_CURRENT_BINARY_DIR}/" embedded ${function}.cpp)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/${pattern})
  add_custom_command(
    OUTPUT ${embedded}
    COMMAND ${CMAKE_COMMAND} -D FOLDER=${folder} -D PATTERN=${pattern} -D FUNCTION=${function}
            -D BARE=${EMSCRIPTEN} -D OUTPUT=${embedded} -P ${script}
    DEPENDS ${files} ${script}
    COMMENT "Embedding ${folder}/${pattern}"
    VERBATIM)
  target_sources(rhomb_${module} PRIVATE ${embedded})
  set_source_files_properties(${embedded} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                     COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
