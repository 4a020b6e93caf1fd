target_sources(carom PRIVATE guard.cpp index.cpp pair.cpp search.cpp views.cpp world.cpp)
