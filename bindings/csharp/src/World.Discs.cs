#nullable enable
using System;
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    // Adding, changing and reading discs.
    public sealed unsafe partial class World
    {
        /// <summary>Adds a disc.</summary>
        public Handle Add(Disc disc)
        {
            carom_handle handle;
            Check(carom_world_add(Self, &disc.Raw, &handle));
            return new(handle);
        }

        /// <summary>
        /// Adds discs in order, or none if any is bad. <c>handles</c> receives one for each, unless
        /// it is empty.
        /// </summary>
        public void AddDiscs(ReadOnlySpan<Disc> discs, Span<Handle> handles = default)
        {
            if (!handles.IsEmpty) CheckLength(handles.Length, discs.Length, nameof(handles));
            fixed (void* first = &First(discs), added = handles)
            {
                Check(carom_world_add_discs(
                    Self, (carom_disc*)first, (nuint)discs.Length, (carom_handle*)added));
            }
        }

        /// <summary>Removes a disc. The handle then names nothing.</summary>
        public void Remove(Handle handle) => Check(carom_world_remove(Self, &handle.Raw));

        /// <summary>Moves a disc at once, without sweeping it.</summary>
        public void SetPosition(Handle handle, Vec2 position) =>
            Check(carom_world_set_position(Self, &handle.Raw, &position.Raw));

        /// <summary>Changes a disc's velocity.</summary>
        public void SetVelocity(Handle handle, Vec2 velocity) =>
            Check(carom_world_set_velocity(Self, &handle.Raw, &velocity.Raw));

        /// <summary>Changes a disc's radius.</summary>
        public void SetRadius(Handle handle, double radius) =>
            Check(carom_world_set_radius(Self, &handle.Raw, radius));

        /// <summary>
        /// The radius changes by this much in each unit of time, until it is 0 or half a side of
        /// the box.
        /// </summary>
        public void SetGrowth(Handle handle, double growth) =>
            Check(carom_world_set_growth(Self, &handle.Raw, growth));

        /// <summary>
        /// The disc slows along its line by this much in each unit of time, until it rests. A disc
        /// cannot have both this and gravity.
        /// </summary>
        public void SetDeceleration(Handle handle, double deceleration) =>
            Check(carom_world_set_deceleration(Self, &handle.Raw, deceleration));

        /// <summary>Sets the positions of many discs, or of none if any is bad.</summary>
        public void SetPositions(ReadOnlySpan<Handle> handles, ReadOnlySpan<Vec2> positions)
        {
            CheckLength(positions.Length, handles.Length, nameof(positions));
            fixed (void* first = &First(handles), values = &First(positions))
            {
                Check(carom_world_set_positions(
                    Self, (carom_handle*)first, (carom_vec2*)values, (nuint)handles.Length));
            }
        }

        /// <summary>Sets the velocities of many discs, or of none if any is bad.</summary>
        public void SetVelocities(ReadOnlySpan<Handle> handles, ReadOnlySpan<Vec2> velocities)
        {
            CheckLength(velocities.Length, handles.Length, nameof(velocities));
            fixed (void* first = &First(handles), values = &First(velocities))
            {
                Check(carom_world_set_velocities(
                    Self, (carom_handle*)first, (carom_vec2*)values, (nuint)handles.Length));
            }
        }

        /// <summary>Whether the handle names a disc of this world.</summary>
        public bool Contains(Handle handle)
        {
            byte result;
            Check(carom_world_contains(Self, &handle.Raw, &result));
            return result != 0;
        }

        /// <summary>The disc as it is now.</summary>
        public Disc Disc(Handle handle)
        {
            carom_disc disc = Carom.Disc.Blank;
            Check(carom_world_disc(Self, &handle.Raw, &disc));
            return new(disc);
        }

        /// <summary>How the disc accelerates and grows, and whether it is asleep.</summary>
        public DiscMotion Motion(Handle handle)
        {
            carom_disc_motion motion;
            Check(carom_world_motion(Self, &handle.Raw, &motion));
            return new(motion);
        }

        /// <summary>
        /// Lists every disc, in the order of <c>Handles</c>. It fills as much of <c>results</c> as
        /// it can, and returns how many there are in all, which may be more.
        /// </summary>
        public int Discs(Span<Disc> results)
        {
            if (results.IsEmpty || Count == 0) return Count;
            results[0] = new Disc(Carom.Disc.Blank);
            nuint count;
            fixed (void* first = results)
            {
                Check(carom_world_discs(Self, (carom_disc*)first, (nuint)results.Length, &count));
            }
            return ToInt(count);
        }

        /// <summary>
        /// Lists the handle of every disc, in order. It fills as much of <c>results</c> as it can,
        /// and returns how many there are in all, which may be more.
        /// </summary>
        public int Handles(Span<Handle> results)
        {
            nuint count;
            fixed (void* first = results)
            {
                Check(carom_world_handles(
                    Self, (carom_handle*)first, (nuint)results.Length, &count));
            }
            return ToInt(count);
        }

        /// <summary>How many discs are not asleep. It looks at each.</summary>
        public int CountAwake()
        {
            nuint count;
            Check(carom_world_awake(Self, &count));
            return ToInt(count);
        }
    }
}
