find_package(GTest REQUIRED)
include(GoogleTest)

add_executable(versus_tests race_test.cpp ray_caster_test.cpp)
rhomb_compile_options(versus_tests)
target_compile_definitions(versus_tests PRIVATE RHOMB_ISLAND="${RHOMB_ISLAND}")
target_link_libraries(versus_tests PRIVATE referee GTest::gmock_main nlohmann_json::nlohmann_json)
if(osmesa_FOUND)
  target_sources(versus_tests PRIVATE llvmpipe_test.cpp)
  target_compile_definitions(versus_tests PRIVATE RHOMB_MODELS="${RHOMB_SHARED}/data/models")
  target_link_libraries(versus_tests PRIVATE llvmpipe_peer)
endif()
add_dependencies(versus_tests rhomb_island)
# This compiles much sooner, though g++ 12 then sees faults in std::string that are not there.
target_compile_options(versus_tests PRIVATE -O1 -Wno-array-bounds -Wno-stringop-overflow)
gtest_discover_tests(versus_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

add_test(NAME Benchmark.DrawsWhatThePeersAndTheRayCasterDraw
         COMMAND versus --seconds 0 --own-figures scroll hills swing-hills)
