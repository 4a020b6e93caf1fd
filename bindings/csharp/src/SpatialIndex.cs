#nullable enable
using System;
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>
    /// A copy of some circles, walls and solids, to query, cast against and slide along. Many
    /// threads may query it at once, while none changes it. Other languages call it Index, which in
    /// .NET is the name of <c>System.Index</c>.
    /// </summary>
    public sealed unsafe partial class SpatialIndex : IDisposable
    {
        private readonly carom_index native;
        private bool disposed;

        /// <summary>Copies the circles and the walls. Either may be left out.</summary>
        public SpatialIndex(in Circles circles = default, in Walls walls = default)
        {
            IntPtr address;
            fixed (byte* x = circles.X, y = circles.Y, r = circles.R)
            fixed (byte* vx = circles.Vx, vy = circles.Vy)
            fixed (byte* l = circles.Filters.Layer, m = circles.Filters.Mask)
            fixed (byte* g = circles.Filters.Group)
            fixed (Wall* items = &First(walls.Items))
            fixed (byte* l2 = walls.Filters.Layer, m2 = walls.Filters.Mask)
            fixed (byte* g2 = walls.Filters.Group)
            {
                carom_circles view = circles.ToRaw(x, y, r, vx, vy, l, m, g, "circles");
                carom_walls rawWalls = walls.ToRaw(items, l2, m2, g2);
                Check(carom_index_create(&view, &rawWalls, &address));
            }
            native = new carom_index(address);
        }

        private SpatialIndex(IntPtr address) => native = new carom_index(address);

        /// <summary>A snapshot, with the same slots and ids.</summary>
        public SpatialIndex Copy()
        {
            IntPtr address;
            Check(carom_index_copy(Self, &address));
            return new SpatialIndex(address);
        }

        /// <summary>Replaces all the circles.</summary>
        public void SetCircles(in Circles circles)
        {
            fixed (byte* x = circles.X, y = circles.Y, r = circles.R)
            fixed (byte* vx = circles.Vx, vy = circles.Vy)
            fixed (byte* l = circles.Filters.Layer, m = circles.Filters.Mask)
            fixed (byte* g = circles.Filters.Group)
            {
                carom_circles view = circles.ToRaw(x, y, r, vx, vy, l, m, g, "circles");
                Check(carom_index_set_circles(Self, &view));
            }
        }

        /// <summary>Replaces one live circle, and keeps its filter.</summary>
        public void SetCircle(int slot, Circle circle) =>
            Check(carom_index_set_circle(Self, Unsigned(slot, nameof(slot)), &circle.Raw));

        /// <summary>
        /// Puts a circle in the lowest dead slot, or else in a new one, and returns the slot.
        /// </summary>
        public int AddCircle(Circle circle, Filter? filter = null)
        {
            carom_filter bits = Filter.OrDefault(filter);
            nuint slot;
            Check(carom_index_add_circle(Self, &circle.Raw, &bits, &slot));
            return ToInt(slot);
        }

        /// <summary>Makes a live slot dead. No other circle changes its slot.</summary>
        public void RemoveCircle(int slot) =>
            Check(carom_index_remove_circle(Self, Unsigned(slot, nameof(slot))));

        /// <summary>A copy of the circles, each in its own slot. A dead slot has layer 0.</summary>
        public (Circle Circle, Filter Filter)[] Circles() =>
            ReadShapes<Circle>((shapes, layers, masks, groups, capacity, count) =>
                carom_index_circles(
                    Self, (carom_circle*)shapes, layers, masks, groups, capacity, count));

        /// <summary>A copy of the walls. A slot is dead unless it holds an enabled wall.</summary>
        public (Wall Wall, Filter Filter)[] Walls() =>
            ReadShapes<Wall>((shapes, layers, masks, groups, capacity, count) =>
                carom_index_walls(
                    Self, (carom_wall*)shapes, layers, masks, groups, capacity, count));

        /// <summary>
        /// Frees the native memory. Any later call throws <c>ObjectDisposedException</c>.
        /// </summary>
        public void Dispose()
        {
            disposed = true;
            native.Dispose();
        }

        internal carom_index Self =>
            disposed ? throw new ObjectDisposedException(nameof(SpatialIndex)) : native;
    }
}
