# Each NAME.cpp here is a libFuzzer program, fuzz_NAME, which scripts/fuzz runs.
file(GLOB fuzzers CONFIGURE_DEPENDS *.cpp)
if(NOT TARGET carom_read)
  list(FILTER fuzzers EXCLUDE REGEX "/readers\\.cpp$")
endif()

foreach(source IN LISTS fuzzers)
  get_filename_component(name ${source} NAME_WE)
  if(CAROM_FUZZ)
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT EXCLUDE_FROM_ALL ${source})  # For the linter.
  endif()
  carom_configure(fuzz_${name})
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(fuzz_${name} PRIVATE carom::carom)
endforeach()

# Only the code that reads foreign bytes reports its coverage, since reporting slows every test.
set(traced -fsanitize=fuzzer-no-link)
if(CAROM_FUZZ)
  set(world ${PROJECT_SOURCE_DIR}/src/world)
  file(GLOB_RECURSE engine ${world}/*.cpp)
  set_property(SOURCE ${engine} TARGET_DIRECTORY carom
    PROPERTY COMPILE_OPTIONS ${traced} -fno-sanitize-coverage=trace-cmp)
  set_property(SOURCE ${engine} TARGET_DIRECTORY carom PROPERTY SKIP_PRECOMPILE_HEADERS ON)
  set_property(SOURCE ${world}/saving/load.cpp TARGET_DIRECTORY carom
    PROPERTY COMPILE_OPTIONS ${traced})
endif()
if(TARGET fuzz_readers)
  target_link_libraries(fuzz_readers PRIVATE carom_read)
  if(CAROM_FUZZ)
    target_compile_options(carom_read PRIVATE ${traced})
    target_compile_options(carom_read_cold PRIVATE ${traced} -O1)
  endif()
endif()
