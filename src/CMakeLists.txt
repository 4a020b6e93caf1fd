carom_require(hwy)
carom_require(Boost)

add_library(carom STATIC
  crowd/bodies.cpp
  crowd/crowd.cpp
  crowd/pair_constraints.cpp
  crowd/passes.cpp
  crowd/right_of_way.cpp
  crowd/snapshot.cpp
  crowd/solver.cpp
  crowd/wall_constraints.cpp
  curved/batch.cpp
  curved/closest_approach.cpp
  curved/curved.cpp
  curved/exact_contacts.cpp
  curved/hits.cpp
  curved/kernel.cpp
  curved/pieces.cpp
  curved/quick_pair.cpp
  curved/quick_wall.cpp
  exact/ball.cpp
  exact/big.cpp
  exact/environment.cpp
  exact/expansion.cpp
  exact/polynomial.cpp
  exact/real_roots.cpp
  index/bvh/bvh.cpp
  index/bvh/bvh_edits.cpp
  index/bvh/core.cpp
  index/bvh/median_splitter.cpp
  index/bvh/node_scans.cpp
  index/bvh/top_level_index.cpp
  index/circle_set.cpp
  index/index.cpp
  index/level.cpp
  index/queries/batch_cast.cpp
  index/queries/bounce.cpp
  index/queries/cast.cpp
  index/queries/curved_cast.cpp
  index/queries/nearest.cpp
  index/queries/offset_curves.cpp
  index/queries/overlap.cpp
  index/queries/push_out.cpp
  index/queries/slide.cpp
  index/solids/curved_tests.cpp
  index/solids/outline.cpp
  index/solids/polygon.cpp
  index/solids/primitives.cpp
  index/solids/solid_hit.cpp
  index/solids/solid_tests.cpp
  index/solids/tile_map.cpp
  index/solids/tile_traversal.cpp
  index/traversal/packet.cpp
  index/traversal/traversal.cpp
  input/attempt.cpp
  input/block.cpp
  input/checks.cpp
  input/period.cpp
  input/view.cpp
  pair/batch.cpp
  pair/circle_sweep.cpp
  pair/in_place.cpp
  pair/kernels.cpp
  pair/orientation.cpp
  pair/overlap.cpp
  pair/pair.cpp
  pair/periodic_pair.cpp
  pair/ring.cpp
  pair/time_of_impact.cpp
  pair/wall_capsule.cpp
  search/broad_phase/aabb.cpp
  search/broad_phase/all_pairs.cpp
  search/broad_phase/broad_phase.cpp
  search/broad_phase/candidates.cpp
  search/broad_phase/fragments.cpp
  search/broad_phase/grid.cpp
  search/broad_phase/sweep_and_prune.cpp
  search/broad_phase/sweep_array.cpp
  search/curved_search.cpp
  search/narrow_phase/circle_pairs.cpp
  search/ordering/bucket_sort.cpp
  search/ordering/pair_sorter.cpp
  search/periodic/border.cpp
  search/periodic/image_pairs.cpp
  search/periodic/periodic_search.cpp
  search/periodic/proxies.cpp
  search/periodic/seams.cpp
  search/planning/bounds.cpp
  search/planning/cost_estimate.cpp
  search/planning/grid_parameters.cpp
  search/planning/planner.cpp
  search/searcher.cpp
  search/task.cpp
  search/workers.cpp
  separate/relaxation.cpp
  separate/separate.cpp
  support/dispatch.cpp
  support/huge_pages.cpp
  support/parallel_for.cpp
  support/x86_features.cpp
  tracks/broad_phase.cpp
  tracks/clearance.cpp
  tracks/encounters.cpp
  tracks/members.cpp
  tracks/piece.cpp
  tracks/proxy.cpp
  tracks/solid_contacts.cpp
  tracks/track_set.cpp
  tracks/wall_contacts.cpp
  tracks/wall_encounters.cpp
  version.cpp
  world/checks.cpp
  world/edits.cpp
  world/engine.cpp
  world/forces/arc.cpp
  world/forces/change.cpp
  world/forces/contact.cpp
  world/forces/curved_predictor.cpp
  world/forces/events.cpp
  world/forces/level_bounds.cpp
  world/forces/sleep.cpp
  world/forces/surfaces.cpp
  world/kernels.cpp
  world/neighbours/aabb_tree.cpp
  world/neighbours/verlet_lists.cpp
  world/prediction/predict.cpp
  world/queue/event_queue.cpp
  world/response/collapse.cpp
  world/response/response.cpp
  world/response/sensors.cpp
  world/saving/load.cpp
  world/saving/load_format_2.cpp
  world/saving/save.cpp
  world/world.cpp
  world/world_level.cpp
  world/world_queries.cpp)
carom_configure_library(carom)

file(GLOB_RECURSE public_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/carom/*)
target_sources(carom PUBLIC
  FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR}/include FILES ${public_headers})
target_include_directories(carom PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(carom PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
target_link_libraries(carom PRIVATE Threads::Threads
  $<BUILD_INTERFACE:carom_highway> $<BUILD_INTERFACE:carom_multiprecision>)

# With options of its own it is also a unit of its own, so Boost's macros reach no other file.
set_property(SOURCE exact/big.cpp PROPERTY COMPILE_OPTIONS ${carom_light_optimisation})

if(CAROM_PRECOMPILE AND NOT CAROM_UNITY_BUILD)
  target_precompile_headers(carom PRIVATE <algorithm> <array> <cmath> <cstring> <functional>
    <memory> <optional> <span> <stdexcept> <string> <vector>)
endif()

if(CAROM_BUILD_CLI)
  add_library(carom_decimal STATIC
    decimal/container.cpp
    decimal/images.cpp
    decimal/number.cpp
    decimal/pair.cpp
    decimal/search.cpp
    decimal/similar_velocities.cpp
    decimal/tie_breaker.cpp)
  carom_configure(carom_decimal)
  target_include_directories(carom_decimal PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(carom_decimal PUBLIC carom)
endif()
