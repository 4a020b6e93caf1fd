# The shared library, linked from the objects of the static one. Our own programs and tests need
# private symbols, so they always take the static one.
if(NOT EMSCRIPTEN AND (BUILD_SHARED_LIBS OR (PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)))
  carom_add_c_objects(carom_c_shared)
  target_compile_definitions(carom_c_shared PRIVATE CAROM_BUILDING_SHARED)
  # $<TARGET_OBJECTS:carom> holds only what that target compiles itself, and so not the C API.
  add_library(carom_shared SHARED $<TARGET_OBJECTS:carom> $<TARGET_OBJECTS:carom_c_shared>)
  target_compile_definitions(carom_shared INTERFACE CAROM_SHARED)
  target_compile_features(carom_shared PUBLIC cxx_std_20)
  get_target_property(public_headers carom HEADER_SET)
  target_sources(carom_shared PUBLIC
    FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR}/include FILES ${public_headers})
  target_link_libraries(carom_shared PRIVATE Threads::Threads)
  set_target_properties(carom_shared PROPERTIES
    OUTPUT_NAME carom EXPORT_NAME carom LINKER_LANGUAGE CXX WINDOWS_EXPORT_ALL_SYMBOLS ON
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    set(exports ${PROJECT_SOURCE_DIR}/cmake/exports.map)
    target_link_options(carom_shared PRIVATE "LINKER:--version-script=${exports}")
    set_target_properties(carom_shared PROPERTIES LINK_DEPENDS ${exports})
  elseif(MINGW)
    # One dllexport would otherwise stop the linker from exporting the C++ API.
    target_link_options(carom_shared PRIVATE LINKER:--export-all-symbols)
  endif()
endif()

if(BUILD_SHARED_LIBS AND TARGET carom_shared AND NOT PROJECT_IS_TOP_LEVEL)
  add_library(carom::carom ALIAS carom_shared)
else()
  add_library(carom::carom ALIAS carom)
endif()
