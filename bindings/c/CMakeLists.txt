# The C API. Its objects are part of the library, and are compiled once for the static library and
# once for the shared one, because CAROM_API differs between the two.
function(carom_add_c_objects target)
  set(sources crowd.cpp curved.cpp guard.cpp index.cpp pair.cpp search.cpp separate.cpp solids.cpp
    tracks.cpp views.cpp world.cpp world_discs.cpp world_queries.cpp)
  list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/)
  add_library(${target} OBJECT ${sources})
  carom_configure_library(${target})
  target_include_directories(${target} PRIVATE
    ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  # It only converts arguments and results.
  target_compile_options(${target} PRIVATE ${carom_light_optimisation})
  carom_unite(${target})
endfunction()

carom_add_c_objects(carom_c)
target_sources(carom PRIVATE $<TARGET_OBJECTS:carom_c>)
