# Writes a C++ file that holds the files of a folder, and defines a function that lists them as
# core/embedded.hpp has it. With BARE, Lua loses its indents and comments, but keeps its lines.
#
# cmake -D FOLDER=<a folder> -D PATTERN=<of names> -D FUNCTION=<with its namespace>
#       -D OUTPUT=<a .cpp file> -P embed.cmake
cmake_minimum_required(VERSION 3.25)

file(GLOB_RECURSE files RELATIVE ${FOLDER} ${FOLDER}/${PATTERN})
foreach(file IN LISTS files)
  string(MAKE_C_IDENTIFIER ${file} name)
  file(READ ${FOLDER}/${file} bytes HEX)
  if(BARE AND file MATCHES "\\.lua$")
    file(READ ${FOLDER}/${file} text)
    string(REGEX REPLACE "\n *(--[^[\n][^\n]*)?" "\n" text "${text}")
    string(HEX "${text}" bytes)
  endif()
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes ${bytes})
  string(APPEND arrays "  static constexpr char ${name}[] = \"${bytes}\";\n")
  string(APPEND entries "      {\"${file}\", {${name}, sizeof ${name} - 1}},\n")
endforeach()
string(REGEX MATCH "(.*)::(.*)" parts ${FUNCTION})
file(WRITE ${OUTPUT}
     "#include \"core/embedded.hpp\"\n\nnamespace ${CMAKE_MATCH_1} {\n"
     "std::span<const EmbeddedFile> ${CMAKE_MATCH_2}() {\n"
     "${arrays}  static constexpr EmbeddedFile all[] = {\n${entries}  };\n  return all;\n}\n}\n")
