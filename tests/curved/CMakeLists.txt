carom_add_test(carom_curved_tests
  batch_test.cpp
  cases_test.cpp
  errors_test.cpp
  hard_cases_test.cpp
  helpers_test.cpp
  search_test.cpp)
target_link_libraries(carom_curved_tests PRIVATE carom_oracle)
target_compile_definitions(carom_curved_tests PRIVATE
  CAROM_CURVED_CSV="${CMAKE_CURRENT_SOURCE_DIR}/curved.csv")
