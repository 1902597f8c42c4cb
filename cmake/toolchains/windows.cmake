# Builds for Windows, with clang and MinGW's libraries. MinGW's own g++ misaligns AVX spills.

set(RHOMB_TARGET windows)
include(${CMAKE_CURRENT_LIST_DIR}/tools.cmake)

set(triple x86_64-w64-mingw32)
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER clang-16)
set(CMAKE_CXX_COMPILER clang++-16)
set(CMAKE_RC_COMPILER ${triple}-windres)
set(CMAKE_C_COMPILER_TARGET ${triple})
set(CMAKE_CXX_COMPILER_TARGET ${triple})
set(CMAKE_FIND_ROOT_PATH /usr/${triple})
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)

execute_process(COMMAND ${triple}-g++-posix -print-libgcc-file-name OUTPUT_VARIABLE gcc)
cmake_path(GET gcc PARENT_PATH gcc)

# This release of libstdc++ writes a path as UTF-8, but reads one by the C locale. Later ones read
# UTF-8, and so does this copy of its header.
set(mended ${RHOMB_TOOLS}/mingw)
file(READ ${gcc}/include/c++/bits/fs_path.h header)
string(REPLACE "std::codecvt<wchar_t, char, std::mbstate_t>" "std::codecvt_utf8_utf16<wchar_t>"
               header "${header}")
# cmake-lint: disable=E1126
file(CONFIGURE OUTPUT ${mended}/bits/fs_path.h CONTENT "@header@" @ONLY)

set(CMAKE_C_FLAGS_INIT "-ffunction-sections -fdata-sections")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -nostdinc++ -femulated-tls")
foreach(folder IN ITEMS ${mended} ${gcc}/include/c++ ${gcc}/include/c++/${triple})
  string(APPEND CMAKE_CXX_FLAGS_INIT " -isystem \"${folder}\"")
endforeach()
set(CMAKE_EXE_LINKER_FLAGS_INIT "-fuse-ld=lld-16 -static -pthread -L${gcc} -Qunused-arguments \
-Wl,--gc-sections,--stack,8388608")
