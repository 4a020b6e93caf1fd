# carom_require(NAME) takes an installed package, and else fetches a pinned release.
include(FetchContent)

# Further arguments are options of the fetched project, to turn off.
function(carom_fetch name url)
  message(STATUS "${name} is not installed: fetching ${url}")
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(BUILD_SHARED_LIBS OFF)
  foreach(option IN LISTS ARGN ITEMS BUILD_TESTING)
    set(${option} OFF)
    set(${option} OFF CACHE BOOL "")
  endforeach()
  FetchContent_Declare(${name} URL ${url} SYSTEM)
  FetchContent_MakeAvailable(${name})
endfunction()

function(carom_find_or_fetch target name version url)
  if(NOT TARGET ${target})
    find_package(${name} ${version} CONFIG QUIET GLOBAL)
  endif()
  if(NOT TARGET ${target})
    carom_fetch(${name} ${url} ${ARGN})
  endif()
endfunction()

# Fetches a commit from GitHub, and sets `result` to its folder. None of that project's CMake code
# runs, so it cannot touch the parent's cache or targets. The prefix leaves the parent free to fetch
# the same project.
function(carom_fetch_source result name repository commit)
  set(url https://github.com/${repository}.git)
  message(STATUS "${name} is not installed: fetching ${url}")
  FetchContent_Declare(carom_${name} GIT_REPOSITORY ${url} GIT_TAG ${commit} GIT_SUBMODULES ""
    SOURCE_SUBDIR no-such-folder)
  FetchContent_MakeAvailable(carom_${name})
  set(${result} ${carom_${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

# carom_highway is Highway's headers without its library: see src/support/dispatch.cpp.
function(carom_require_highway)
  if(NOT TARGET hwy::hwy)
    find_package(hwy 1.0.3 CONFIG QUIET)
  endif()
  if(TARGET hwy::hwy)
    get_target_property(headers hwy::hwy INTERFACE_INCLUDE_DIRECTORIES)
  else()
    carom_fetch_source(headers hwy google/highway 2607d3b5b0113992fe84d3848859eae13b3b52c1) # 1.4.0
  endif()
  add_library(carom_highway INTERFACE)
  target_include_directories(carom_highway SYSTEM INTERFACE ${headers})
endfunction()

function(carom_require_boost)
  add_library(carom_multiprecision INTERFACE)
  if(NOT TARGET Boost::headers)
    find_package(Boost 1.74 CONFIG QUIET)
  endif()
  if(TARGET Boost::headers)
    target_link_libraries(carom_multiprecision INTERFACE Boost::headers)
    return()
  endif()
  # Multiprecision stands alone with Boost.Config, which saves fetching the rest of Boost. Both are
  # from Boost 1.89.0.
  carom_fetch_source(config boost_config boostorg/config bf8c8bd7960cd8505210838f86bd28fb4fb71071)
  carom_fetch_source(multiprecision boost_multiprecision boostorg/multiprecision
    e0c112538ff1e903594d039f2eb97e0057737e5d)
  target_include_directories(carom_multiprecision SYSTEM INTERFACE
    ${config}/include ${multiprecision}/include)
  target_compile_definitions(carom_multiprecision INTERFACE BOOST_MP_STANDALONE)
endfunction()

function(carom_require name)
  set(github https://github.com)
  if(name STREQUAL "hwy")
    carom_require_highway()
  elseif(name STREQUAL "Boost")
    carom_require_boost()
  elseif(name STREQUAL "CLI11")
    carom_find_or_fetch(CLI11::CLI11 CLI11 2.1
      ${github}/CLIUtils/CLI11/archive/refs/tags/v2.4.2.tar.gz)
  elseif(name STREQUAL "fmt")
    carom_find_or_fetch(fmt::fmt fmt 9 ${github}/fmtlib/fmt/archive/refs/tags/10.2.1.tar.gz
      FMT_INSTALL)
  elseif(name STREQUAL "FastFloat")
    carom_find_or_fetch(FastFloat::fast_float FastFloat ""
      ${github}/fastfloat/fast_float/archive/refs/tags/v6.1.6.tar.gz FASTFLOAT_INSTALL)
  elseif(name STREQUAL "GTest")
    carom_find_or_fetch(GTest::gtest_main GTest 1.12
      ${github}/google/googletest/archive/refs/tags/v1.15.2.tar.gz INSTALL_GTEST BUILD_GMOCK)
  else()
    message(FATAL_ERROR "carom_require: unknown dependency ${name}")
  endif()
endfunction()
