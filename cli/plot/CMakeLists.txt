carom_require(fmt)

add_library(carom_plot STATIC
  animation/animation.cpp
  animation/path_recorder.cpp
  animation/smil.cpp
  animation/tracks.cpp
  circle_set.cpp
  plot.cpp
  result_set.cpp
  still/close_ups.cpp
  still/density_map.cpp
  still/overview.cpp
  still/still_plot.cpp
  svg/axes.cpp
  svg/canvas.cpp
  svg/document.cpp
  svg/labels.cpp
  svg/symbols.cpp
  svg/text.cpp
  view_fitting.cpp
  viewport.cpp)
carom_configure(carom_plot)
target_include_directories(carom_plot PUBLIC ${PROJECT_SOURCE_DIR}/cli)
target_link_libraries(carom_plot PUBLIC carom::carom PRIVATE fmt::fmt)
# Each file is small beside the standard headers that it reads, so one unit builds far sooner.
set_target_properties(carom_plot PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
