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

# What all the tests share.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/(fuzz|pilot)/|_test\\.cpp$")
add_library(test_support STATIC ${sources})
rhomb_compile_options(test_support)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(
  test_support
  PUBLIC RHOMB_PROGRAM="${program}" RHOMB_SHARED="${RHOMB_SHARED}"
         RHOMB_EXAMPLES="${PROJECT_SOURCE_DIR}/examples"
         RHOMB_STORED="${CMAKE_CURRENT_SOURCE_DIR}/stored")
target_link_libraries(
  test_support
  PUBLIC doom_peer rhomb_platform rhomb_script rhomb_lua GTest::gmock_main fmt::fmt
         nlohmann_json::nlohmann_json PkgConfig::libxxhash PkgConfig::pixman PkgConfig::sdl2
         PkgConfig::spng PkgConfig::zlib)
# This compiles much sooner, though g++ 12 then sees faults in std::string that are not there.
target_compile_options(test_support PUBLIC $<$<CONFIG:Release>:-O1> -Wno-array-bounds
                                           -Wno-stringop-overflow)
# A library and a program can share precompiled headers only if both have the same flags.
set_target_properties(test_support PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_precompile_headers(test_support PRIVATE <filesystem> <fmt/format.h> <gmock/gmock.h>)

# Each folder of tests is a program, FOLDER_tests, and its tests have the folder's name as a label.
file(GLOB groups CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM groups REPLACE "/.*" "")
list(REMOVE_DUPLICATES groups)
foreach(group IN LISTS groups)
  file(GLOB sources ${group}/*_test.cpp)
  add_executable(${group}_tests ${sources})
  rhomb_compile_options(${group}_tests)
  target_link_libraries(${group}_tests PRIVATE test_support)
  set_target_properties(${group}_tests PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  target_precompile_headers(${group}_tests REUSE_FROM test_support)
  add_dependencies(${group}_tests rhomb rhomb_island)
  gtest_discover_tests(${group}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                       PROPERTIES LABELS ${group})
endforeach()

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
add_test(NAME Window.WalksAndTypesUnderThreeLayouts
         COMMAND xvfb-run -a -s "-noreset -screen 0 1280x800x24"
                 ${CMAKE_CURRENT_SOURCE_DIR}/layouts.sh $<TARGET_FILE:rhomb>)
