# A user's project that knows no C++. Its program is the tests of the C API.
cmake_minimum_required(VERSION 3.25)
project(c_consumer C)

find_package(carom 0.1 REQUIRED)
add_executable(consumer ${SOURCES})
target_link_libraries(consumer PRIVATE carom::carom)
