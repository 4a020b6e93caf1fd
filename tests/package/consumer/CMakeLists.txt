# A user's project. It takes Carom from CAROM_SOURCE if that is set, and else as installed.
# WITHOUT_CAROM shows what the project is like by itself.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(CAROM_SOURCE)
  set(asked_for_program ${CAROM_BUILD_CLI})
  add_subdirectory(${CAROM_SOURCE} carom)
  if((TARGET carom_cli AND NOT asked_for_program) OR TARGET carom_oracle)
    message(FATAL_ERROR "add_subdirectory should bring the library alone")
  endif()
elseif(NOT WITHOUT_CAROM)
  find_package(carom 0.1 REQUIRED)
endif()
option(BUILD_TESTING "The project's own, declared after Carom has had its turn" ON)

add_executable(consumer answers.cpp)
target_link_libraries(consumer PRIVATE $<TARGET_NAME_IF_EXISTS:carom::carom>)
