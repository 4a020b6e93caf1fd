#nullable enable
using System;
using Carom.Interop;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>What happened in a world.</summary>
    public enum WorldEventType
    {
        /// <summary>A disc bounced.</summary>
        Bounce = CAROM_EVENT_BOUNCE,

        /// <summary>A disc entered a sensor.</summary>
        Enter = CAROM_EVENT_ENTER,

        /// <summary>A disc left a sensor.</summary>
        Leave = CAROM_EVENT_LEAVE,

        /// <summary>A disc crossed a side of a wrapping box.</summary>
        Wrap = CAROM_EVENT_WRAP,
    }

    /// <summary>What a disc or a query met.</summary>
    public enum Party
    {
        /// <summary>A disc.</summary>
        Disc = CAROM_PARTY_DISC,

        /// <summary>A wall or a solid. The handle's index is that of its target.</summary>
        Wall = CAROM_PARTY_WALL,

        /// <summary>
        /// A side of the box. The handle's index is 0 for x = 0, 1 for x = width, 2 for y = 0 and 3
        /// for y = height.
        /// </summary>
        Side = CAROM_PARTY_SIDE,
    }

    /// <summary>Something that happened to a disc.</summary>
    public readonly struct WorldEvent
    {
        internal readonly carom_event Raw;

        internal WorldEvent(in carom_event raw) => Raw = raw;

        /// <summary>What happened.</summary>
        public WorldEventType Type => (WorldEventType)Raw.type;

        /// <summary>What b is.</summary>
        public Party Party => (Party)Raw.party;

        /// <summary>When it happened.</summary>
        public double Time => Raw.time;

        /// <summary>The disc.</summary>
        public Handle A => new(Raw.a);

        /// <summary>What it met.</summary>
        public Handle B => new(Raw.b);

        /// <summary>Where it happened.</summary>
        public Vec2 Point => new(Raw.point);

        /// <summary>The unit vector from a to b.</summary>
        public Vec2 Normal => new(Raw.normal);

        /// <summary>The momentum that b gains along the normal, and a loses.</summary>
        public double Impulse => Raw.impulse;
    }

    /// <summary>Why an advance ended.</summary>
    public enum AdvanceStatus
    {
        /// <summary>The clock reached the time.</summary>
        Reached = CAROM_REACHED,

        /// <summary>
        /// An option or a callback paused it. The next advance goes on from there.
        /// </summary>
        Paused = CAROM_PAUSED,

        /// <summary>A disc is squeezed, and the clock cannot go on.</summary>
        Jammed = CAROM_JAMMED,
    }

    /// <summary>How an advance ended, and what happened in it.</summary>
    public readonly ref struct Advance
    {
        internal Advance(in carom_advance raw, Span<WorldEvent> events)
        {
            Status = (AdvanceStatus)raw.outcome;
            Events = events;
            Jam = Status == AdvanceStatus.Jammed ? new WorldEvent(raw.jam) : null;
        }

        /// <summary>Why it ended.</summary>
        public AdvanceStatus Status { get; }

        /// <summary>The events, in order. The world's next advance may overwrite them.</summary>
        public Span<WorldEvent> Events { get; }

        /// <summary>The bounce at which a jam was found, if one was.</summary>
        public WorldEvent? Jam { get; }
    }

    /// <summary>What a <c>Disc</c> does not tell of a disc in a world.</summary>
    public readonly struct DiscMotion
    {
        internal readonly carom_disc_motion Raw;

        internal DiscMotion(in carom_disc_motion raw) => Raw = raw;

        /// <summary>Its acceleration until its next event.</summary>
        public Vec2 Acceleration => new(Raw.acceleration);

        /// <summary>How fast it slows along its line.</summary>
        public double Deceleration => Raw.deceleration;

        /// <summary>How fast its radius changes.</summary>
        public double Growth => Raw.growth;

        /// <summary>Where its centre would be if it had never wrapped.</summary>
        public Vec2 Unwrapped => new(Raw.unwrapped);

        /// <summary>Whether it stays as it is until something disturbs it.</summary>
        public bool Asleep => Raw.asleep != 0;
    }

    /// <summary>Sums over all bounces so far.</summary>
    public readonly struct WorldTotals
    {
        internal readonly carom_world_totals Raw;

        internal WorldTotals(in carom_world_totals raw) => Raw = raw;

        /// <summary>How many there were.</summary>
        public ulong Bounces => Raw.bounces;

        /// <summary>
        /// Those that parted faster than their restitution says, so that the clock could go on.
        /// </summary>
        public ulong SlowBounces => Raw.slow_bounces;

        /// <summary>The impulse times the sum of the radii, for bounces of two discs.</summary>
        public double Virial => Raw.virial;

        /// <summary>The impulse on walls, solids and sides.</summary>
        public double WallImpulse => Raw.wall_impulse;
    }

    /// <summary>A disc, a wall or a side of a world.</summary>
    public readonly struct WorldTarget
    {
        internal readonly carom_world_target Raw;

        internal WorldTarget(in carom_world_target raw) => Raw = raw;

        /// <summary>What it is.</summary>
        public Party Party => (Party)Raw.party;

        /// <summary>Which one it is.</summary>
        public Handle Handle => new(Raw.handle);
    }

    /// <summary>What a shot would hit in a world.</summary>
    public readonly struct WorldHit
    {
        internal readonly carom_world_hit Raw;

        internal WorldHit(in carom_world_hit raw) => Raw = raw;

        /// <summary>What it hits.</summary>
        public WorldTarget Target => new(Raw.target);

        /// <summary>How long from now.</summary>
        public double Time => Raw.time;

        /// <summary>Where it hits.</summary>
        public Vec2 Point => new(Raw.point);

        /// <summary>The unit vector from the shot to the target.</summary>
        public Vec2 Normal => new(Raw.normal);
    }
}
