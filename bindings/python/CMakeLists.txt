# The native part of the Python package. pip starts here, as pyproject.toml tells it to.
cmake_minimum_required(VERSION 3.25)
project(carom_python LANGUAGES CXX)

set(CMAKE_CXX_EXTENSIONS OFF)
set(BUILD_SHARED_LIBS OFF)
add_subdirectory(../.. carom EXCLUDE_FROM_ALL)

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
if(NOT nanobind_ROOT)
  execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
    OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NB_DOMAIN carom NB_SUPPRESS_WARNINGS NOMINSIZE
  native/batches.cpp
  native/crowd.cpp
  native/curved.cpp
  native/fast_path.cpp
  native/index.cpp
  native/index_edits.cpp
  native/module.cpp
  native/near_misses.cpp
  native/pairs.cpp
  native/readers.cpp
  native/reading.cpp
  native/rehearsal.cpp
  native/results.cpp
  native/row_by_row.cpp
  native/searches.cpp
  native/solids.cpp
  native/tracks.cpp
  native/views.cpp
  native/world.cpp
  native/world_advance.cpp
  native/world_discs.cpp
  native/world_queries.cpp)
carom_configure(_core)
target_link_libraries(_core PRIVATE carom::carom)
# Reading nanobind's headers takes longer than compiling any one of these files.
set_target_properties(_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(LINUX)
  target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)
endif()
install(TARGETS _core LIBRARY DESTINATION carom COMPONENT python)

include(Bundle.cmake)
