# Writes the C++ file that holds the built-in Lua modules.
#
# cmake -D FOLDER=<src/script/lua> -D OUTPUT=<a .cpp file> -P embed_lua.cmake
cmake_minimum_required(VERSION 3.25)

file(GLOB_RECURSE files RELATIVE ${FOLDER} ${FOLDER}/*.lua)
foreach(file IN LISTS files)
  string(MAKE_C_IDENTIFIER ${file} name)
  file(READ ${FOLDER}/${file} bytes HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes ${bytes})
  string(APPEND arrays "  static constexpr char ${name}[] = {${bytes}};\n")
  string(APPEND entries "      {\"${file}\", {${name}, sizeof ${name}}},\n")
endforeach()
file(WRITE ${OUTPUT}
     "#include \"script/vm/modules.hpp\"\n\n"
     "std::span<const rhomb::script::BuiltInModule> rhomb::script::built_in_modules() {\n"
     "${arrays}  static constexpr BuiltInModule all[] = {\n${entries}  };\n  return all;\n}\n")
