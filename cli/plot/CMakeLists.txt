carom_require(fmt)

add_library(carom_plot STATIC
  plot.cpp)
carom_configure(carom_plot)
target_link_libraries(carom_plot PUBLIC carom::carom PRIVATE fmt::fmt)
