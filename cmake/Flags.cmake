# The compiler's settings for our targets. None of them reaches a user's code.
include(CheckCXXCompilerFlag)

# Where the library is optimised although the project around it is not: in Debug, and with no build
# type. Only the optimiser's flags change, so the runtime library and its iterator checks are still
# the parent's.
set(carom_kept_optimised $<AND:$<BOOL:${CAROM_OPTIMIZE_DEBUG}>,$<OR:$<CONFIG:Debug>,$<CONFIG:>>>)

# MSVC refuses /O2 beside its run-time checks and Edit and Continue, and no flag cancels those. What
# is set here applies to Carom's folders alone.
if(MSVC AND CAROM_OPTIMIZE_DEBUG)
  foreach(flags CMAKE_CXX_FLAGS CMAKE_CXX_FLAGS_DEBUG)
    string(REGEX REPLACE " [-/](RTC[1csu]+|Od|Ob0|JMC)" "" ${flags} " ${${flags}}")
    string(REGEX REPLACE " [-/]ZI" " /Zi" ${flags} "${${flags}}")
  endforeach()
  get_directory_property(inherited COMPILE_OPTIONS)
  string(REGEX REPLACE "[-/]RTC[1csu]+" "" inherited "${inherited}")
  string(REGEX REPLACE "[-/]ZI" "/Zi" inherited "${inherited}")
  set_directory_properties(PROPERTIES COMPILE_OPTIONS "${inherited}")
  set(CMAKE_MSVC_RUNTIME_CHECKS "")
  if(CMAKE_MSVC_DEBUG_INFORMATION_FORMAT)
    string(REPLACE EditAndContinue ProgramDatabase
      CMAKE_MSVC_DEBUG_INFORMATION_FORMAT "${CMAKE_MSVC_DEBUG_INFORMATION_FORMAT}")
  endif()
endif()

# For every target of ours.
function(carom_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # The error bounds assume one rounding for each operation. These flags follow the user's on the
  # command line, so they also undo a parent project's -ffast-math.
  if(NOT MSVC)
    set(flags -fno-fast-math -ffp-contract=off -fno-math-errno -fexceptions)
    set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
  else()
    set(flags /utf-8 /EHsc /bigobj)
    set(warnings /W3)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
      # For clang-cl, /fp:precise allows fused multiply-adds.
      list(APPEND flags /clang:-fno-fast-math /clang:-ffp-contract=off)
    else()
      list(APPEND flags /fp:precise /FI${carom_SOURCE_DIR}/src/support/no_contraction.hpp)
    endif()
  endif()

  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # With -fipa-ra, MinGW's GCC gives wrong answers: a caller keeps values in registers that the
    # function it calls does not preserve.
    list(APPEND flags -fno-ipa-ra -Wa,-mbig-obj)
    # Nor does it align the stack for the AVX vectors that it keeps there (GCC's bug 54412).
    check_cxx_compiler_flag(-Wa,-muse-unaligned-vector-move CAROM_HAS_UNALIGNED_MOVES)
    if(CAROM_HAS_UNALIGNED_MOVES)
      list(APPEND flags -Wa,-muse-unaligned-vector-move)
    endif()
  endif()

  # On 32-bit ARM, Highway 1.0 names __fp16, a type that GCC has only with this flag.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SIZEOF_VOID_P EQUAL 4)
    check_cxx_compiler_flag(-mfp16-format=ieee CAROM_HAS_FP16_FORMAT)
    if(CAROM_HAS_FP16_FORMAT)
      list(APPEND flags -mfp16-format=ieee)
    endif()
  endif()

  # In another project's build, our warnings would only be noise.
  if(carom_IS_TOP_LEVEL OR CAROM_WERROR)
    list(APPEND flags ${warnings})
  endif()
  target_compile_options(${target} PRIVATE ${flags})
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR "${CAROM_WERROR}")
endfunction()

# For the parts of the library.
function(carom_configure_library target)
  carom_configure(${target})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  if(MSVC)
    target_compile_options(${target} PRIVATE "$<${carom_kept_optimised}:/O2;/Ob2>")
  else()
    target_compile_options(${target} PRIVATE $<${carom_kept_optimised}:-O3>)
  endif()
  # Position-independent code may otherwise not inline one of the library's functions into another.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endfunction()

# The option for code that is optimised little, to spare the build. WebAssembly has its own.
if(NOT MSVC AND NOT EMSCRIPTEN)
  set(carom_light_optimisation
    $<$<OR:$<CONFIG:Release,RelWithDebInfo>,${carom_kept_optimised}>:-O1>)
endif()
