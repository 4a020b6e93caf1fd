# Installs the library with its CMake package and its pkg-config file, and the program.
include(CMakePackageConfigHelpers)

# What a C compiler does not link of its own accord, and the static library needs.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+.*|m)$")
list(REMOVE_DUPLICATES cxx_runtime)

# Installs `target` as carom::carom. Further arguments go to each install rule.
function(carom_install target linkage)
  set(made ${PROJECT_BINARY_DIR}/package/${linkage})
  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/carom)
  install(TARGETS ${target} EXPORT carom-${linkage}
    ARCHIVE ${ARGN} LIBRARY ${ARGN} RUNTIME ${ARGN} FILE_SET HEADERS ${ARGN})
  install(EXPORT carom-${linkage} NAMESPACE carom:: DESTINATION ${package_dir} ${ARGN})

  configure_package_config_file(cmake/carom-config.cmake.in ${made}/carom-config.cmake
    INSTALL_DESTINATION ${package_dir})
  write_basic_package_version_file(${made}/carom-config-version.cmake COMPATIBILITY AnyNewerVersion)
  install(FILES ${made}/carom-config.cmake ${made}/carom-config-version.cmake
    DESTINATION ${package_dir} ${ARGN})

  # The paths in carom.pc are relative to the file, so `--prefix` and moving both work.
  file(RELATIVE_PATH pc_to_include
    ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  if(linkage STREQUAL "static")
    list(TRANSFORM cxx_runtime PREPEND -l OUTPUT_VARIABLE pc_libraries)
    list(APPEND pc_libraries ${CMAKE_THREAD_LIBS_INIT})
    list(JOIN pc_libraries " " pc_libraries)
  else()
    set(pc_definitions -DCAROM_SHARED)
  endif()
  configure_file(cmake/carom.pc.in ${made}/carom.pc @ONLY)
  install(FILES ${made}/carom.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig ${ARGN})
endfunction()

if(BUILD_SHARED_LIBS AND TARGET carom_shared)
  carom_install(carom_shared shared)
else()
  carom_install(carom static)
  if(TARGET carom_shared)
    # So that one build can test both packages.
    carom_install(carom_shared shared COMPONENT shared EXCLUDE_FROM_ALL)
  endif()
endif()

if(CAROM_BUILD_CLI)
  install(TARGETS carom_cli)
endif()
install(FILES LICENSE TYPE DOC)
