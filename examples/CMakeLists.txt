foreach(name IN ITEMS build_world cameras coin_game draw_sprites edit_island particles scroll_map
                      walk_rooms)
  add_executable(${name} ${name}.cpp)
  rhomb_compile_options(${name})
  target_link_libraries(${name} PRIVATE rhomb::rhomb)
endforeach()

add_dependencies(cameras rhomb_island)

add_test(NAME Examples.DrawSprites COMMAND draw_sprites)
add_test(NAME Examples.BuildWorld COMMAND build_world)
set_tests_properties(Examples.BuildWorld PROPERTIES PASS_REGULAR_EXPRESSION "That is the bridge")
add_test(NAME Examples.Cameras COMMAND cameras ${RHOMB_ISLAND}
                                       ${CMAKE_CURRENT_SOURCE_DIR}/hero.json)
add_test(NAME Examples.Particles COMMAND particles)
add_test(NAME Examples.EditIsland COMMAND edit_island)
set_tests_properties(Examples.EditIsland PROPERTIES PASS_REGULAR_EXPRESSION "ends 2 cells up")
add_test(NAME Examples.WalkRooms COMMAND walk_rooms)
set_tests_properties(Examples.WalkRooms PROPERTIES PASS_REGULAR_EXPRESSION "3 rooms are in sight")
