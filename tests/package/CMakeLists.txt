if(NOT CAROM_INSTALL OR NOT UNIX)
  return()
endif()
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

add_executable(carom_print_pairs print_pairs.cpp)
carom_configure(carom_print_pairs)
target_include_directories(carom_print_pairs PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(carom_print_pairs PRIVATE carom_families)

# The test builds the consumer itself. This target gives clang-tidy its compile command.
add_executable(carom_consumer EXCLUDE_FROM_ALL consumer/answers.cpp)
target_link_libraries(carom_consumer PRIVATE carom::carom)

# Where the tests find the headers that they offer as fetched.
set(includes $<JOIN:$<TARGET_PROPERTY:carom,INCLUDE_DIRECTORIES>,:>
  ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
list(JOIN includes : includes)

add_test(NAME guest COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_guest.py)
add_test(NAME package COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_package.py)
set(environment BUILD=${PROJECT_BINARY_DIR} CMAKE=${CMAKE_COMMAND} CXX=${CMAKE_CXX_COMPILER}
  LIBDIR=${CMAKE_INSTALL_LIBDIR} PAIRS=$<TARGET_FILE:carom_print_pairs>
  CC=${CMAKE_C_COMPILER} STATIC=$<TARGET_FILE:carom> FORMAT=${CMAKE_EXECUTABLE_FORMAT}
  MAJOR=${PROJECT_VERSION_MAJOR} WITH_CLI=$<BOOL:${CAROM_BUILD_CLI}> INCLUDES=${includes})
set_tests_properties(guest package PROPERTIES LABELS package COST 100 ENVIRONMENT "${environment}")
