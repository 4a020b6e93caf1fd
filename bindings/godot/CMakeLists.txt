# The GDExtension. It links a Carom that is already built, and installs as the folder addons/carom.
# scripts/build-godot runs it.
cmake_minimum_required(VERSION 3.25)
project(carom_godot LANGUAGES CXX)

set(CAROM_LIBRARY "" CACHE FILEPATH "The static library, libcarom.a")
set(GODOT_INCLUDE_DIR "" CACHE PATH "Where godot --dump-gdextension-interface wrote its header")
if(NOT EXISTS "${CAROM_LIBRARY}" OR NOT EXISTS "${GODOT_INCLUDE_DIR}/gdextension_interface.h")
  message(FATAL_ERROR "Set CAROM_LIBRARY and GODOT_INCLUDE_DIR, or run scripts/build-godot.")
endif()
get_filename_component(carom_SOURCE_DIR ../.. ABSOLUTE)
set(CMAKE_CXX_EXTENSIONS OFF)
include(${carom_SOURCE_DIR}/cmake/Flags.cmake)
find_package(Threads REQUIRED)

# Two units of about the same size, which compile side by side.
set(first src/carom_class.cpp src/extension.cpp src/gdextension/help.cpp src/nodes.cpp
  src/world_class.cpp src/index_class.cpp)
set(second src/arguments.cpp src/circle_set.cpp src/circles_class.cpp src/crowd_class.cpp
  src/gdextension/classes.cpp src/gdextension/variant.cpp src/rounding.cpp)
add_library(carom_godot MODULE ${first} ${second})
set_source_files_properties(${first} PROPERTIES UNITY_GROUP first)
set_source_files_properties(${second} PROPERTIES UNITY_GROUP second)
carom_configure(carom_godot)
set_target_properties(carom_godot PROPERTIES UNITY_BUILD_MODE GROUP CXX_VISIBILITY_PRESET hidden)
target_compile_options(carom_godot PRIVATE ${carom_light_optimisation})
target_include_directories(carom_godot PRIVATE src ${carom_SOURCE_DIR}/include)
target_include_directories(carom_godot SYSTEM PRIVATE ${GODOT_INCLUDE_DIR})
target_link_libraries(carom_godot PRIVATE ${CAROM_LIBRARY} Threads::Threads)

# The C++ runtime is linked in and hidden, so that it cannot clash with Godot's.
if(MINGW)
  set_target_properties(carom_godot PROPERTIES PREFIX "")
  target_link_options(carom_godot PRIVATE -static -s LINKER:--exclude-libs,ALL)
elseif(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  target_link_options(carom_godot PRIVATE -static-libstdc++ -static-libgcc -s
    LINKER:--gc-sections,--no-undefined,--version-script=${PROJECT_SOURCE_DIR}/exports.map)
endif()

install(TARGETS carom_godot LIBRARY DESTINATION bin)
install(DIRECTORY addon/ DESTINATION .)
install(FILES ${carom_SOURCE_DIR}/LICENSE DESTINATION licenses RENAME carom.txt)

# The notices come from the packages that are built in. Boost and GCC's runtime ask for none.
function(carom_install_licence name file)
  if(EXISTS ${file})
    file(REAL_PATH ${file} file)
    install(FILES ${file} DESTINATION licenses RENAME ${name})
  else()
    message(WARNING "Found no text for licenses/${name}. Add it before you pass the add-on on.")
  endif()
endfunction()
carom_install_licence(highway.txt /usr/share/common-licenses/Apache-2.0)
carom_install_licence(highway-copyright.txt /usr/share/doc/libhwy-dev/copyright)
if(MINGW)
  carom_install_licence(mingw-w64.txt /usr/share/doc/mingw-w64-common/copyright)
endif()
