carom_require(CLI11)
carom_require(fmt)

if(MSVC)
  # MSVC would warn of standard functions such as strerror, and a unity build has many sections.
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
  add_compile_options(/bigobj)
endif()

# Each file here is small beside the standard headers that it reads, so a library builds far sooner
# as one unit. HOT code runs for each row. COLD code runs once, and is optimised little to spare the
# build. At -O0 a release would be slower, since the linker hands HOT code COLD's copy of a template.
function(carom_cli_library name)
  cmake_parse_arguments(PARSE_ARGV 1 sources "" "" "HOT;COLD;LINK")
  add_library(${name} STATIC ${sources_HOT})
  set(parts ${name})
  if(sources_COLD)
    add_library(${name}_cold OBJECT ${sources_COLD})
    target_compile_options(${name}_cold PRIVATE
      $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:$<IF:$<CONFIG:Release>,-O1,-O0>>)
    target_sources(${name} PRIVATE $<TARGET_OBJECTS:${name}_cold>)
    list(APPEND parts ${name}_cold)
  endif()
  foreach(part IN LISTS parts)
    carom_configure(${part})
    # Presets that check only how the program behaves set this to -O0.
    target_compile_options(${part} PRIVATE ${CAROM_CLI_FLAGS})
    target_include_directories(${part} PUBLIC ${PROJECT_SOURCE_DIR}/cli)
    target_link_libraries(${part} PUBLIC ${sources_LINK})
    if(NOT DEFINED CMAKE_UNITY_BUILD)
      set_target_properties(${part} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    endif()
  endforeach()
endfunction()

carom_cli_library(carom_format HOT output/format.cpp LINK carom::carom fmt::fmt)

# It is a library of its own, so that the macros of <windows.h> reach no other file.
if(WIN32)
  carom_cli_library(carom_os HOT os/windows.cpp)
else()
  carom_cli_library(carom_os HOT os/posix.cpp)
endif()

add_subdirectory(plot)
add_subdirectory(read)

carom_cli_library(carom_commands
  HOT commands/collisions.cpp commands/encounters.cpp commands/frame_search.cpp commands/hits.cpp
    commands/obstacles.cpp commands/pair.cpp commands/pairs.cpp commands/queries.cpp
    commands/separate.cpp commands/simulate.cpp
    commands/simulation.cpp commands/written_layout.cpp output/animation_file.cpp
    output/circle_rows.cpp output/progress.cpp output/table.cpp
  COLD args/help_page.cpp args/parser.cpp args/usage_rules.cpp args/values.cpp commands/inputs.cpp
    commands/loading.cpp commands/track_inputs.cpp commands/track_queries.cpp
    output/encounter_plot_file.cpp
    output/output_file.cpp output/pair_description.cpp output/pair_steps.cpp output/plot_file.cpp
    output/quartic_steps.cpp output/run_summary.cpp output/streams.cpp run.cpp
  LINK carom_os carom_read carom_plot CLI11::CLI11 Threads::Threads)

add_executable(carom_cli main.cpp)
carom_configure(carom_cli)
target_link_libraries(carom_cli PRIVATE carom_commands)
if(MINGW)
  target_link_options(carom_cli PRIVATE -municode)
endif()
set_target_properties(carom_cli PROPERTIES
  OUTPUT_NAME carom
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
