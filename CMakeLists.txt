cmake_minimum_required(VERSION 3.25)
project(
  rhomb
  VERSION 0.2.0
  DESCRIPTION "A software-rendered engine for 2.5D games"
  LANGUAGES CXX)

include(CMakeDependentOption)
include(GNUInstallDirs)

# A toolchain of cmake/toolchains sets RHOMB_TARGET. Such a build is for someone else's machine.
option(RHOMB_COMMAND "Build the command" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(RHOMB_INSTALL "Build the shared library, and the rules to install"
                       ${PROJECT_IS_TOP_LEVEL} "NOT RHOMB_TARGET" OFF)
option(RHOMB_SDL "Open windows and play sound, with SDL2" ON)
cmake_dependent_option(RHOMB_LUA "Let the command play games" ON RHOMB_COMMAND OFF)
cmake_dependent_option(RHOMB_TESTS "Build the tests, the examples and the benchmark"
                       ${PROJECT_IS_TOP_LEVEL} "RHOMB_SDL;RHOMB_LUA;NOT RHOMB_TARGET" OFF)
option(RHOMB_ALL_SIMD "Compile the kernels for SSE4 and AVX-512 too, beside AVX2 and scalar" ON)
option(RHOMB_WARNINGS_AS_ERRORS "Stop at a compiler warning" OFF)

if(RHOMB_TARGET)
  include(cmake/ports.cmake)
else()
  include(cmake/dependencies.cmake)
endif()
include(cmake/modules.cmake)
include(cmake/players.cmake)

# A generated map, for the tests, the examples and the benchmark.
set(RHOMB_ISLAND ${PROJECT_BINARY_DIR}/share/rhomb/island/island.tmx)

add_subdirectory(src)
if(RHOMB_INSTALL)
  include(cmake/install.cmake)
endif()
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
