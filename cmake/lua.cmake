# Makes the target rhomb_lua: the system's Lua, with maths that give the same bits on every machine.
#
# The C library's sine, power and so on differ in their last bit between versions and processors,
# which is enough to end a replay. `x ^ y` cannot be replaced from within Lua, so a copy of the
# archive has its calls renamed to SLEEF's, which promise the same results everywhere. Strings are
# compared by their bytes, whatever the locale.

pkg_check_modules(sleef REQUIRED QUIET IMPORTED_TARGET sleef)
pkg_check_modules(lua REQUIRED QUIET lua5.4-c++)
find_library(RHOMB_LUA_ARCHIVE liblua5.4-c++.a REQUIRED HINTS ${lua_LIBDIR})

set(renames --redefine-sym strcoll=strcmp)
foreach(name IN ITEMS acos asin atan2 cos exp log log10 log2 pow sin tan)
  list(APPEND renames --redefine-sym ${name}=Sleef_cinz_${name}d1_u10purec)
endforeach()
set(archive ${PROJECT_BINARY_DIR}/librhomb_lua.a)
execute_process(COMMAND ${CMAKE_OBJCOPY} --enable-deterministic-archives ${renames}
                        ${RHOMB_LUA_ARCHIVE} ${archive}.new COMMAND_ERROR_IS_FATAL ANY)
configure_file(${archive}.new ${archive} COPYONLY) # This touches it only if it differs.

add_library(rhomb_lua STATIC IMPORTED GLOBAL)
set_target_properties(rhomb_lua PROPERTIES IMPORTED_LOCATION ${archive})
target_include_directories(rhomb_lua INTERFACE ${lua_INCLUDE_DIRS})
target_link_libraries(rhomb_lua INTERFACE PkgConfig::sleef ${CMAKE_DL_LIBS})
