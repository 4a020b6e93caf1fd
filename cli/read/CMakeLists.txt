carom_require(FastFloat)

carom_cli_library(carom_read
  HOT formats/csv.cpp formats/delimited_source.cpp formats/json_lists.cpp formats/json_scanner.cpp
    formats/json_source.cpp formats/lammps_source.cpp frames.cpp grid_map.cpp mixed_frames.cpp
    number.cpp reader.cpp shape_files.cpp text_file.cpp timestamp.cpp track_file.cpp
    trajectories.cpp
  COLD columns/headings.cpp columns/mapping.cpp columns/roles.cpp columns/spec.cpp columns/units.cpp
    formats/sampled_line.cpp formats/sniffer.cpp
  LINK carom_decimal carom_format FastFloat::fast_float)
