#nullable enable
using System;
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    // The edits of a level.
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Puts a copy of a solid in the lowest free slot among the walls, or else in a new one.
        /// </summary>
        public SolidId AddSolid(Solid solid, Filter? filter = null)
        {
            if (solid == null) throw new ArgumentNullException(nameof(solid));
            using var pins = new Pins();
            carom_solid raw = solid.ToRaw(pins);
            carom_filter bits = Filter.OrDefault(filter);
            carom_solid_id id;
            Check(carom_world_add_solid(Self, &raw, &bits, &id));
            return new(id);
        }

        /// <summary>
        /// Removes a solid. The id then names nothing, even once its slot is used again.
        /// </summary>
        public void RemoveSolid(SolidId solid) => Check(carom_world_remove_solid(Self, &solid.Raw));

        /// <summary>
        /// Nothing collides with a solid that is not enabled, but it can still be edited.
        /// </summary>
        public void EnableSolid(SolidId solid, bool enabled) =>
            Check(carom_world_enable_solid(Self, &solid.Raw, enabled ? (byte)1 : (byte)0));

        /// <summary>
        /// Adds the offset to a solid's coordinates. It jumps there, and pushes nothing.
        /// </summary>
        public void MoveSolid(SolidId solid, Vec2 offset) =>
            Check(carom_world_move_solid(Self, &solid.Raw, &offset.Raw));

        /// <summary>Makes one tile of a map solid or free.</summary>
        public void SetTile(SolidId map, int column, int row, bool solid) =>
            Check(carom_world_set_tile(
                Self, &map.Raw, Unsigned(column, nameof(column)), Unsigned(row, nameof(row)),
                solid ? (byte)1 : (byte)0));

        /// <summary>
        /// The solid, and the tile, that a wall's target belongs to. For an event, the target is
        /// <c>new Target(TargetKind.Wall, e.B.Index)</c>.
        /// </summary>
        public SolidPart SolidOf(Target target)
        {
            carom_solid_part part;
            Check(carom_world_solid_of(Self, &target.Raw, &part));
            return new(part);
        }

        /// <summary>
        /// A copy of every slot among the walls, whatever it holds. Only one thread at a time may
        /// call this.
        /// </summary>
        public SolidSlot[] Solids()
        {
            using var lease = new Lease(Self);
            carom_solid_slots slots;
            Check(carom_world_solids(Self, &slots));
            return SolidSlot.FromRaw(slots);
        }

        /// <summary>
        /// Replaces all the walls and solids. Given what <c>Solids</c> gave, it restores the same
        /// ids and targets.
        /// </summary>
        public void SetSolids(ReadOnlySpan<SolidSlot> slots)
        {
            using var pins = new Pins();
            carom_solid_slots raw = SolidSlot.ToRaw(slots, pins);
            Check(carom_world_set_solids(Self, &raw));
        }

        /// <summary>
        /// Discs bounce off the wall or solid with this restitution, in place of their own. It may
        /// be more than 1. Null gives them back their own.
        /// </summary>
        public void SetWallRestitution(SolidId solid, double? restitution)
        {
            double value = restitution.GetValueOrDefault();
            Check(carom_world_set_wall_restitution(
                Self, &solid.Raw, restitution.HasValue ? &value : null));
        }

        /// <summary>
        /// The wall's or solid's restitution, or null if discs bounce off it with their own.
        /// </summary>
        public double? WallRestitution(SolidId solid)
        {
            carom_wall_restitution result;
            Check(carom_world_wall_restitution(Self, &solid.Raw, &result));
            return result.found != 0 ? result.restitution : null;
        }
    }
}
