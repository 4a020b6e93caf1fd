# The corpus needs neither GoogleTest nor GMP, so that it builds for any platform.
set(tests ${PROJECT_SOURCE_DIR}/tests)
add_executable(carom_corpus cases.cpp corpus.cpp forced_worlds.cpp main.cpp periodic.cpp tracks.cpp)
carom_configure(carom_corpus)
target_include_directories(carom_corpus PRIVATE
  ${PROJECT_SOURCE_DIR}/src ${tests} ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(carom_corpus PRIVATE carom::carom carom_highway)
# Optimising it would take longer than it saves.
set_source_files_properties(cases.cpp forced_worlds.cpp periodic.cpp tracks.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
add_test(NAME Determinism.TheCorpusHasItsPinnedHashes COMMAND carom_corpus)
if(TARGET carom_families)
  target_link_libraries(carom_corpus PRIVATE carom_families carom_scenes)
else()
  target_sources(carom_corpus PRIVATE
    ${tests}/oracle/curved_families.cpp ${tests}/oracle/curved_wall_families.cpp
    ${tests}/oracle/families.cpp ${tests}/scenes/dice.cpp ${tests}/scenes/gas.cpp
    ${tests}/scenes/horde.cpp)
endif()
if(EMSCRIPTEN)
  target_link_options(carom_corpus PRIVATE -sSINGLE_FILE -sEXIT_RUNTIME)
endif()

# WebAssembly has no files to read.
file(READ ${tests}/world/saves/format-1.world bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
file(GENERATE OUTPUT saved_world.inc CONTENT "${bytes}\n")
