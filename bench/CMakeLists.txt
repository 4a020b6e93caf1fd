carom_require(fmt)
if(NOT TARGET carom_scenes)
  add_subdirectory(${PROJECT_SOURCE_DIR}/tests/scenes scenes)
endif()

find_package(box2d 2.4 CONFIG REQUIRED)
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
# Box intersection is all headers. CGAL's package would add -frounding-math, which only slows it.
find_path(CGAL_INCLUDE_DIR CGAL/box_intersection_d.h REQUIRED)

add_library(carom_peers STATIC
  peers/box2d.cpp peers/box2d_arena.cpp peers/cgal.cpp peers/chipmunk.cpp peers/chipmunk_arena.cpp
  peers/box2d_stepper.cpp peers/chipmunk_stepper.cpp peers/grid.cpp)
carom_configure(carom_peers)
target_compile_options(carom_peers PRIVATE -O3 -march=native -ffp-contract=fast)
target_include_directories(carom_peers PUBLIC
  ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
target_include_directories(carom_peers SYSTEM PRIVATE ${CHIPMUNK_INCLUDE_DIR} ${CGAL_INCLUDE_DIR})
target_link_libraries(carom_peers PRIVATE box2d::box2d ${CHIPMUNK_LIBRARY} fmt::fmt)

add_library(carom_harness STATIC
  harness/machine.cpp harness/main.cpp harness/table.cpp harness/timing.cpp)
carom_configure(carom_harness)
target_include_directories(carom_harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(carom_harness PUBLIC carom_scenes fmt::fmt PRIVATE carom_highway)
target_include_directories(carom_harness PRIVATE ${PROJECT_SOURCE_DIR}/src)

# Each file in sections/ is a program: see harness/section.hpp.
file(GLOB sections CONFIGURE_DEPENDS sections/*.cpp)
foreach(source IN LISTS sections)
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  carom_configure(bench_${name})
  target_link_libraries(bench_${name} PRIVATE carom_harness)
endforeach()

target_sources(bench_search PRIVATE comparison/workload.cpp comparison/comparison.cpp)
# The peers come last, so that Carom never gets their -march=native copy of an inline function.
target_link_libraries(bench_search PRIVATE carom::carom carom_peers)
add_library(carom_arena OBJECT arena/arena.cpp)
carom_configure(carom_arena)
target_link_libraries(carom_arena PRIVATE carom_harness)
foreach(program bench_queries bench_queries_tick)
  target_link_libraries(${program} PRIVATE carom_arena carom::carom carom_peers)
endforeach()
target_link_libraries(bench_world_engines PRIVATE carom::carom carom_peers)
target_link_libraries(bench_pairs PRIVATE box2d::box2d)
target_sources(bench_scaling_memory PRIVATE ${PROJECT_SOURCE_DIR}/tests/support/allocations.cpp)
target_link_libraries(bench_reading PRIVATE carom_commands)
target_compile_definitions(bench_reading PRIVATE CAROM_PROGRAM="$<TARGET_FILE:carom_cli>")
add_dependencies(bench_reading carom_cli)
