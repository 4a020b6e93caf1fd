# carom.wasm: the C API, with no JavaScript of Emscripten's. src/wasm.ts is its only host.
add_executable(carom_wasm module.cpp)
carom_configure(carom_wasm)
target_link_libraries(carom_wasm PRIVATE carom::carom)
set_target_properties(carom_wasm PROPERTIES OUTPUT_NAME carom SUFFIX .wasm)

set_target_properties(carom PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_compile_options(carom PRIVATE "SHELL:-Xclang -fno-pch-timestamp")

# The download stays small if all but the inner loops are compiled for size alone.
get_target_property(sources carom SOURCES)
list(FILTER sources EXCLUDE REGEX "^(input/block|pair/kernels|index/traversal)")
list(FILTER sources EXCLUDE REGEX "^search/(bounds|join|key_sort|narrow|order|scan|tape|tiles)")
list(FILTER sources EXCLUDE REGEX "^world/(engine|neighbours/|prediction/|queue/)")
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/src/ REGEX "^[a-z]")
set_property(SOURCE ${sources} TARGET_DIRECTORY carom
  APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-Oz> ${carom_no_vectorisers})

# It exports what src/exports.ts declares.
set(declarations ${CMAKE_CURRENT_SOURCE_DIR}/src/exports.ts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${declarations})
file(READ ${declarations} text)
string(REGEX MATCHALL "carom_[a-z_]+" exports "${text}")
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)

target_link_options(carom_wasm PRIVATE --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc
  -sEXPORTED_FUNCTIONS=_malloc,_free,${exports} -sERROR_ON_UNDEFINED_SYMBOLS=0
  -sWARN_ON_UNDEFINED_SYMBOLS=0)
