# Lets a cross-compiler use the host's libraries, of which Carom needs only the headers.

# Makes `target` stand for the headers in `folder` of the host's own package, if that is installed.
# They go through a link, because their neighbours include the host's C library.
function(carom_borrow_headers target folder header)
  find_path(CAROM_HOST_${folder} ${folder}/${header} NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/local/include /usr/include /opt/homebrew/include)
  if(TARGET ${target} OR NOT CAROM_HOST_${folder})
    return()
  endif()
  set(borrowed ${PROJECT_BINARY_DIR}/borrowed)
  file(MAKE_DIRECTORY ${borrowed})
  file(CREATE_LINK ${CAROM_HOST_${folder}}/${folder} ${borrowed}/${folder} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${borrowed})
endfunction()

carom_borrow_headers(Boost::headers boost multiprecision/cpp_int.hpp)
carom_borrow_headers(hwy::hwy hwy highway.h)
carom_borrow_headers(CLI11::CLI11 CLI CLI.hpp)
carom_borrow_headers(FastFloat::fast_float fast_float fast_float.h)
carom_borrow_headers(fmt::fmt fmt format.h)
add_compile_definitions(FMT_HEADER_ONLY)
