# A program of its own, because replacing operator new would blind AddressSanitizer to the rest.
carom_add_test(carom_memory_tests level_test.cpp shortage_test.cpp usage_test.cpp ../support/allocations.cpp)
target_link_libraries(carom_memory_tests PRIVATE carom_scenes)
