# carom.wasm: the C API, with no JavaScript of Emscripten's. src/wasm.ts is its only host.
add_executable(carom_wasm module.cpp)
carom_configure(carom_wasm)
target_link_libraries(carom_wasm PRIVATE carom::carom)
set_target_properties(carom_wasm PROPERTIES OUTPUT_NAME carom SUFFIX .wasm)

set_target_properties(carom carom_c PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_compile_options(carom PRIVATE "SHELL:-Xclang -fno-pch-timestamp")

target_compile_options(carom_c PRIVATE $<$<CONFIG:Release>:-Oz> ${carom_no_vectorisers})

# The download stays small if all but the inner loops are compiled for size alone.
get_target_property(sources carom SOURCES)
list(FILTER sources EXCLUDE REGEX "^(pair/kernels|index/traversal)")
list(FILTER sources INCLUDE REGEX "^[a-z]")
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/src/)
set_property(SOURCE ${sources} TARGET_DIRECTORY carom
  APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-Oz> ${carom_no_vectorisers})
if(NOT CAROM_BUILD_CLI AND NOT BUILD_TESTING)
  target_compile_definitions(carom PRIVATE CAROM_SMALL_DOWNLOAD)
endif()

# The list of exports, and the layouts and signatures in abi.ts, are generated from the C headers.
find_program(CAROM_NODE node REQUIRED)
file(GLOB generator ${PROJECT_SOURCE_DIR}/bindings/abi/*.js)
get_target_property(headers carom HEADER_SET)
set(exports ${CMAKE_CURRENT_BINARY_DIR}/exports.json)
add_custom_command(OUTPUT ${exports} abi.ts
  COMMAND ${CAROM_NODE} ${PROJECT_SOURCE_DIR}/bindings/abi/generate.js
    ${CMAKE_CURRENT_SOURCE_DIR}/module.h ${CMAKE_CURRENT_BINARY_DIR}
    ${CMAKE_C_COMPILER} -I${PROJECT_SOURCE_DIR}/include
  DEPENDS ${generator} ${headers} module.h
  VERBATIM)
target_sources(carom_wasm PRIVATE ${exports})
set_target_properties(carom_wasm PROPERTIES LINK_DEPENDS ${exports})

# Inlining a large function into its only caller saves bytes, but the module then gzips worse.
set(passes --one-caller-inline-max-function-size=40,--merge-similar-functions,-Oz,--converge)
target_link_options(carom_wasm PRIVATE --no-entry $<$<CONFIG:Release>:-Oz> -sSTANDALONE_WASM -sMALLOC=emmalloc
  $<$<CONFIG:Release>:-sBINARYEN_EXTRA_PASSES=${passes}>
  -sEXPORTED_FUNCTIONS=@${exports} -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)
