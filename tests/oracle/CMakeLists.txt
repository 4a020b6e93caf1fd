# Neither library links Carom. They use its plain structs, and the families use its ldexp.
add_library(carom_families STATIC curved_families.cpp curved_wall_families.cpp families.cpp)
carom_configure(carom_families)
target_include_directories(carom_families PUBLIC
  ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)

find_path(GMPXX_INCLUDE_DIR gmpxx.h)
find_library(GMPXX_LIBRARY gmpxx)
find_library(GMP_LIBRARY gmp)
if(NOT GMPXX_INCLUDE_DIR OR NOT GMPXX_LIBRARY OR NOT GMP_LIBRARY)
  message(FATAL_ERROR "The tests need GMP with its C++ interface. Install it (apt install "
    "libgmp-dev, or brew install gmp), or leave the tests out with -DBUILD_TESTING=OFF.")
endif()

add_library(carom_oracle STATIC
  algebraic.cpp curved_oracle.cpp exact_curved.cpp exact_pair.cpp exact_wall.cpp oracle.cpp
  periodic_oracle.cpp polynomial.cpp solid_oracle.cpp surd.cpp wall_families.cpp wall_oracle.cpp)
carom_configure(carom_oracle)
target_include_directories(carom_oracle SYSTEM PUBLIC ${GMPXX_INCLUDE_DIR})
target_link_libraries(carom_oracle PUBLIC carom_families ${GMPXX_LIBRARY} ${GMP_LIBRARY})
# In a debug build too, where gmpxx's expression templates would slow every test that uses it.
target_compile_options(carom_oracle PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O2>)

add_executable(carom_soak curved_soak.cpp soak.cpp)
carom_configure(carom_soak)
target_link_libraries(carom_soak PRIVATE carom::carom carom_oracle)
add_test(NAME Soak.AnotherSeedFindsNoError COMMAND carom_soak 20000 2)
add_test(NAME Soak.AnotherSeedFindsNoCurvedError COMMAND carom_soak --curved 5000 2)

carom_add_test(carom_oracle_tests
  algebraic_test.cpp curved_oracle_test.cpp families_test.cpp oracle_test.cpp surd_test.cpp)
target_link_libraries(carom_oracle_tests PRIVATE carom_oracle)
