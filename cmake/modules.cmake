# How Rhomb's targets are compiled, and how a module is declared.

# Gives a target the project's language level, arithmetic and warnings.
function(rhomb_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON
                                             VISIBILITY_INLINES_HIDDEN ON)
  # The shared library is made of the same objects. Its calls to itself stay direct.
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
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
  if(RHOMB_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
endfunction()

# Makes the library rhomb_NAME of the sources in src/NAME. HEADERS are its public headers, USES the
# modules that it may include, and LINKS its third-party libraries. WITHOUT is a pattern of sources
# to leave out. What is declared here is also written down for check_includes.cmake.
function(rhomb_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "WITHOUT" "HEADERS;USES;LINKS")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  if(module_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "/src/${name}/${module_WITHOUT}")
  endif()
  add_library(rhomb_${name} STATIC ${sources})
  rhomb_compile_options(rhomb_${name})
  target_include_directories(rhomb_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  list(TRANSFORM module_USES PREPEND rhomb_ OUTPUT_VARIABLE used)
  target_link_libraries(rhomb_${name} PUBLIC ${used} PRIVATE fmt::fmt ${module_LINKS})
  file(WRITE ${PROJECT_BINARY_DIR}/modules/${name}.cmake
       "set(headers_of_${name} ${module_HEADERS})\nset(uses_of_${name} ${module_USES})\n")
endfunction()
