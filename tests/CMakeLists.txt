enable_language(C)
carom_require(GTest)
include(GoogleTest)

# carom_add_test(NAME sources...) makes a GoogleTest program that may include private headers.
function(carom_add_test name)
  add_executable(${name} ${ARGN})
  carom_configure(${name})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name} PRIVATE carom::carom carom_highway GTest::gtest_main)
  # Optimising the assertions would take longer than it saves.
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O1>)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST)
endfunction()

foreach(part oracle scenes exact pair search index world memory determinism cli c fuzz docs package)
  add_subdirectory(${part})
endforeach()
