carom_require(CLI11)
find_package(SDL2 2.0.18 CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ENet REQUIRED IMPORTED_TARGET libenet)

# The rules and the protocol, which need neither SDL nor ENet. carom_configure turns contraction
# off, without which the rules would give other bits on machines that fuse a * b + c.
add_library(shooter_core STATIC
  net/lobby.cpp
  net/match.cpp
  net/packet.cpp
  net/timeline.cpp
  rules/bot.cpp
  rules/doors.cpp
  rules/flow_field.cpp
  rules/game.cpp
  rules/horde.cpp
  rules/level.cpp
  rules/rules.cpp)
carom_configure(shooter_core)
target_include_directories(shooter_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(shooter_core PUBLIC carom::carom)

add_executable(shooter
  headless.cpp
  main.cpp
  net/session.cpp
  net/socket.cpp
  view/canvas.cpp
  view/draw.cpp
  view/scenery.cpp
  view/window.cpp)
carom_configure(shooter)
target_link_libraries(shooter PRIVATE
  shooter_core CLI11::CLI11 PkgConfig::ENet SDL2::SDL2 Threads::Threads)
set_target_properties(shooter PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Optimising the parser of options, or the assertions, would take longer than it saves.
set(unoptimised $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS ${unoptimised})

if(BUILD_TESTING)
  carom_require(GTest)
  set(test_sources
    tests/door_test.cpp
    tests/horde_test.cpp
    tests/packet_test.cpp
    tests/protocol_test.cpp
    tests/rules_test.cpp)
  add_executable(shooter_tests ${test_sources} tests/schoolbook.cpp)
  carom_configure(shooter_tests)
  set_source_files_properties(${test_sources} PROPERTIES COMPILE_OPTIONS ${unoptimised})
  target_link_libraries(shooter_tests PRIVATE shooter_core GTest::gtest_main)
endif()
