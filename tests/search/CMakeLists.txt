carom_add_test(carom_search_tests
  brute_force.cpp
  crowds_test.cpp
  passes_test.cpp
  searcher_test.cpp
  views_test.cpp)
target_link_libraries(carom_search_tests PRIVATE carom_families carom_scenes)

# A program of its own, because replacing operator new would blind AddressSanitizer to the rest.
carom_add_test(carom_memory_tests memory_test.cpp ../support/allocations.cpp)
target_link_libraries(carom_memory_tests PRIVATE carom_scenes)
