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
  # The first program precompiles the headers for them all.
  if(CAROM_PRECOMPILE AND name STREQUAL "carom_support_tests")
    target_precompile_headers(${name} PRIVATE <gtest/gtest.h> <algorithm> <array> <bit> <cmath>
      <functional> <numeric> <optional> <random> <span> <thread>)
  elseif(CAROM_PRECOMPILE)
    target_precompile_headers(${name} REUSE_FROM carom_support_tests)
  endif()
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST)
endfunction()

carom_add_test(carom_support_tests support/x86_features_test.cpp)

foreach(part oracle scenes exact pair curved search separate index tracks crowd world memory
    determinism platforms cli c fuzz docs package)
  add_subdirectory(${part})
endforeach()
