# Builds for a web page, with Emscripten.

set(RHOMB_TARGET web)
include(${CMAKE_CURRENT_LIST_DIR}/tools.cmake)
file(GLOB RHOMB_EMSCRIPTEN ${RHOMB_TOOLS}/emscripten/lib/emscripten-*)
include(${RHOMB_EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake)

# The same objects are linked twice, with threads and without. So only the compiler gets -pthread.
set(CMAKE_C_FLAGS_INIT "-fwasm-exceptions -msimd128")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
add_compile_options(-pthread -flto)

# A page is downloaded each time. So all is compiled for size, but for the loops over pixels.
set(RHOMB_SMALL -Oz)
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG" CACHE STRING "")
