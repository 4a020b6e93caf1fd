# Most of our files take less time to compile than the headers that they read, so a unity build
# compiles many as one unit. CMake's own cannot do that for vector code: Highway includes a whole
# unit again for each instruction set, and must be told the unit's name.

# Writes a unit that includes the further arguments, and returns its path in `result`.
function(carom_write_unit result name has_vectors)
  list(TRANSFORM ARGN REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE includes)
  list(JOIN includes "" text)
  if(has_vectors)
    # Each source gives its own name too, but only the first foreach_target.h has any effect.
    set(names_itself "#undef HWY_TARGET_INCLUDE\n#define HWY_TARGET_INCLUDE \"${name}\"\n")
    string(CONCAT text "#include \"support/highway.hpp\"\n" "${names_itself}"
      "#include <hwy/foreach_target.h>\n" "${text}" "${names_itself}")
  endif()
  file(CONFIGURE OUTPUT ${carom_units}/${name} CONTENT "${text}" @ONLY)
  set(${result} ${carom_units}/${name} PARENT_SCOPE)
endfunction()

# The folder and the units' text are the same for any parent project, so ccache can share them.
set(carom_units ${CMAKE_BINARY_DIR}/CMakeFiles/carom-units)

# Compiles the sources of `target` as a few units: one for each set of options that they have, with
# vector code apart from the rest. Call it once the sources and their options are final.
function(carom_unite target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  if(NOT CAROM_UNITY_BUILD)
    return()
  endif()
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  set(kinds)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
    get_property(options SOURCE ${source} TARGET_DIRECTORY ${target} PROPERTY COMPILE_OPTIONS)
    file(STRINGS ${source} vectors REGEX "^#include <hwy/foreach_target.h>")
    string(MD5 kind "${vectors} ${options}")
    list(APPEND kinds ${kind})
    set(options_${kind} ${options})
    set(vectors_${kind} ${vectors})
    list(APPEND sources_${kind} ${source})
  endforeach()
  list(REMOVE_DUPLICATES kinds)

  foreach(kind IN LISTS kinds)
    set(includes)
    foreach(source IN LISTS sources_${kind})
      file(RELATIVE_PATH include ${PROJECT_SOURCE_DIR}/src ${source})
      list(APPEND includes ${include})
    endforeach()
    # A unit is named after its first file.
    list(GET includes 0 first)
    cmake_path(GET first STEM stem)
    list(FIND kinds ${kind} number)
    carom_write_unit(unit ${target}_${number}_${stem}.cpp "${vectors_${kind}}" ${includes})
    target_sources(${target} PRIVATE ${unit})
    set_property(SOURCE ${unit} TARGET_DIRECTORY ${target}
      PROPERTY COMPILE_OPTIONS ${options_${kind}})
    set_property(SOURCE ${sources_${kind}} TARGET_DIRECTORY ${target} PROPERTY HEADER_FILE_ONLY ON)
  endforeach()
  target_include_directories(${target} PRIVATE ${carom_units})
  # GCC stops inlining once a large unit has grown by 40%, a limit that our files seldom meet one by
  # one. It cost some queries 14% more instructions. At 100% they have no more than before.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=100>)
  # These processors reorder instructions themselves. GCC spends 4% of the build on doing it first.
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-schedule-insns2>)
  endif()
endfunction()
