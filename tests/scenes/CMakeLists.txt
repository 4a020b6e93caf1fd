add_library(carom_scenes STATIC awkward.cpp dice.cpp gas.cpp horde.cpp random_crowd.cpp
  scenes.cpp standard.cpp)
carom_configure(carom_scenes)
target_include_directories(carom_scenes PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(carom_scenes PUBLIC carom::carom)
