#nullable enable
using System;
using Carom.Interop;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>How two shapes lie.</summary>
    public enum Relation
    {
        /// <summary>The gap is more than the tolerance.</summary>
        Separate = CAROM_SEPARATE,

        /// <summary>The gap is within the tolerance of 0.</summary>
        Touching = CAROM_TOUCHING,

        /// <summary>They overlap by more than the tolerance.</summary>
        Overlapping = CAROM_OVERLAPPING,
    }

    /// <summary>How two shapes lie now.</summary>
    public readonly struct Contact
    {
        internal readonly carom_contact Raw;

        internal Contact(in carom_contact raw) => Raw = raw;

        /// <summary>Whether they are apart, touch or overlap.</summary>
        public Relation Relation => (Relation)Raw.relation;

        /// <summary>
        /// The distance between them, which is negative for an overlap. Its sign is exact.
        /// </summary>
        public double Gap => Raw.gap;

        /// <summary>The middle of the overlap, or of the gap.</summary>
        public Vec2 Point => new(Raw.point);

        /// <summary>The unit vector from a to b.</summary>
        public Vec2 Normal => new(Raw.normal);
    }

    /// <summary>Where two outlines meet.</summary>
    public readonly struct Crossings
    {
        internal readonly carom_crossings Raw;

        internal Crossings(in carom_crossings raw) => Raw = raw;

        /// <summary>How many points there are, from 0 to 2.</summary>
        public int Count => (int)Raw.count;

        /// <summary>Whether the outlines are the same circle. There are then no points.</summary>
        public bool Everywhere => Raw.everywhere != 0;

        /// <summary>One of the points.</summary>
        public Vec2 this[int index] => (uint)index < Count
            ? new Vec2(index == 0 ? Raw.points_0 : Raw.points_1)
            : throw new ArgumentOutOfRangeException(nameof(index));
    }

    /// <summary>The time during which two shapes collide.</summary>
    public readonly struct Interval
    {
        internal readonly carom_interval Raw;

        internal Interval(in carom_interval raw) => Raw = raw;

        /// <summary>When they meet.</summary>
        public double Enter => Raw.enter;

        /// <summary>When they part.</summary>
        public double Exit => Raw.exit;

        internal static Interval? IfFound(in carom_interval raw) =>
            raw.found != 0 ? new Interval(raw) : null;
    }

    /// <summary>The first contact of two moving shapes.</summary>
    public readonly struct Hit
    {
        internal readonly carom_hit Raw;

        internal Hit(in carom_hit raw) => Raw = raw;

        /// <summary>Whether they collide at time 0.</summary>
        public bool StartedInContact => Raw.started_in_contact != 0;

        /// <summary>Whether their centres are getting closer at time 0.</summary>
        public bool Approaching => Raw.approaching != 0;

        /// <summary>When they meet, correctly rounded.</summary>
        public double Time => Raw.time;

        /// <summary>When they part.</summary>
        public double Exit => Raw.exit;

        /// <summary>Where the outlines touch.</summary>
        public Vec2 Point => new(Raw.point);

        /// <summary>The unit vector from a to b.</summary>
        public Vec2 Normal => new(Raw.normal);

        internal static Hit? IfFound(in carom_hit raw) =>
            raw.found != 0 ? new Hit(raw) : null;
    }

    /// <summary>How close two moving circles come.</summary>
    public readonly struct Approach
    {
        internal readonly carom_approach Raw;

        internal Approach(in carom_approach raw) => Raw = raw;

        /// <summary>How they lie then.</summary>
        public Relation Relation => (Relation)Raw.relation;

        /// <summary>The earliest time at which the gap is least.</summary>
        public double Time => Raw.time;

        /// <summary>The least gap.</summary>
        public double Gap => Raw.gap;
    }

    /// <summary>How to aim at a moving target.</summary>
    public readonly struct Intercept
    {
        internal readonly carom_intercept Raw;

        internal Intercept(in carom_intercept raw) => Raw = raw;

        /// <summary>When the shot touches the target.</summary>
        public double Time => Raw.time;

        /// <summary>The velocity to give the shot.</summary>
        public Vec2 Velocity => new(Raw.velocity);
    }
}
