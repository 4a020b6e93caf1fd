# A user's project. It takes Carom from CAROM_SOURCE if that is set, and else as installed.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(CAROM_SOURCE)
  add_subdirectory(${CAROM_SOURCE} carom)
  if(TARGET carom_cli OR TARGET carom_oracle)
    message(FATAL_ERROR "add_subdirectory should bring the library alone")
  endif()
else()
  find_package(carom 0.1 REQUIRED)
endif()

add_executable(consumer answers.cpp)
target_link_libraries(consumer PRIVATE carom::carom)
