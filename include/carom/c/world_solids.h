// The walls and solids of a world. docs/solids.md gives the rules.
#ifndef CAROM_C_WORLD_SOLIDS_H
#define CAROM_C_WORLD_SOLIDS_H

#include <carom/c/index.h>
#include <carom/c/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/// These do what the calls of the same names in index.h do. Wall i of `carom_world_create` has the
/// id `{i, 0}`.
CAROM_API carom_status carom_world_add_solid(carom_world* world, const carom_solid* solid,
                                             const carom_filter* filter, carom_solid_id* out);
CAROM_API carom_status carom_world_remove_solid(carom_world* world, const carom_solid_id* solid);
CAROM_API carom_status carom_world_enable_solid(carom_world* world, const carom_solid_id* solid,
                                                bool enabled);
CAROM_API carom_status carom_world_move_solid(carom_world* world, const carom_solid_id* solid,
                                              const carom_vec2* offset);
CAROM_API carom_status carom_world_set_tile(carom_world* world, const carom_solid_id* map,
                                            uint32_t column, uint32_t row, bool solid);

/// For an event of CAROM_PARTY_WALL, the target is `{CAROM_KIND_WALL, event.b.index}`.
CAROM_API carom_status carom_world_solid_of(const carom_world* world, const carom_target* target,
                                            carom_solid_part* out);

/// The copy belongs to the world, and lasts until this is next called on it.
CAROM_API carom_status carom_world_solids(carom_world* world, carom_solid_slots* out);

/// Replaces all the walls and solids. It also takes what `carom_index_solids` gave.
CAROM_API carom_status carom_world_set_solids(carom_world* world, const carom_solid_slots* slots);

typedef struct carom_wall_restitution {
  /// If discs bounce off it with their own restitution, this is false and the rest is 0.
  bool found;
  double restitution;
} carom_wall_restitution;

/// Discs bounce off the wall or solid with this restitution, in place of their own. It may be more
/// than 1. NULL gives them back their own.
CAROM_API carom_status carom_world_set_wall_restitution(carom_world* world,
                                                        const carom_solid_id* solid,
                                                        const double* restitution);
CAROM_API carom_status carom_world_wall_restitution(const carom_world* world,
                                                    const carom_solid_id* solid,
                                                    carom_wall_restitution* out);

#ifdef __cplusplus
}
#endif

#endif
