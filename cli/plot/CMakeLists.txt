carom_cli_library(carom_plot
  HOT animation/animation.cpp animation/arc_recorder.cpp animation/path_recorder.cpp
    animation/smil.cpp animation/tracks.cpp arcs.cpp circle_set.cpp encounters/encounter_plot.cpp
    encounters/map_layer.cpp encounters/track_lines.cpp encounters/track_set.cpp plot.cpp
    result_set.cpp still/close_ups.cpp still/density_map.cpp still/overview.cpp
    still/periodic_images.cpp still/still_plot.cpp svg/axes.cpp svg/canvas.cpp svg/close_up_row.cpp
    svg/document.cpp svg/labels.cpp svg/symbols.cpp svg/text.cpp view_fitting.cpp viewport.cpp
  LINK carom::carom fmt::fmt)
