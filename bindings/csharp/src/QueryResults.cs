#nullable enable
using System;
using Carom.Interop;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>What a target is.</summary>
    public enum TargetKind
    {
        /// <summary>A circle.</summary>
        Circle = CAROM_KIND_CIRCLE,

        /// <summary>A wall, a solid or one tile of a map.</summary>
        Wall = CAROM_KIND_WALL,
    }

    /// <summary>A circle or a wall of an index.</summary>
    public readonly struct Target : IEquatable<Target>
    {
        internal readonly carom_target Raw;

        internal Target(in carom_target raw) => Raw = raw;

        /// <summary>Names a target by its slot.</summary>
        public Target(TargetKind kind, uint index) =>
            Raw = new carom_target { kind = (int)kind, index = index };

        /// <summary>Whether it is a circle or a wall.</summary>
        public TargetKind Kind => (TargetKind)Raw.kind;

        /// <summary>Its slot.</summary>
        public uint Index => Raw.index;

        /// <summary>The target that names nothing. The default value names circle 0.</summary>
        public static Target None => new(TargetKind.Circle, CAROM_NOTHING);

        /// <summary>Whether the two are equal.</summary>
        public static bool operator ==(Target a, Target b) => a.Equals(b);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(Target a, Target b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(Target other) => Kind == other.Kind && Index == other.Index;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Target other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Kind, Index);

        /// <inheritdoc/>
        public override string ToString() => $"{Kind} {Index}";
    }

    /// <summary>What a shot hits, and when.</summary>
    public readonly struct CastHit
    {
        internal readonly carom_cast_hit Raw;

        internal CastHit(in carom_cast_hit raw) => Raw = raw;

        /// <summary>Makes a hit, as for one that was stored.</summary>
        public CastHit(Target target, double time) =>
            Raw = new carom_cast_hit { target = target.Raw, time = time };

        /// <summary>What it hits.</summary>
        public Target Target => new(Raw.target);

        /// <summary>When it hits, or infinity for a miss.</summary>
        public double Time => Raw.time;

        /// <summary>Whether it is a hit. Only <c>FirstHits</c> gives one that is not.</summary>
        public bool Found => Raw.target.index != CAROM_NOTHING;

        internal static CastHit? IfFound(in carom_cast_hit raw) =>
            raw.target.index != CAROM_NOTHING ? new CastHit(raw) : null;
    }

    /// <summary>Something near a circle.</summary>
    public readonly struct Neighbour
    {
        internal readonly carom_neighbour Raw;

        internal Neighbour(in carom_neighbour raw) => Raw = raw;

        /// <summary>What it is.</summary>
        public Target Target => new(Raw.target);

        /// <summary>The gap to it.</summary>
        public double Gap => Raw.gap;
    }

    /// <summary>Something that blocked a slide.</summary>
    public readonly struct Obstacle
    {
        internal readonly carom_obstacle Raw;

        internal Obstacle(in carom_obstacle raw) => Raw = raw;

        /// <summary>What it is.</summary>
        public Target Target => new(Raw.target);

        /// <summary>The unit vector from the mover to the obstacle, where they met.</summary>
        public Vec2 Normal => new(Raw.normal);
    }

    /// <summary>Where a slide ended, and what blocked it.</summary>
    public readonly struct Slide
    {
        internal readonly carom_slide Raw;

        internal Slide(in carom_slide raw) => Raw = raw;

        /// <summary>The circle's new centre.</summary>
        public Vec2 Position => new(Raw.position);

        /// <summary>
        /// How many obstacles are listed, which is at most 16. It is 0 if the move was free.
        /// </summary>
        public int Count => (int)Raw.count;

        /// <summary>
        /// One of the obstacles, in the order in which they first blocked the move.
        /// </summary>
        public unsafe Obstacle this[int index]
        {
            get
            {
                if ((uint)index >= Count) throw new ArgumentOutOfRangeException(nameof(index));
                fixed (carom_obstacle* met = &Raw.met_0) return new Obstacle(met[index]);
            }
        }
    }

    /// <summary>One thing that a bouncing shot met.</summary>
    public readonly struct BounceHit
    {
        internal readonly carom_bounce_hit Raw;

        internal BounceHit(in carom_bounce_hit raw) => Raw = raw;

        /// <summary>What it met.</summary>
        public Target Target => new(Raw.target);

        /// <summary>When it met it.</summary>
        public double Time => Raw.time;

        /// <summary>The shot's centre then.</summary>
        public Vec2 Position => new(Raw.position);

        /// <summary>The unit vector from the shot to the target.</summary>
        public Vec2 Normal => new(Raw.normal);
    }

    /// <summary>How a bouncing shot ends.</summary>
    public readonly struct Bounce
    {
        internal readonly carom_bounce Raw;

        internal Bounce(in carom_bounce raw) => Raw = raw;

        /// <summary>Where it ends, and its velocity there.</summary>
        public Circle Circle => new(Raw.circle);

        /// <summary>When it ends.</summary>
        public double Time => Raw.time;

        /// <summary>Whether the last thing that it met stopped it.</summary>
        public bool Stopped => Raw.stopped != 0;
    }
}
