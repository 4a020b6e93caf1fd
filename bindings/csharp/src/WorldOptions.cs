#nullable enable
using System;
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    /// <summary>What the sides of a world's box do.</summary>
    public enum Boundary
    {
        /// <summary>There is no box.</summary>
        Open = CAROM_BOUNDARY_OPEN,

        /// <summary>Discs bounce off the sides.</summary>
        Reflect = CAROM_BOUNDARY_REFLECT,

        /// <summary>A disc that leaves by one side comes back by the opposite one.</summary>
        Wrap = CAROM_BOUNDARY_WRAP,
    }

    /// <summary>The options of a world.</summary>
    public struct WorldOptions
    {
        private static readonly carom_world_options Defaults = ReadDefaults();

        /// <summary>Unless it is open, the box spans (0, 0) to (width, height).</summary>
        public Boundary Boundary { get; set; }

        /// <summary>The box's width.</summary>
        public double Width { get; set; }

        /// <summary>The box's height.</summary>
        public double Height { get; set; }

        /// <summary>Where the clock starts.</summary>
        public double Time { get; set; }

        /// <summary>
        /// The acceleration of every disc that has a finite mass and is no sensor.
        /// </summary>
        public Vec2 Gravity { get; set; }

        /// <summary>
        /// At a bounce, the impulse along the surface is at most this times that along the normal.
        /// </summary>
        public double Friction { get; set; }

        /// <summary>
        /// Discs that a force presses together part at this speed, and slower ones fall asleep.
        /// With 0 it is chosen for each disc.
        /// </summary>
        public double RestSpeed { get; set; }

        /// <summary>
        /// A disc whose bounces keep coming less than this apart bounces elastically. By default, a
        /// rule that has no units stops inelastic collapse.
        /// </summary>
        public double? CollapseTime { get; set; }

        /// <summary>
        /// A jam is reported only after at least three times this many bounces of a squeezed disc.
        /// The default is 250,000.
        /// </summary>
        public uint? JamBounces { get; set; }

        /// <summary>
        /// Whether an immovable disc stops where it would otherwise crush another.
        /// </summary>
        public bool StopPushers { get; set; }

        /// <summary>
        /// Whether removing a disc reports a leave for each sensor that it is in, or disc that is
        /// in it.
        /// </summary>
        public bool LeaveOnRemove { get; set; }

        /// <summary>
        /// Whether saves and hashes include the totals and the unwrapped positions.
        /// </summary>
        public bool SaveTotals { get; set; }

        internal readonly carom_world_options ToRaw()
        {
            carom_world_options raw = Defaults;
            raw.boundary = (int)Boundary;
            raw.width = Width;
            raw.height = Height;
            raw.time = Time;
            raw.gravity = Gravity.Raw;
            raw.friction = Friction;
            raw.rest_speed = RestSpeed;
            raw.collapse_time = CollapseTime ?? raw.collapse_time;
            raw.jam_bounces = JamBounces ?? raw.jam_bounces;
            raw.stop_pushers = StopPushers ? 1u : 0u;
            raw.leave_on_remove = LeaveOnRemove ? 1u : 0u;
            raw.save_totals = SaveTotals ? 1u : 0u;
            return raw;
        }

        internal static WorldOptions FromRaw(in carom_world_options raw) => new()
        {
            Boundary = (Boundary)raw.boundary,
            Width = raw.width,
            Height = raw.height,
            Time = raw.time,
            Gravity = new Vec2(raw.gravity),
            Friction = raw.friction,
            RestSpeed = raw.rest_speed,
            CollapseTime = raw.collapse_time,
            JamBounces = raw.jam_bounces,
            StopPushers = raw.stop_pushers != 0,
            LeaveOnRemove = raw.leave_on_remove != 0,
            SaveTotals = raw.save_totals != 0,
        };

        private static unsafe carom_world_options ReadDefaults()
        {
            carom_world_options raw;
            Check(carom_world_defaults(&raw, (nuint)sizeof(carom_world_options)));
            return raw;
        }
    }

    /// <summary>The options of an advance.</summary>
    public struct AdvanceOptions
    {
        private static readonly carom_advance_options Defaults = ReadDefaults();

        /// <summary>It pauses after this many events. By default there is no limit.</summary>
        public ulong? MaxEvents { get; set; }

        /// <summary>If false, the list of events stays empty. The default is true.</summary>
        public bool? KeepEvents { get; set; }

        /// <summary>
        /// Takes the events one at a time, in place of the list. It may read and change the world,
        /// whose clock then stands at the event. It returns true to go on, or false to pause there.
        /// </summary>
        public Func<WorldEvent, bool>? OnEvent { get; set; }

        /// <summary>
        /// Asked after each event, and now and then while none happens. It returns true to pause
        /// there.
        /// </summary>
        public Func<bool>? ShouldPause { get; set; }

        internal readonly carom_advance_options ToRaw()
        {
            carom_advance_options raw = Defaults;
            raw.max_events = MaxEvents ?? raw.max_events;
            raw.skip_events = KeepEvents == false ? 1u : 0u;
            return raw;
        }

        private static unsafe carom_advance_options ReadDefaults()
        {
            carom_advance_options raw;
            Check(carom_advance_defaults(&raw, (nuint)sizeof(carom_advance_options)));
            return raw;
        }
    }
}
