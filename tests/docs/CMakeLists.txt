# Each ```cpp or ```c block of the docs is a program, which must print the ```output block after it.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})

foreach(page IN LISTS pages)
  get_filename_component(stem ${page} NAME_WE)
  file(READ ${page} text)
  set(number 0)
  while(text MATCHES "```(c|cpp)\n(.*)")
    set(language ${CMAKE_MATCH_1})
    set(text "${CMAKE_MATCH_2}")
    math(EXPR number "${number} + 1")
    if(NOT text MATCHES "^([^`]*)```\n\n```output\n([^`]*)```")
      message(FATAL_ERROR "${page}: example ${number} needs an output block after it")
    endif()
    set(name docs_${stem}_${number})
    set(path ${CMAKE_CURRENT_BINARY_DIR}/${name})
    file(GENERATE OUTPUT ${path}.${language} CONTENT "${CMAKE_MATCH_1}")
    file(GENERATE OUTPUT ${path}.txt CONTENT "${CMAKE_MATCH_2}")
    add_executable(${name} ${path}.${language})
    carom_configure(${name})
    target_link_libraries(${name} PRIVATE carom::carom)
    # Optimising an example would take longer than it saves.
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
    # Clang, which builds these for the sanitizers, still checks that each includes what it needs.
    if(CAROM_PRECOMPILE AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND language STREQUAL "cpp")
      if(DEFINED first_example)
        target_precompile_headers(${name} REUSE_FROM ${first_example})
      else()
        set(first_example ${name})
        target_precompile_headers(${name} PRIVATE <carom/carom.hpp> <iostream> <vector>)
      endif()
    endif()
    add_test(NAME Docs.${stem}.Example${number}PrintsWhatItShows
      COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${name}> -DEXPECTED=${path}.txt
        -P ${CMAKE_CURRENT_SOURCE_DIR}/compare.cmake)
  endwhile()
endforeach()

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
add_test(NAME Docs.EveryRelativeLinkResolves
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_links.py)
if(TARGET carom_cli)
  add_test(NAME Docs.TutorialPicturesAreCurrent
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_pictures.py)
  set_tests_properties(Docs.TutorialPicturesAreCurrent
    PROPERTIES ENVIRONMENT "CAROM=$<TARGET_FILE:carom_cli>")
endif()
