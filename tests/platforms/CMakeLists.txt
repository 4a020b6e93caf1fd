# What may differ from one platform to the next, tested without a test library.
set(tests ${PROJECT_SOURCE_DIR}/tests)

# Each is built with a game's flags, not with ours.
function(carom_add_platform_test target name library)
  add_executable(${target} ${ARGN})
  target_include_directories(${target} PRIVATE ${tests})
  target_link_libraries(${target} PRIVATE ${library})
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR "${CAROM_WERROR}")
  add_test(NAME Platform.${name} COMMAND ${target})
endfunction()

set(library carom::carom)
if(BUILD_SHARED_LIBS)
  set(library carom_shared)
endif()

carom_add_platform_test(carom_no_exceptions_test AGameWithoutExceptionsSurvivesBadInput ${library}
  no_exceptions_test.cpp)
if(MSVC)
  target_compile_options(carom_no_exceptions_test PRIVATE /EHs-c- /wd4530)
else()
  target_compile_options(carom_no_exceptions_test PRIVATE -fno-exceptions -fno-rtti
    $<$<EQUAL:${CMAKE_SIZEOF_VOID_P},4>:-funwind-tables>)
endif()

if(WIN32)
  carom_add_platform_test(carom_windows_test CppWorksAfterWindowsH ${library} windows_test.cpp)
endif()

# With BUILD_TESTING, tests/package and tests/cli cover the rest.
if(BUILD_TESTING)
  return()
endif()

if(BUILD_SHARED_LIBS)
  enable_language(C)
  file(GLOB c_tests CONFIGURE_DEPENDS ${tests}/c/*.c)
  carom_add_platform_test(carom_c_tests CWorksThroughTheSharedLibrary carom_shared ${c_tests})
endif()

if(TARGET carom_cli)
  find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " runner)
  set(parts portability errors)
  # Each of these starts the program hundreds of times, which is slow under Wine.
  if(NOT runner)
    list(APPEND parts pair pairs search simulate)
  endif()
  foreach(part IN LISTS parts)
    add_test(NAME cli.${part} COMMAND ${Python3_EXECUTABLE} -B ${tests}/cli/test_${part}.py)
    set_tests_properties(cli.${part} PROPERTIES
      ENVIRONMENT "CAROM=$<TARGET_FILE:carom_cli>;CAROM_RUNNER=${runner}")
  endforeach()
endif()
