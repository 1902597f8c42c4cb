foreach(name IN ITEMS build_world cameras draw_sprites scroll_map)
  add_executable(${name} ${name}.cpp)
  rhomb_compile_options(${name})
  target_link_libraries(${name} PRIVATE rhomb::rhomb)
endforeach()

add_test(NAME Examples.DrawSprites COMMAND draw_sprites)
add_test(NAME Examples.BuildWorld COMMAND build_world)
set_tests_properties(Examples.BuildWorld PROPERTIES PASS_REGULAR_EXPRESSION "That is the bridge")
add_test(NAME Examples.Cameras COMMAND cameras ${RHOMB_ISLAND}
                                       ${CMAKE_CURRENT_SOURCE_DIR}/hero.json)
