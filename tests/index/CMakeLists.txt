carom_add_test(carom_index_tests arena.cpp queries_test.cpp shots_test.cpp slide_test.cpp)
