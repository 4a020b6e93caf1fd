carom_add_test(carom_search_tests
  brute_force.cpp
  crowds_test.cpp
  differential_test.cpp
  narrow_phase_test.cpp
  parallel_for_test.cpp
  passes_test.cpp
  periodic_test.cpp
  planner_test.cpp
  searcher_test.cpp
  views_test.cpp)
target_link_libraries(carom_search_tests PRIVATE carom_oracle carom_scenes)
