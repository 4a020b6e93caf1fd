# carom_require(NAME) takes an installed package, and else fetches a pinned commit. Its targets are
# seen only in the folder that asks and those below, so they cannot clash with a parent project's.
include(FetchContent)

# Fetches a commit from GitHub, and sets `result` to its folder. None of that project's CMake code
# runs, so it cannot touch the parent's cache. The prefix leaves the parent free to fetch the same
# project at another version.
function(carom_fetch result name repository commit)
  string(TOUPPER ${name} upper)
  if(FETCHCONTENT_SOURCE_DIR_${upper})
    set(FETCHCONTENT_SOURCE_DIR_CAROM_${upper} ${FETCHCONTENT_SOURCE_DIR_${upper}})
  else()
    message(STATUS "${name} is not installed: fetching ${repository} from GitHub")
  endif()
  FetchContent_Declare(carom_${name} SOURCE_SUBDIR no-such-folder
    GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${commit} GIT_SUBMODULES "")
  FetchContent_MakeAvailable(carom_${name})
  string(TOLOWER ${name} lower)
  FetchContent_GetProperties(carom_${name})
  set(${result} ${carom_${lower}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

# carom_highway is Highway's headers without its library: see src/support/dispatch.cpp.
function(carom_require_hwy)
  if(NOT TARGET hwy::hwy)
    find_package(hwy 1.0.3 CONFIG QUIET)
  endif()
  if(TARGET hwy::hwy)
    get_target_property(headers hwy::hwy INTERFACE_INCLUDE_DIRECTORIES)
  else()
    carom_fetch(headers hwy google/highway 2607d3b5b0113992fe84d3848859eae13b3b52c1) # 1.4.0
  endif()
  add_library(carom_highway INTERFACE)
  target_include_directories(carom_highway SYSTEM INTERFACE ${headers})
endfunction()

function(carom_accept_boost accepted folder)
  set(version)
  if(EXISTS ${folder}/boost/version.hpp)
    file(STRINGS ${folder}/boost/version.hpp version REGEX "^#define BOOST_VERSION ")
  endif()
  if(NOT version MATCHES "([0-9]+)" OR CMAKE_MATCH_1 LESS 107400)
    set(${accepted} FALSE PARENT_SCOPE)
  endif()
endfunction()

function(carom_require_boost)
  add_library(carom_multiprecision INTERFACE)
  if(NOT TARGET Boost::headers AND NOT TARGET Boost::multiprecision)
    find_package(Boost 1.74 CONFIG QUIET)
  endif()
  # Where Boost is a part of the parent's build, each of its libraries has a folder of its own.
  foreach(target Boost::multiprecision Boost::headers)
    if(TARGET ${target})
      target_link_libraries(carom_multiprecision INTERFACE ${target})
      return()
    endif()
  endforeach()

  # An unpacked Boost, or a package of its headers alone, has no CMake config.
  if(NOT CMAKE_DISABLE_FIND_PACKAGE_Boost)
    find_path(CAROM_BOOST_INCLUDE_DIR boost/multiprecision/cpp_int.hpp VALIDATOR carom_accept_boost
      HINTS ${Boost_INCLUDE_DIR} ${BOOST_INCLUDEDIR} ${Boost_ROOT} ${BOOST_ROOT}
        ENV Boost_ROOT ENV BOOST_ROOT
      PATH_SUFFIXES include)
    mark_as_advanced(CAROM_BOOST_INCLUDE_DIR)
    if(CAROM_BOOST_INCLUDE_DIR)
      target_include_directories(carom_multiprecision SYSTEM INTERFACE ${CAROM_BOOST_INCLUDE_DIR})
      return()
    endif()
  endif()

  # Multiprecision stands alone with Boost.Config, which saves fetching the rest. Both are 1.89.0.
  carom_fetch(config boost_config boostorg/config bf8c8bd7960cd8505210838f86bd28fb4fb71071)
  carom_fetch(multiprecision boost_multiprecision boostorg/multiprecision
    e0c112538ff1e903594d039f2eb97e0057737e5d)
  target_include_directories(carom_multiprecision SYSTEM INTERFACE
    ${config}/include ${multiprecision}/include)
  target_compile_definitions(carom_multiprecision INTERFACE BOOST_MP_STANDALONE)
endfunction()

# For a library that can be used as headers alone. Further arguments are the macros that ask for it.
function(carom_require_headers target name version repository commit)
  if(NOT TARGET ${target})
    find_package(${name} ${version} CONFIG QUIET)
  endif()
  if(NOT TARGET ${target})
    carom_fetch(source ${name} ${repository} ${commit})
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${source}/include)
    target_compile_definitions(${target} INTERFACE ${ARGN})
  endif()
endfunction()

function(carom_require_googletest)
  if(NOT TARGET GTest::gtest_main)
    find_package(GTest 1.12 CONFIG QUIET)
  endif()
  if(TARGET GTest::gtest_main)
    return()
  endif()
  carom_fetch(source GTest google/googletest b514bdc898e2951020cbdca1304b75f5950d1f59) # 1.15.2
  set(source ${source}/googletest)
  add_library(carom_gtest STATIC ${source}/src/gtest-all.cc ${source}/src/gtest_main.cc)
  target_compile_features(carom_gtest PUBLIC cxx_std_20)
  target_include_directories(carom_gtest SYSTEM PUBLIC ${source}/include PRIVATE ${source})
  target_link_libraries(carom_gtest PUBLIC Threads::Threads)
  add_library(GTest::gtest_main ALIAS carom_gtest)
endfunction()

function(carom_require name)
  if(name STREQUAL "hwy")
    carom_require_hwy()
  elseif(name STREQUAL "Boost")
    carom_require_boost()
  elseif(name STREQUAL "CLI11")
    carom_require_headers(CLI11::CLI11 CLI11 2.1
      CLIUtils/CLI11 6c7b07a878ad834957b98d0f9ce1dbe0cb204fc9) # 2.4.2
  elseif(name STREQUAL "fmt")
    carom_require_headers(fmt::fmt fmt 9
      fmtlib/fmt e69e5f977d458f2650bb346dadf2ad30c5320281 FMT_HEADER_ONLY) # 10.2.1
  elseif(name STREQUAL "FastFloat")
    carom_require_headers(FastFloat::fast_float FastFloat ""
      fastfloat/fast_float 00c8c7b0d5c722d2212568d915a39ea73b08b973) # 6.1.6
  elseif(name STREQUAL "GTest")
    carom_require_googletest()
  else()
    message(FATAL_ERROR "carom_require: unknown dependency ${name}")
  endif()
endfunction()
