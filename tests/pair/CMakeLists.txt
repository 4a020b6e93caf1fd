carom_add_test(carom_pair_tests
  batch_errors_test.cpp
  batch_test.cpp
  cases_test.cpp
  errors_test.cpp
  every_call.cpp
  hard_pairs_test.cpp
  moving_test.cpp
  resting_test.cpp
  targets_test.cpp)
target_link_libraries(carom_pair_tests PRIVATE carom_oracle)
target_compile_definitions(carom_pair_tests PRIVATE
  CAROM_PAIRS_CSV="${CMAKE_CURRENT_SOURCE_DIR}/pairs.csv")

carom_add_test(carom_wall_tests hard_walls_test.cpp wall_test.cpp)
target_link_libraries(carom_wall_tests PRIVATE carom_oracle)
