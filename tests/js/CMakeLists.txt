# scripts/test-js runs this, and makes the same calls in JavaScript.
add_executable(carom_js_sample EXCLUDE_FROM_ALL native/sample.cpp)
carom_configure(carom_js_sample)
target_link_libraries(carom_js_sample PRIVATE carom::carom carom_families)
target_compile_options(carom_js_sample PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
