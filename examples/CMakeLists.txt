foreach(name IN ITEMS draw_sprites scroll_map)
  add_executable(${name} ${name}.cpp)
  rhomb_compile_options(${name})
  target_link_libraries(${name} PRIVATE rhomb::rhomb)
endforeach()

add_test(NAME Examples.DrawSprites COMMAND draw_sprites)
