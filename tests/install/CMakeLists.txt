# A user's project. It finds an installed Rhomb, or with RHOMB_URL builds one of its own.
cmake_minimum_required(VERSION 3.25)
project(walk LANGUAGES CXX)

if(RHOMB_URL)
  include(FetchContent)
  FetchContent_Declare(
    rhomb
    GIT_REPOSITORY ${RHOMB_URL}
    GIT_TAG ${RHOMB_TAG})
  FetchContent_MakeAvailable(rhomb)
else()
  find_package(rhomb 0.1 REQUIRED)
endif()

add_executable(walk walk_rooms.cpp)
target_link_libraries(walk PRIVATE rhomb::rhomb)
