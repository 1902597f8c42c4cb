# Writes a C++ file that holds the files of a folder, and defines a function of script/embedded.hpp.
#
# cmake -D FOLDER=<a folder> -D FUNCTION=<its name> -D OUTPUT=<a .cpp file> -P embed.cmake
cmake_minimum_required(VERSION 3.25)

file(GLOB_RECURSE files RELATIVE ${FOLDER} ${FOLDER}/*.lua ${FOLDER}/*.txt)
foreach(file IN LISTS files)
  string(MAKE_C_IDENTIFIER ${file} name)
  file(READ ${FOLDER}/${file} bytes HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes ${bytes})
  string(APPEND arrays "  static constexpr char ${name}[] = {${bytes}};\n")
  string(APPEND entries "      {\"${file}\", {${name}, sizeof ${name}}},\n")
endforeach()
file(WRITE ${OUTPUT}
     "#include \"script/embedded.hpp\"\n\n"
     "std::span<const rhomb::script::EmbeddedFile> rhomb::script::${FUNCTION}() {\n"
     "${arrays}  static constexpr EmbeddedFile all[] = {\n${entries}  };\n  return all;\n}\n")
