# What a wheel needs to stand alone: Highway, if that is a shared library, and the licences of the
# code that it carries. Boost's licence asks for no notice in a binary.

function(carom_bundle file folder name)
  install(FILES ${file} DESTINATION carom/${folder} RENAME ${name} COMPONENT python)
endfunction()

get_target_property(highway_type hwy::hwy TYPE)
if(highway_type STREQUAL "SHARED_LIBRARY" AND LINUX)
  set(highway $<TARGET_FILE:hwy::hwy>)
  set(soname $<TARGET_SONAME_FILE_NAME:hwy::hwy>)
  set_target_properties(_core PROPERTIES INSTALL_RPATH $ORIGIN/libs BUILD_WITH_INSTALL_RPATH ON)
  # A process loads one library of each name. A name of its own keeps our copy from standing in for
  # another package's Highway, or that one for ours.
  find_program(PATCHELF patchelf)
  if(PATCHELF)
    set(renamed ${CMAKE_CURRENT_BINARY_DIR}/libs/libcarom_hwy.so)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/libs)
    add_custom_command(TARGET _core POST_BUILD VERBATIM
      COMMAND ${PATCHELF} --set-soname libcarom_hwy.so --output ${renamed} ${highway}
      COMMAND ${PATCHELF} --replace-needed ${soname} libcarom_hwy.so $<TARGET_FILE:_core>)
    carom_bundle(${renamed} libs libcarom_hwy.so)
  else()
    message(STATUS "patchelf is not installed, so the wheel's Highway keeps the system's name")
    carom_bundle(${highway} libs ${soname})
  endif()
elseif(highway_type STREQUAL "SHARED_LIBRARY" AND WIN32)
  install(IMPORTED_RUNTIME_ARTIFACTS hwy::hwy RUNTIME DESTINATION carom COMPONENT python)
elseif(highway_type STREQUAL "SHARED_LIBRARY")
  message(WARNING "The wheel will need this machine's Highway. For one that does not, set "
    "CMAKE_ARGS=-DCMAKE_DISABLE_FIND_PACKAGE_hwy=ON, which fetches Highway and links it in.")
endif()

# The texts come from the packages that are built in, so they are those of the versions in use.
function(carom_bundle_licence name)
  foreach(candidate IN LISTS ARGN)
    if(EXISTS ${candidate})
      carom_bundle(${candidate} licenses ${name})
      return()
    endif()
  endforeach()
  message(WARNING "Found no text for ${name}. Add it to the wheel before you pass the wheel on.")
endfunction()

FetchContent_GetProperties(hwy)
if(hwy_POPULATED)
  carom_bundle_licence(highway.txt ${hwy_SOURCE_DIR}/LICENSE)
else()
  carom_bundle_licence(highway.txt /usr/share/common-licenses/Apache-2.0
    /usr/share/licenses/highway/LICENSE ${hwy_DIR}/../../../LICENSE)
  # Debian keeps the notice apart from the licence.
  if(EXISTS /usr/share/doc/libhwy-dev/copyright)
    carom_bundle(/usr/share/doc/libhwy-dev/copyright licenses highway-copyright.txt)
  endif()
endif()

file(GLOB nanobind_licences ${NB_DIR}/../nanobind-*.dist-info/licenses/LICENSE)
carom_bundle_licence(nanobind.txt ${nanobind_licences} ${NB_DIR}/LICENSE)

# nanobind's hash map has its licence only as the first comment of its header.
set(robin_map ${NB_DIR}/ext/robin_map/include/tsl/robin_map.h)
if(EXISTS ${robin_map})
  file(READ ${robin_map} header)
  string(FIND "${header}" "#ifndef" end)
  string(SUBSTRING "${header}" 0 ${end} notice)
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/robin-map.txt "${notice}")
endif()
carom_bundle_licence(robin-map.txt ${CMAKE_CURRENT_BINARY_DIR}/robin-map.txt)
