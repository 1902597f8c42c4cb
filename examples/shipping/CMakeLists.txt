# A game in C++ that ships. The environment variable RHOMB names the folder of Rhomb's source.
cmake_minimum_required(VERSION 3.25)
project(coins LANGUAGES CXX)

add_subdirectory($ENV{RHOMB} rhomb EXCLUDE_FROM_ALL)
rhomb_add_game(coins ../coin_game.cpp)
