if(NOT TARGET carom_cli)
  return()
endif()
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

set(parts pair steps pairs search formats errors)
# The examples in the docs are written for bash.
if(UNIX)
  list(APPEND parts docs)
endif()
foreach(part IN LISTS parts)
  add_test(NAME cli.${part}
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${part}.py)
  set_tests_properties(cli.${part} PROPERTIES ENVIRONMENT "CAROM=$<TARGET_FILE:carom_cli>")
endforeach()
