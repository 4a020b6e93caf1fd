# What a build with Emscripten needs. Every program in it gets these flags, as they must all agree.

# WebAssembly's own exceptions cost nothing until one is thrown, and need no JavaScript.
add_compile_options(-fwasm-exceptions -msimd128 -mnontrapping-fptoint -msign-ext)
add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1048576)

# Browsers download the module, and compile it again themselves.
add_compile_options($<$<CONFIG:Release>:-Os>)
add_link_options($<$<CONFIG:Release>:-Os>)
# With -Os, Emscripten turns this off, and then not even std::min is inlined.
add_compile_options(-finline-functions)

# Clang 14 can move a load-and-splat past a store to the same place, and its vectorisers make them.
# Any later -O turns them on again.
set(carom_no_vectorisers -fno-vectorize -fno-slp-vectorize)
add_compile_options(${carom_no_vectorisers})

include(${CMAKE_CURRENT_LIST_DIR}/Borrow.cmake)
