# What the toolchains share: it installs the tools for RHOMB_TARGET, and finds their folder.

set(RHOMB_SMALL -Os) # For code whose speed matters little.

cmake_path(SET scripts NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../scripts)
execute_process(
  COMMAND ${scripts}/install-tools ${RHOMB_TARGET}
  OUTPUT_VARIABLE RHOMB_TOOLS
  OUTPUT_STRIP_TRAILING_WHITESPACE
  RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "The tools to build for ${RHOMB_TARGET} are missing; see above.")
endif()
