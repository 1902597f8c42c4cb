find_package(GTest REQUIRED)
pkg_check_modules(pixman REQUIRED QUIET IMPORTED_TARGET pixman-1)
include(GoogleTest)

set(program $<TARGET_FILE:rhomb>)
if(CMAKE_CROSSCOMPILING_EMULATOR)
  file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/emulated
       CONTENT "#!/bin/sh\nexec ${CMAKE_CROSSCOMPILING_EMULATOR} ${program} \"$@\"\n"
       FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  set(program ${PROJECT_BINARY_DIR}/emulated)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/(fuzz|pilot)/")
add_executable(rhomb_tests ${sources})
rhomb_compile_options(rhomb_tests)
target_include_directories(rhomb_tests PRIVATE .)
target_compile_definitions(
  rhomb_tests
  PRIVATE RHOMB_PROGRAM="${program}" RHOMB_SHARED="${RHOMB_SHARED}"
          RHOMB_EXAMPLES="${PROJECT_SOURCE_DIR}/examples"
          RHOMB_STORED="${CMAKE_CURRENT_SOURCE_DIR}/stored")
target_link_libraries(
  rhomb_tests
  PRIVATE doom_peer rhomb_platform rhomb_script GTest::gmock_main fmt::fmt
          nlohmann_json::nlohmann_json PkgConfig::libxxhash PkgConfig::pixman PkgConfig::sdl2
          PkgConfig::spng PkgConfig::zlib)
add_dependencies(rhomb_tests rhomb rhomb_island)
# This compiles much sooner, though g++ 12 then sees faults in std::string that are not there.
target_compile_options(rhomb_tests PRIVATE -O1 -Wno-array-bounds -Wno-stringop-overflow)
target_precompile_headers(rhomb_tests PRIVATE <filesystem> <fmt/format.h> <gmock/gmock.h>)
gtest_discover_tests(rhomb_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

add_subdirectory(fuzz)

add_executable(pilot pilot/pilot.cpp)
rhomb_compile_options(pilot)
target_link_libraries(pilot PRIVATE rhomb_script rhomb_lua fmt::fmt nlohmann_json::nlohmann_json)
set_target_properties(pilot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)

add_test(NAME Modules.IncludeOnlyWhatTheyDeclare
         COMMAND ${CMAKE_COMMAND} -D SOURCE=${PROJECT_SOURCE_DIR} -D BUILD=${PROJECT_BINARY_DIR} -P
                 ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
add_test(NAME Surface.KeepsAllThatWasReleased
         COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/surface.py $<TARGET_FILE:rhomb>)
add_test(NAME Manual.TheTutorialsStepsWork COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tutorial.sh
                                                   $<TARGET_FILE:rhomb>)
add_test(NAME Window.FollowsKeysAndMouse
         COMMAND xvfb-run -a -s "-noreset -screen 0 1280x800x24"
                 ${CMAKE_CURRENT_SOURCE_DIR}/window.sh
                 $<TARGET_FILE:rhomb>)
add_test(NAME Window.ReloadsAGameAndWaitsForAFix
         COMMAND xvfb-run -a -s "-noreset -screen 0 1280x800x24"
                 ${CMAKE_CURRENT_SOURCE_DIR}/game_window.sh $<TARGET_FILE:rhomb>)
