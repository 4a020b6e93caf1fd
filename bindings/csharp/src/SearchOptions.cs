#nullable enable
using System;
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>What to make of shapes that already collide at time 0.</summary>
    public enum StartRule
    {
        /// <summary>It is a hit at time 0.</summary>
        Report = CAROM_START_REPORT,

        /// <summary>It is a hit only if they are getting closer. Use this to bounce.</summary>
        IfApproaching = CAROM_START_IF_APPROACHING,

        /// <summary>It is no hit.</summary>
        Skip = CAROM_START_SKIP,
    }

    /// <summary>The options of a call about one pair.</summary>
    public struct PairOptions
    {
        private static readonly carom_pair_options Defaults = ReadDefaults();

        /// <summary>A pair whose true gap is within this of 0 is touching.</summary>
        public double Tolerance { get; set; }

        /// <summary>What to make of shapes that already collide at time 0.</summary>
        public StartRule Start { get; set; }

        internal readonly carom_pair_options ToRaw()
        {
            carom_pair_options raw = Defaults;
            raw.tolerance = Tolerance;
            raw.start = (int)Start;
            return raw;
        }

        private static unsafe carom_pair_options ReadDefaults()
        {
            carom_pair_options raw;
            Check(carom_pair_defaults(&raw, (nuint)sizeof(carom_pair_options)));
            return raw;
        }
    }

    /// <summary>The options of a search among many circles.</summary>
    public struct SearchOptions
    {
        private static readonly carom_search_options Defaults = ReadDefaults();

        /// <summary>A pair whose true gap is within this of 0 is touching.</summary>
        public double Tolerance { get; set; }

        /// <summary>What to make of shapes that already collide at time 0.</summary>
        public StartRule Start { get; set; }

        /// <summary>
        /// A search that would find more pairs throws. The default is 50 million.
        /// </summary>
        public uint? MaxPairs { get; set; }

        /// <summary>
        /// How many threads may work at once, or 0 for one on each core. The default is 1.
        /// </summary>
        public uint? Threads { get; set; }

        /// <summary>
        /// Your job system, in place of Carom's threads, such as <c>(count, job) =&gt;
        /// Parallel.For(0, count, job)</c>.
        /// </summary>
        public Action<int, Action<int>>? RunJobs { get; set; }

        /// <summary>
        /// The width and height of a periodic box, or 0 for an axis that does not wrap. The curved
        /// searches refuse it.
        /// </summary>
        public Vec2 Period { get; set; }

        internal readonly carom_search_options ToRaw()
        {
            carom_search_options raw = Defaults;
            raw.tolerance = Tolerance;
            raw.start = (int)Start;
            raw.max_pairs = (nuint?)MaxPairs ?? raw.max_pairs;
            raw.threads = Threads ?? raw.threads;
            raw.period = Period.Raw;
            return raw;
        }

        private static unsafe carom_search_options ReadDefaults()
        {
            carom_search_options raw;
            Check(carom_search_defaults(&raw, (nuint)sizeof(carom_search_options)));
            return raw;
        }
    }

    /// <summary>The options of a search among tracks.</summary>
    public struct TrackOptions
    {
        private static readonly carom_track_options Defaults = ReadDefaults();

        /// <summary>An encounter lasts while the true gap is at most this.</summary>
        public double Tolerance { get; set; }

        /// <summary>
        /// A track does not exist between waypoints that are further apart in time. By default
        /// there is no limit.
        /// </summary>
        public double? MaxGap { get; set; }

        /// <summary>
        /// Whether a track stands at its first waypoint before it starts, and at its last after it
        /// ends.
        /// </summary>
        public bool Hold { get; set; }

        /// <summary>The layers of the walls and solids that are seen. The default is all.</summary>
        public uint? Mask { get; set; }

        /// <summary>A search that would find more throws. The default is 10 million.</summary>
        public uint? MaxEncounters { get; set; }

        internal readonly carom_track_options ToRaw()
        {
            carom_track_options raw = Defaults;
            raw.tolerance = Tolerance;
            raw.max_gap = MaxGap ?? raw.max_gap;
            raw.hold = Hold ? 1 : 0;
            raw.mask = Mask ?? raw.mask;
            raw.max_encounters = (nuint?)MaxEncounters ?? raw.max_encounters;
            return raw;
        }

        private static unsafe carom_track_options ReadDefaults()
        {
            carom_track_options raw;
            Check(carom_track_defaults(&raw, (nuint)sizeof(carom_track_options)));
            return raw;
        }
    }
}
