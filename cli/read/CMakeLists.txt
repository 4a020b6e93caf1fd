carom_require(FastFloat)

carom_cli_library(carom_read
  HOT csv.cpp document.cpp files.cpp frames.cpp json.cpp json_scanner.cpp json_sheet.cpp
    lammps.cpp mixed_frames.cpp number.cpp reader.cpp text_sheet.cpp
  COLD columns.cpp headings.cpp layout.cpp line.cpp roles.cpp units.cpp wishes.cpp
  LINK carom_decimal carom_display FastFloat::fast_float)
