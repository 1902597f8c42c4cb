# Builds for other people's Linux: all libraries are in the program, but for the C library.

set(RHOMB_TARGET linux)
include(${CMAKE_CURRENT_LIST_DIR}/tools.cmake)

set(CMAKE_C_FLAGS_INIT "-ffunction-sections -fdata-sections")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc -Wl,--gc-sections,--as-needed")
