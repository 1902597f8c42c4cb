foreach(name IN ITEMS build_world draw_sprites scroll_map)
  add_executable(${name} ${name}.cpp)
  rhomb_compile_options(${name})
  target_link_libraries(${name} PRIVATE rhomb::rhomb)
endforeach()

add_test(NAME Examples.DrawSprites COMMAND draw_sprites)
add_test(NAME Examples.BuildWorld COMMAND build_world)
set_tests_properties(Examples.BuildWorld PROPERTIES PASS_REGULAR_EXPRESSION "That is the bridge")
