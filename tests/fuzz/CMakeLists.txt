# A libFuzzer target for each reader. In any other build they are only there to be linted.

add_library(fuzz_harness OBJECT harness.cpp)
rhomb_compile_options(fuzz_harness)
target_link_libraries(fuzz_harness PUBLIC doom_peer rhomb_cli nlohmann_json::nlohmann_json)

set(readers aseprite aseprite_file bmfont gltf images moving_ai projects replays saves tiled voxels
            wad zips)
if(NOT CMAKE_CXX_FLAGS MATCHES "fuzzer")
  list(TRANSFORM readers APPEND .cpp)
  add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL ${readers})
  rhomb_compile_options(fuzz_targets)
  target_link_libraries(fuzz_targets PRIVATE fuzz_harness)
  set_target_properties(fuzz_targets PROPERTIES UNITY_BUILD OFF)
  set_target_properties(fuzz_harness PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

add_custom_target(fuzzers COMMENT "The fuzzers are built")
foreach(reader IN LISTS readers)
  add_executable(fuzz_${reader} ${reader}.cpp)
  rhomb_compile_options(fuzz_${reader})
  target_link_libraries(fuzz_${reader} PRIVATE fuzz_harness)
  target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${reader})
endforeach()
