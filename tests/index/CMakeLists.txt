carom_add_test(carom_index_tests
  arena.cpp circle_sweep_test.cpp culling_test.cpp hard_cases_test.cpp median_splitter_test.cpp
  queries_test.cpp shots_test.cpp slide_test.cpp)
target_link_libraries(carom_index_tests PRIVATE carom_oracle carom_scenes)

carom_add_test(carom_solid_tests
  arena.cpp bounce_test.cpp curved_cast_test.cpp level_model.cpp push_out_test.cpp
  solid_cases_test.cpp solid_queries_test.cpp solid_slide_test.cpp)
target_link_libraries(carom_solid_tests PRIVATE carom_oracle)
