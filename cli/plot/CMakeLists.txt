carom_require(fmt)

add_library(carom_plot STATIC
  animation.cpp
  axes.cpp
  canvas.cpp
  cast.cpp
  close_ups.cpp
  density.cpp
  document.cpp
  film.cpp
  findings.cpp
  frame.cpp
  labels.cpp
  overview.cpp
  page.cpp
  playback.cpp
  plot.cpp
  recording.cpp
  symbols.cpp
  text.cpp
  view.cpp)
carom_configure(carom_plot)
target_link_libraries(carom_plot PUBLIC carom::carom PRIVATE fmt::fmt)
# Each file is small beside the standard headers that it reads, so one unit builds far sooner.
set_target_properties(carom_plot PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
