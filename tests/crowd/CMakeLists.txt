carom_add_test(carom_crowd_tests horde_test.cpp replay_test.cpp rules_test.cpp walls_test.cpp)
target_link_libraries(carom_crowd_tests PRIVATE carom_oracle carom_scenes)

# A program of its own, because replacing operator new would blind AddressSanitizer to the rest.
carom_add_test(carom_crowd_memory_tests memory_test.cpp ../support/allocations.cpp)
target_link_libraries(carom_crowd_memory_tests PRIVATE carom_scenes)
