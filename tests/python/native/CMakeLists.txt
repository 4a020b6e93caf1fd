# The program that gives the C++ library's own answers, for Python's to be compared with.
cmake_minimum_required(VERSION 3.25)
project(carom_reference LANGUAGES CXX)

set(CMAKE_CXX_EXTENSIONS OFF)
add_subdirectory(../../.. carom EXCLUDE_FROM_ALL)

add_executable(reference reference.cpp ../../oracle/families.cpp)
carom_configure(reference)
target_include_directories(reference PRIVATE ../..)
target_link_libraries(reference PRIVATE carom::carom)
# Optimising it would take longer than it saves.
target_compile_options(reference PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
