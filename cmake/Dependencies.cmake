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

function(carom_require name)
  set(github https://github.com)
  if(name STREQUAL "hwy")
    carom_find_or_fetch(hwy::hwy hwy 1.0.3 ${github}/google/highway/archive/refs/tags/1.2.0.tar.gz
      HWY_ENABLE_CONTRIB HWY_ENABLE_EXAMPLES HWY_ENABLE_TESTS)
    if(NOT TARGET hwy::hwy)
      add_library(hwy::hwy ALIAS hwy)
    endif()
  elseif(name STREQUAL "Boost")
    find_package(Boost 1.74 CONFIG QUIET GLOBAL)
    add_library(carom_multiprecision INTERFACE)
    if(TARGET Boost::headers)
      target_link_libraries(carom_multiprecision INTERFACE Boost::headers)
    else()
      # Multiprecision stands alone with Boost.Config, which saves fetching the rest of Boost.
      foreach(part config multiprecision)
        FetchContent_Declare(boost_${part} SOURCE_SUBDIR headers-only
          URL ${github}/boostorg/${part}/archive/refs/tags/boost-1.86.0.tar.gz)
        FetchContent_MakeAvailable(boost_${part})
        target_include_directories(carom_multiprecision SYSTEM INTERFACE
          ${boost_${part}_SOURCE_DIR}/include)
      endforeach()
      target_compile_definitions(carom_multiprecision INTERFACE BOOST_MP_STANDALONE)
    endif()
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
