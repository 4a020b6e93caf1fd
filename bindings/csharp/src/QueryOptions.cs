#nullable enable
using System;
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>The options of a query on an index.</summary>
    public ref struct QueryOptions
    {
        private static readonly carom_query_options Defaults = ReadDefaults();

        /// <summary>The query's own layers. The default is all.</summary>
        public uint? Layer { get; set; }

        /// <summary>The layers that it sees. The default is all.</summary>
        public uint? Mask { get; set; }

        /// <summary>It passes over shapes of this group, unless that is 0.</summary>
        public uint Group { get; set; }

        /// <summary>What to pass over. Keep the list short.</summary>
        public ReadOnlySpan<Target> Ignore { get; set; }

        /// <summary>
        /// Whether a cast takes the circles as they are now, as a hitscan weapon does.
        /// </summary>
        public bool HoldStill { get; set; }

        /// <summary>A pair whose true gap is within this of 0 is touching.</summary>
        public double Tolerance { get; set; }

        /// <summary>For a cast that starts in contact with a circle.</summary>
        public StartRule Start { get; set; }

        /// <summary>For a cast that starts in contact with a wall.</summary>
        public StartRule WallStart { get; set; }

        internal readonly unsafe carom_query_options ToRaw(Target* ignore)
        {
            carom_query_options raw = Defaults;
            raw.layer = Layer ?? raw.layer;
            raw.mask = Mask ?? raw.mask;
            raw.group = Group;
            raw.ignore = (carom_target*)ignore;
            raw.ignore_count = (uint)Ignore.Length;
            raw.hold_still = HoldStill ? 1u : 0u;
            raw.tolerance = Tolerance;
            raw.start = (int)Start;
            raw.wall_start = (int)WallStart;
            return raw;
        }

        private static unsafe carom_query_options ReadDefaults()
        {
            carom_query_options raw;
            Check(carom_query_defaults(&raw, (nuint)sizeof(carom_query_options)));
            return raw;
        }
    }

    /// <summary>The options of a shot that ricochets.</summary>
    public ref struct BounceOptions
    {
        private static readonly carom_bounce_options Defaults = ReadDefaults();

        /// <summary>The query's own layers. The default is all.</summary>
        public uint? Layer { get; set; }

        /// <summary>The layers that it sees. The default is all.</summary>
        public uint? Mask { get; set; }

        /// <summary>It passes over shapes of this group, unless that is 0.</summary>
        public uint Group { get; set; }

        /// <summary>What to pass over. Keep the list short.</summary>
        public ReadOnlySpan<Target> Ignore { get; set; }

        /// <summary>
        /// Whether a cast takes the circles as they are now, as a hitscan weapon does.
        /// </summary>
        public bool HoldStill { get; set; }

        /// <summary>
        /// After so many ricochets, the shot stops at the next thing that it meets. The default is
        /// 1,000.
        /// </summary>
        public uint? MaxBounces { get; set; }

        /// <summary>
        /// It stops at a wall or solid that has one of these layers, as it does at every circle.
        /// </summary>
        public uint StopMask { get; set; }

        /// <summary>
        /// The share of its speed along the normal that a shot keeps. The default is 1.
        /// </summary>
        public double? Restitution { get; set; }

        internal readonly unsafe carom_bounce_options ToRaw(Target* ignore)
        {
            carom_bounce_options raw = Defaults;
            raw.layer = Layer ?? raw.layer;
            raw.mask = Mask ?? raw.mask;
            raw.group = Group;
            raw.ignore = (carom_target*)ignore;
            raw.ignore_count = (uint)Ignore.Length;
            raw.hold_still = HoldStill ? 1u : 0u;
            raw.max_bounces = MaxBounces ?? raw.max_bounces;
            raw.stop_mask = StopMask;
            raw.restitution = Restitution ?? raw.restitution;
            return raw;
        }

        private static unsafe carom_bounce_options ReadDefaults()
        {
            carom_bounce_options raw;
            Check(carom_bounce_defaults(&raw, (nuint)sizeof(carom_bounce_options)));
            return raw;
        }
    }

    /// <summary>The options of a query on a world.</summary>
    public ref struct WorldQueryOptions
    {
        private static readonly carom_world_query_options Defaults = ReadDefaults();

        /// <summary>The query's own layers. The default is all.</summary>
        public uint? Layer { get; set; }

        /// <summary>The layers that it sees. The default is all.</summary>
        public uint? Mask { get; set; }

        /// <summary>It passes over shapes of this group, unless that is 0.</summary>
        public uint Group { get; set; }

        /// <summary>What to pass over. Keep the list short.</summary>
        public ReadOnlySpan<Handle> Ignore { get; set; }

        /// <summary>
        /// Whether a cast takes the circles as they are now, as a hitscan weapon does.
        /// </summary>
        public bool HoldStill { get; set; }

        /// <summary>What to make of shapes that already collide at time 0.</summary>
        public StartRule Start { get; set; }

        /// <summary>Whether the query sees sensors.</summary>
        public bool Sensors { get; set; }

        internal readonly unsafe carom_world_query_options ToRaw(Handle* ignore)
        {
            carom_world_query_options raw = Defaults;
            raw.layer = Layer ?? raw.layer;
            raw.mask = Mask ?? raw.mask;
            raw.group = Group;
            raw.ignore = (carom_handle*)ignore;
            raw.ignore_count = (uint)Ignore.Length;
            raw.hold_still = HoldStill ? 1u : 0u;
            raw.start = (int)Start;
            raw.sensors = Sensors ? 1u : 0u;
            return raw;
        }

        private static unsafe carom_world_query_options ReadDefaults()
        {
            carom_world_query_options raw;
            Check(carom_world_query_defaults(&raw, (nuint)sizeof(carom_world_query_options)));
            return raw;
        }
    }
}
