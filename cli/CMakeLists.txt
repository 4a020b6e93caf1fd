carom_require(CLI11)
carom_require(fmt)
carom_require(FastFloat)

add_subdirectory(plot)

add_library(carom_commands STATIC
  answers.cpp
  arguments.cpp
  commands.cpp
  csv.cpp
  display.cpp
  input.cpp
  number.cpp
  output_file.cpp
  picture.cpp
  run.cpp
  sheet.cpp
  steps.cpp
  streams.cpp
  table.cpp
  words.cpp)
carom_configure(carom_commands)
target_link_libraries(carom_commands
  PUBLIC carom::carom carom_decimal carom_plot fmt::fmt
  PRIVATE CLI11::CLI11 FastFloat::fast_float)
# CLI11 runs for microseconds, so optimising it would only slow the build.
set_source_files_properties(arguments.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)

add_executable(carom_cli main.cpp)
carom_configure(carom_cli)
target_link_libraries(carom_cli PRIVATE carom_commands)
set_target_properties(carom_cli PROPERTIES
  OUTPUT_NAME carom
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
