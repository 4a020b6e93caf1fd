carom_add_test(carom_index_tests
  arena.cpp circle_sweep_test.cpp culling_test.cpp hard_cases_test.cpp median_splitter_test.cpp
  queries_test.cpp shots_test.cpp slide_test.cpp)
target_link_libraries(carom_index_tests PRIVATE carom_oracle carom_scenes)
