# The licences of the code that a wheel carries. Boost's licence asks for no notice in a binary.

function(carom_bundle file folder name)
  install(FILES ${file} DESTINATION carom/${folder} RENAME ${name} COMPONENT python)
endfunction()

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

FetchContent_GetProperties(carom_hwy)
if(carom_hwy_POPULATED)
  carom_bundle_licence(highway.txt ${carom_hwy_SOURCE_DIR}/LICENSE)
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
