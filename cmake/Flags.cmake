# The settings of every target of ours. None of them reaches a user's code.
function(carom_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # The error bounds assume one rounding for each operation. These flags follow the user's on the
  # command line, so they also undo a parent project's -ffast-math.
  if(MSVC)
    target_compile_options(${target} PRIVATE /fp:precise /utf-8 /EHsc /W3)
  else()
    target_compile_options(${target} PRIVATE
      -fno-fast-math -ffp-contract=off -fno-math-errno -fexceptions
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${CAROM_WERROR})
endfunction()
