# How a game's program is linked, for this machine or as a player that `rhomb export` packs.

# Makes the program NAME of some sources, with Rhomb. Under one of the toolchains it is a player, in
# the folder `player` of the build. LINKS are further libraries.
function(rhomb_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 game "" "" "LINKS")
  add_library(${name}_objects OBJECT ${game_UNPARSED_ARGUMENTS})
  target_link_libraries(${name}_objects PUBLIC rhomb::rhomb ${game_LINKS})
  # A fused multiply and add would make the game play differently on some machines.
  target_compile_options(${name}_objects PRIVATE -ffp-contract=off)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE ${name}_objects)
  if(NOT RHOMB_TARGET)
    return()
  endif()

  set(folder ${CMAKE_BINARY_DIR}/player)
  configure_file(${rhomb_BINARY_DIR}/licences.txt ${folder}/licences.txt COPYONLY)
  set_target_properties(${name} PROPERTIES OUTPUT_NAME player RUNTIME_OUTPUT_DIRECTORY ${folder})
  if(RHOMB_TARGET STREQUAL web)
    rhomb_link_for_page(${name} ${folder})
  else()
    target_link_options(${name} PRIVATE -s)
  endif()
  if(WIN32)
    set_target_properties(${name} PROPERTIES WIN32_EXECUTABLE ON)
    target_link_options(${name} PRIVATE -Wl,--undefined=rhomb_without_console)
  endif()
endfunction()

# Makes NAME, and NAME_threads for a page that is isolated; and puts the page's own files by them.
function(rhomb_link_for_page name folder)
  set(web ${rhomb_SOURCE_DIR}/src/platform/web)
  add_executable(${name}_threads)
  target_link_libraries(${name}_threads PRIVATE ${name}_objects)
  # A thread cannot start while the game's own is busy, so they are started ahead.
  target_link_options(${name}_threads PRIVATE -pthread -Wno-pthreads-mem-growth
                      -sPTHREAD_POOL_SIZE=Module.threads -sPTHREAD_POOL_SIZE_STRICT=2
                      -sDEFAULT_PTHREAD_STACK_SIZE=1MB)
  add_custom_target(${name}_page ALL COMMENT "The player is in ${folder}")
  add_dependencies(${name}_page ${name} ${name}_threads)
  set_target_properties(${name} PROPERTIES OUTPUT_NAME engine)
  set_target_properties(${name}_threads PROPERTIES OUTPUT_NAME engine-threads
                                                   RUNTIME_OUTPUT_DIRECTORY ${folder})
  set(features bulk-memory exception-handling multivalue mutable-globals nontrapping-float-to-int
               reference-types sign-ext simd threads)
  list(TRANSFORM features PREPEND --enable-)
  foreach(target IN ITEMS ${name} ${name}_threads)
    target_link_options(
      ${target} PRIVATE -O1 -sASSERTIONS=0 -Wl,--compress-relocations,--strip-all
      --js-library=${web}/imports.js -sENVIRONMENT=worker -sMODULARIZE
      -sEXPORT_NAME=makeEngine -sINVOKE_RUN=0 -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB
      -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=4MB -sDYNAMIC_EXECUTION=0 -sFORCE_FILESYSTEM
      -sEXPORTED_RUNTIME_METHODS=callMain,ENV,FS,HEAPF32)
    set_property(TARGET ${target} PROPERTY LINK_DEPENDS ${web}/imports.js)
    # Emscripten would do this at -O2, but with flags that conda-forge's Binaryen does not know.
    set(file ${folder}/$<TARGET_FILE_BASE_NAME:${target}>)
    add_custom_command(
      TARGET ${target}
      POST_BUILD
      COMMAND ${RHOMB_TOOLS}/emscripten/bin/wasm-opt -Oz --low-memory-unused --zero-filled-memory
              ${features} ${file}.wasm -o ${file}.wasm
      COMMAND ${RHOMB_TOOLS}/emscripten/bin/node ${RHOMB_EMSCRIPTEN}/tools/acorn-optimizer.mjs
              ${file}.js --minify-whitespace -o ${file}.js
      COMMENT "Making ${target} smaller")
  endforeach()
  file(GLOB files CONFIGURE_DEPENDS ${web}/page/*)
  foreach(file IN LISTS files)
    configure_file(${file} ${folder} COPYONLY)
  endforeach()
endfunction()
