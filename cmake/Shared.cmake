# The shared library, linked from the objects of the static one. Our own programs and tests need
# private symbols, so they always take the static one.
if(NOT EMSCRIPTEN AND (BUILD_SHARED_LIBS OR (PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)))
  add_library(carom_shared SHARED $<TARGET_OBJECTS:carom>)
  target_compile_features(carom_shared PUBLIC cxx_std_20)
  get_target_property(public_headers carom HEADER_SET)
  target_sources(carom_shared PUBLIC
    FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR}/include FILES ${public_headers})
  target_link_libraries(carom_shared PRIVATE Threads::Threads $<BUILD_INTERFACE:hwy::hwy>)
  set_target_properties(carom_shared PROPERTIES
    OUTPUT_NAME carom EXPORT_NAME carom LINKER_LANGUAGE CXX WINDOWS_EXPORT_ALL_SYMBOLS ON
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    set(exports ${PROJECT_SOURCE_DIR}/cmake/exports.map)
    target_link_options(carom_shared PRIVATE "LINKER:--version-script=${exports}")
    set_target_properties(carom_shared PROPERTIES LINK_DEPENDS ${exports})
  endif()
endif()

if(BUILD_SHARED_LIBS AND TARGET carom_shared AND NOT PROJECT_IS_TOP_LEVEL)
  add_library(carom::carom ALIAS carom_shared)
else()
  add_library(carom::carom ALIAS carom)
endif()
