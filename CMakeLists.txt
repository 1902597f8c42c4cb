cmake_minimum_required(VERSION 3.25)
project(
  rhomb
  VERSION 0.1.0
  DESCRIPTION "A software-rendered engine for 2.5D games"
  LANGUAGES CXX)

option(RHOMB_TESTS "Build the tests, the examples and the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(RHOMB_WARNINGS_AS_ERRORS "Stop at a compiler warning" OFF)

include(cmake/dependencies.cmake)
include(cmake/lua.cmake)
include(cmake/modules.cmake)

# A generated map, for the tests, the examples and the benchmark.
set(RHOMB_ISLAND ${PROJECT_BINARY_DIR}/share/rhomb/island/island.tmx)

add_subdirectory(src)
if(RHOMB_TESTS)
  set(RHOMB_SHARED
      ${PROJECT_SOURCE_DIR}/../shared
      CACHE PATH "Real maps for the tests, which report a skip where it is absent")
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(peers)
  add_subdirectory(bench)
  add_subdirectory(tests)
endif()
