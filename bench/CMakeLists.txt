carom_require(fmt)
if(NOT TARGET carom_scenes)
  add_subdirectory(${PROJECT_SOURCE_DIR}/tests/scenes scenes)
endif()

# `scripts/bench --quick` only checks answers, so it optimises little, which builds far sooner.
option(CAROM_BENCH_QUICK "Build the benchmarks for their answers, and not for their times" OFF)
if(CAROM_BENCH_QUICK)
  add_compile_options(-O0)
  set(peer_optimisation -O1)
else()
  set(peer_optimisation -O3)
endif()

find_package(box2d 2.4 CONFIG REQUIRED)
find_package(GSL REQUIRED)
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
# Box intersection is all headers. CGAL's package would add -frounding-math, which only slows it.
find_path(CGAL_INCLUDE_DIR CGAL/box_intersection_d.h REQUIRED)

add_library(carom_peers STATIC
  peers/box2d.cpp peers/box2d_arena.cpp peers/cgal.cpp peers/chipmunk.cpp peers/chipmunk_arena.cpp
  peers/box2d_stepper.cpp peers/chipmunk_stepper.cpp peers/box2d_pusher.cpp
  peers/chipmunk_pusher.cpp peers/grid.cpp)
carom_configure(carom_peers)
target_compile_options(carom_peers PRIVATE ${peer_optimisation} -march=native -ffp-contract=fast)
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
if(CAROM_BENCH_QUICK)
  target_precompile_headers(carom_harness PRIVATE
    <algorithm> <cmath> <functional> <memory> <string> <vector> <carom/carom.hpp> <fmt/format.h>)
endif()

# Each file in sections/ is a program: see harness/section.hpp.
file(GLOB sections CONFIGURE_DEPENDS sections/*.cpp)
foreach(source IN LISTS sections)
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  carom_configure(bench_${name})
  target_link_libraries(bench_${name} PRIVATE carom_harness)
  if(CAROM_BENCH_QUICK)
    target_precompile_headers(bench_${name} REUSE_FROM carom_harness)
  endif()
endforeach()

target_sources(bench_search PRIVATE comparison/workload.cpp comparison/comparison.cpp)
# The peers come last, so that Carom never gets their -march=native copy of an inline function.
target_link_libraries(bench_search PRIVATE carom::carom carom_peers)
add_library(carom_arena OBJECT arena/arena.cpp)
carom_configure(carom_arena)
target_link_libraries(carom_arena PRIVATE carom_harness)
target_link_libraries(bench_edits PRIVATE carom_arena)
foreach(program bench_queries bench_queries_tick)
  target_link_libraries(${program} PRIVATE carom_arena carom::carom carom_peers)
endforeach()
target_link_libraries(bench_world_engines PRIVATE carom::carom carom_peers)
target_link_libraries(bench_forces PRIVATE carom::carom carom_peers)
target_link_libraries(bench_horde PRIVATE carom::carom carom_peers)
target_link_libraries(bench_curved PRIVATE GSL::gsl)
target_link_libraries(bench_pairs PRIVATE box2d::box2d)
target_sources(bench_scaling_memory PRIVATE ${PROJECT_SOURCE_DIR}/tests/support/allocations.cpp)
target_link_libraries(bench_reading PRIVATE carom_commands)
target_compile_definitions(bench_reading PRIVATE CAROM_PROGRAM="$<TARGET_FILE:carom_cli>")
add_dependencies(bench_reading carom_cli)

find_program(CAROM_CARGO cargo)
if(CAROM_CARGO)
  set(crate ${CMAKE_CURRENT_SOURCE_DIR}/peers/broccoli)
  set(profile $<IF:$<BOOL:${CAROM_BENCH_QUICK}>,dev,release>)
  set(archive ${CMAKE_CURRENT_BINARY_DIR}/libbroccoli_peer.a)
  set(cargo_output ${CMAKE_CURRENT_BINARY_DIR}/cargo)
  add_custom_command(OUTPUT ${archive}
    COMMAND ${CMAKE_COMMAND} -E env RUSTFLAGS=-Ctarget-cpu=native ${CAROM_CARGO} build --quiet
      --locked --profile ${profile} --manifest-path ${crate}/Cargo.toml --target-dir ${cargo_output}
    COMMAND ${CMAKE_COMMAND} -E copy
      ${cargo_output}/$<IF:$<BOOL:${CAROM_BENCH_QUICK}>,debug,release>/libbroccoli_peer.a ${archive}
    DEPENDS ${crate}/Cargo.toml ${crate}/Cargo.lock ${crate}/src/lib.rs
    VERBATIM)
  target_sources(bench_broccoli PRIVATE ${archive})
  target_link_libraries(bench_broccoli PRIVATE ${archive} ${CMAKE_DL_LIBS})
else()
  message(STATUS "There is no cargo, so bench_broccoli cannot be built")
  set_target_properties(bench_broccoli PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
