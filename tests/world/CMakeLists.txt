carom_add_test(carom_world_tests
  billiards_test.cpp brute_force_test.cpp collapse_test.cpp editing_test.cpp forces_fuzz_test.cpp
  forces_test.cpp gas_test.cpp jams_test.cpp level_test.cpp replay_test.cpp resting_test.cpp
  rounding_test.cpp saves_test.cpp sensors_test.cpp totals_test.cpp work_test.cpp)
target_link_libraries(carom_world_tests PRIVATE carom_scenes)
target_compile_definitions(carom_world_tests PRIVATE
  CAROM_SAVES="${CMAKE_CURRENT_SOURCE_DIR}/saves")
