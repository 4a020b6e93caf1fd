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
