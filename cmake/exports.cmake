# Writes exports.map, which lets the shared library show only what the public headers declare.

file(GLOB headers ${PROJECT_SOURCE_DIR}/include/rhomb/*.hpp)
set_property(
  DIRECTORY
  APPEND
  PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(names "")
foreach(header IN LISTS headers)
  file(READ ${header} text)
  string(REGEX MATCH "\nnamespace (rhomb[a-z_:]*)" opening "${text}")
  set(space ${CMAKE_MATCH_1})
  # Only what is declared at the level of the namespace begins in the first column.
  string(REGEX MATCHALL "\n(class|struct) [A-Za-z0-9]+[^;\n]*{" classes "${text}")
  list(TRANSFORM classes REPLACE "\n[a-z]+ ([A-Za-z0-9]+).*" "${space}::\\1::*")
  string(REGEX MATCHALL "\n[A-Za-z][^(;\n]* [a-z0-9_]+\\(" functions "${text}")
  list(TRANSFORM functions REPLACE ".* ([a-z0-9_]+)\\(" "${space}::\\1[!a-z0-9_]*")
  list(APPEND names ${classes} ${functions})
endforeach()
list(APPEND names "typeinfo*rhomb::Error" "vtable*rhomb::Error")
list(JOIN names ";\n" names)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/exports.map
     CONTENT "{ global: extern \"C++\" {\n${names};\n}; local: *; };\n")
