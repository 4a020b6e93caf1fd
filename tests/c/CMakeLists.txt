# These are plain programs, since GoogleTest serves neither C nor a build without exceptions.
function(carom_add_c_test target name)
  cmake_parse_arguments(PARSE_ARGV 2 test "" "" ARGUMENTS)
  add_executable(${target} ${test_UNPARSED_ARGUMENTS})
  carom_configure(${target})
  target_link_libraries(${target} PRIVATE carom::carom)
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
  add_test(NAME C.${name} COMMAND ${target} ${test_ARGUMENTS})
endfunction()

carom_add_c_test(carom_c_tests EveryCallWorksFromC99
  crowd_test.c curved_test.c defaults_test.c index_test.c main.c pair_test.c periodic_test.c
  search_test.c separate_test.c solids_test.c tracks_test.c world_forces_test.c world_test.c)
set_target_properties(carom_c_tests PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)

carom_add_c_test(carom_c_exception_tests NoExceptionEscapes exceptions_test.cpp)

set(cases ${CMAKE_CURRENT_BINARY_DIR}/cases.jsonl)
add_test(NAME Determinism.TheCasesAreWritten COMMAND carom_corpus --write-cases ${cases})
set_tests_properties(Determinism.TheCasesAreWritten PROPERTIES FIXTURES_SETUP cases)
carom_add_c_test(carom_c_replay EveryCaseGivesTheBitsOfCpp replay_test.cpp ARGUMENTS ${cases})
set_tests_properties(C.EveryCaseGivesTheBitsOfCpp PROPERTIES FIXTURES_REQUIRED cases)

if(NOT MSVC)
  carom_add_c_test(carom_c_engine_tests AgreesWithCppInABuildWithoutExceptions
    no_exceptions_test.cpp)
  target_link_libraries(carom_c_engine_tests PRIVATE Threads::Threads)
  # A source's options come after its target's.
  set_source_files_properties(no_exceptions_test.cpp replay_test.cpp
    PROPERTIES COMPILE_OPTIONS -fno-exceptions)
endif()
