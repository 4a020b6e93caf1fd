#nullable enable
using Carom.Interop;

namespace Carom
{
    /// <summary>Two circles that collide now.</summary>
    public readonly struct Pair
    {
        internal readonly carom_pair Raw;

        internal Pair(in carom_pair raw) => Raw = raw;

        /// <summary>The position of one circle in its view.</summary>
        public int A => (int)Raw.a;

        /// <summary>The position of the other.</summary>
        public int B => (int)Raw.b;
    }

    /// <summary>Two circles that will collide.</summary>
    public readonly struct PairHit
    {
        internal readonly carom_pair_hit Raw;

        internal PairHit(in carom_pair_hit raw) => Raw = raw;

        /// <summary>The position of one circle in its view.</summary>
        public int A => (int)Raw.a;

        /// <summary>The position of the other.</summary>
        public int B => (int)Raw.b;

        /// <summary>When they meet.</summary>
        public double Time => Raw.time;
    }

    /// <summary>A maximal interval of time in which a track collides with something.</summary>
    public readonly struct Encounter
    {
        internal readonly carom_encounter Raw;

        internal Encounter(in carom_encounter raw) => Raw = raw;

        /// <summary>A track's id.</summary>
        public uint A => Raw.a;

        /// <summary>Another track's id, or the index of a wall's target.</summary>
        public uint B => Raw.b;

        /// <summary>When they meet.</summary>
        public double Enter => Raw.enter;

        /// <summary>When they part.</summary>
        public double Exit => Raw.exit;

        /// <summary>The earliest time at which the gap is least.</summary>
        public double Time => Raw.time;

        /// <summary>The least gap, whose sign is exact.</summary>
        public double Gap => Raw.gap;

        /// <summary>How they lie then.</summary>
        public Relation Relation => (Relation)Raw.relation;
    }

    /// <summary>The two tracks that come nearest.</summary>
    public readonly struct Clearance
    {
        internal readonly carom_clearance Raw;

        internal Clearance(in carom_clearance raw) => Raw = raw;

        /// <summary>A track's id.</summary>
        public uint A => Raw.a;

        /// <summary>The other track's id.</summary>
        public uint B => Raw.b;

        /// <summary>The earliest time at which the gap is least.</summary>
        public double Time => Raw.time;

        /// <summary>The least gap, whose sign is exact.</summary>
        public double Gap => Raw.gap;

        /// <summary>How they lie then.</summary>
        public Relation Relation => (Relation)Raw.relation;
    }

    /// <summary>A circle of a crowd, and what it pressed against.</summary>
    public readonly struct CrowdContact
    {
        internal readonly carom_crowd_contact Raw;

        internal CrowdContact(in carom_crowd_contact raw) => Raw = raw;

        /// <summary>The circle's slot.</summary>
        public int Circle => (int)Raw.circle;

        /// <summary>A later circle of the crowd, or a wall or solid of the level.</summary>
        public Target Other => new(Raw.other);
    }

    /// <summary>How an attempt to separate a layout ended.</summary>
    public readonly struct Separation
    {
        internal readonly carom_separation Raw;

        internal Separation(in carom_separation raw) => Raw = raw;

        /// <summary>
        /// Whether, by the exact tests, every pair keeps the gap and every circle is inside.
        /// </summary>
        public bool Separated => Raw.separated != 0;

        /// <summary>
        /// How many were made. A failure before the limit means that no room was found.
        /// </summary>
        public int Iterations => (int)Raw.iterations;
    }
}
