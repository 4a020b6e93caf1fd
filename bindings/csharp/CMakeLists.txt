# The native library of the C# package, linked from the objects of the shared library. It exports
# only the C API, and carries its own C++ runtime, so a game needs nothing beside it. It is not
# called carom, because on Windows that would be the same file as the managed Carom.dll.
add_library(carom_csharp MODULE EXCLUDE_FROM_ALL
  $<TARGET_OBJECTS:carom> $<TARGET_OBJECTS:carom_c_shared>)
target_link_libraries(carom_csharp PRIVATE Threads::Threads)
set_target_properties(carom_csharp PROPERTIES OUTPUT_NAME carom_c LINKER_LANGUAGE CXX)
target_link_options(carom_csharp PRIVATE -s LINKER:--gc-sections)
if(MINGW)
  # Only the C API is marked dllexport.
  target_link_options(carom_csharp PRIVATE -static)
  set_target_properties(carom_csharp PROPERTIES PREFIX "")
else()
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_link_options(carom_csharp PRIVATE
    -static-libstdc++ -static-libgcc LINKER:--no-undefined "LINKER:--version-script=${exports}")
  set_target_properties(carom_csharp PROPERTIES LINK_DEPENDS ${exports})
endif()
