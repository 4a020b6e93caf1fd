#nullable enable
using System;
using Carom.Interop;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>The <c>Filter</c> of each shape in a view, as columns of integers.</summary>
    public readonly ref struct Filters
    {
        internal readonly Column Layer, Mask, Group;

        /// <summary>
        /// Columns that are left out are layer 1, every bit of the mask, and group 0.
        /// </summary>
        public Filters(Column layer = default, Column mask = default, Column group = default)
        {
            Layer = layer.AsIntegers(nameof(layer));
            Mask = mask.AsIntegers(nameof(mask));
            Group = group.AsIntegers(nameof(group));
        }

        internal unsafe carom_filters ToRaw(
            byte* layer, byte* mask, byte* group, int count, string view) => new()
            {
                layer = Layer.ToRaw(layer, count, view, "filters.layer"),
                mask = Mask.ToRaw(mask, count, view, "filters.mask"),
                group = Group.ToRaw(group, count, view, "filters.group"),
            };
    }

    /// <summary>
    /// A view of many circles in your own memory, which copies nothing. An array or span of
    /// <c>Circle</c> converts to one.
    /// </summary>
    public readonly ref struct Circles
    {
        internal readonly Column X, Y, R, Vx, Vy;
        internal readonly Filters Filters;

        /// <summary>
        /// A view of columns, which must be equally long. Velocities that are left out are 0.
        /// </summary>
        public Circles(
            Column x, Column y, Column r, Column vx = default, Column vy = default,
            Filters filters = default)
        {
            X = x;
            Y = y;
            R = r;
            Vx = vx;
            Vy = vy;
            Filters = filters;
            Count = x.Length ?? y.Length ?? r.Length ?? vx.Length ?? vy.Length
                ?? throw new InvalidInputException("circles need a column that is not a constant");
        }

        /// <summary>A view of whole circles.</summary>
        public Circles(ReadOnlySpan<Circle> circles, Filters filters = default)
            : this(Field(circles, 0), Field(circles, 1), Field(circles, 2), Field(circles, 3),
                Field(circles, 4), filters)
        {
        }

        /// <summary>How many slots there are, live or dead.</summary>
        public int Count { get; }

        /// <summary>A view with no filters.</summary>
        public static implicit operator Circles(Circle[] circles) => new(circles);

        /// <summary>A view with no filters.</summary>
        public static implicit operator Circles(Span<Circle> circles) => new(circles);

        /// <summary>A view with no filters.</summary>
        public static implicit operator Circles(ReadOnlySpan<Circle> circles) => new(circles);

        internal unsafe carom_circles ToRaw(
            byte* x, byte* y, byte* r, byte* vx, byte* vy, byte* layer, byte* mask, byte* group,
            string view) => new()
            {
                count = (nuint)Count,
                x = X.ToRaw(x, Count, view, "x"),
                y = Y.ToRaw(y, Count, view, "y"),
                r = R.ToRaw(r, Count, view, "r"),
                vx = Vx.ToRaw(vx, Count, view, "vx"),
                vy = Vy.ToRaw(vy, Count, view, "vy"),
                filters = Filters.ToRaw(layer, mask, group, Count, view),
            };

        private static Column Field(ReadOnlySpan<Circle> circles, int position) =>
            Column.At(circles, position * sizeof(double), CAROM_DOUBLE);
    }

    /// <summary>A view of many walls. An array of them converts to one.</summary>
    public readonly ref struct Walls
    {
        internal readonly ReadOnlySpan<Wall> Items;
        internal readonly Filters Filters;

        /// <summary>A view of walls and their filters.</summary>
        public Walls(ReadOnlySpan<Wall> walls, Filters filters = default)
        {
            Items = walls;
            Filters = filters;
        }

        /// <summary>A view with no filters.</summary>
        public static implicit operator Walls(Wall[] walls) => new(walls);

        internal unsafe carom_walls ToRaw(
            Wall* items, byte* layer, byte* mask, byte* group) => new()
            {
                count = (nuint)Items.Length,
                walls = (carom_wall*)items,
                filters = Filters.ToRaw(layer, mask, group, Items.Length, "walls"),
            };
    }

    /// <summary>A view of many trajectories. An array of them converts to one.</summary>
    public readonly ref struct Trajectories
    {
        internal readonly ReadOnlySpan<Trajectory> Items;
        internal readonly Filters Filters;

        /// <summary>A view of trajectories and their filters.</summary>
        public Trajectories(ReadOnlySpan<Trajectory> trajectories, Filters filters = default)
        {
            Items = trajectories;
            Filters = filters;
        }

        /// <summary>A view with no filters.</summary>
        public static implicit operator Trajectories(Trajectory[] trajectories) =>
            new(trajectories);

        internal unsafe carom_trajectories ToRaw(
            Trajectory* items, byte* layer, byte* mask, byte* group, string view) => new()
            {
                count = (nuint)Items.Length,
                trajectories = (carom_trajectory*)items,
                filters = Filters.ToRaw(layer, mask, group, Items.Length, view),
            };
    }

    /// <summary>
    /// A view of timed waypoints, in any order. The rows with one id are a track, which runs
    /// straight from each waypoint to the next in time.
    /// </summary>
    public readonly ref struct Tracks
    {
        internal readonly Column Id, T, X, Y, R;
        private readonly int count;

        /// <summary>
        /// A view of columns, which must be equally long. A track has one radius.
        /// </summary>
        public Tracks(Column id, Column t, Column x, Column y, Column r)
        {
            Id = id.AsIntegers(nameof(id));
            T = t;
            X = x;
            Y = y;
            R = r;
            count = t.Length ?? id.Length ?? x.Length ?? y.Length ?? r.Length
                ?? throw new InvalidInputException("tracks need a column that is not a constant");
        }

        internal unsafe carom_tracks ToRaw(
            byte* id, byte* t, byte* x, byte* y, byte* r, string view) => new()
            {
                count = (nuint)count,
                id = Id.ToRaw(id, count, view, "id"),
                t = T.ToRaw(t, count, view, "t"),
                x = X.ToRaw(x, count, view, "x"),
                y = Y.ToRaw(y, count, view, "y"),
                r = R.ToRaw(r, count, view, "r"),
            };
    }
}
