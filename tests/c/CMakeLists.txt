# These are plain programs, since GoogleTest serves neither C nor a build without exceptions.
function(carom_add_c_test target name)
  add_executable(${target} ${ARGN})
  carom_configure(${target})
  target_link_libraries(${target} PRIVATE carom::carom)
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
  add_test(NAME C.${name} COMMAND ${target})
endfunction()

carom_add_c_test(carom_c_tests EveryCallWorksFromC99
  index_test.c main.c pair_test.c search_test.c world_test.c)
set_target_properties(carom_c_tests PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)

carom_add_c_test(carom_c_exception_tests NoExceptionEscapes exceptions_test.cpp)

if(NOT MSVC)
  carom_add_c_test(carom_c_engine_tests AgreesWithCppInABuildWithoutExceptions
    no_exceptions_test.cpp)
  target_link_libraries(carom_c_engine_tests PRIVATE carom_families Threads::Threads)
  # A source's options come after its target's.
  set_source_files_properties(no_exceptions_test.cpp PROPERTIES COMPILE_OPTIONS -fno-exceptions)
endif()
