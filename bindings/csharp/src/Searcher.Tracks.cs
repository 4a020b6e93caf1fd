#nullable enable
using System;
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    // The searches among circles that follow timed waypoints.
    public sealed unsafe partial class Searcher
    {
        private Encounter[]? encounters;

        /// <summary>
        /// Every encounter of two tracks, with A less than B, ordered by (Enter, A, B).
        /// </summary>
        public Span<Encounter> FindEncounters(
            in Tracks tracks, TrackOptions options = default)
        {
            carom_track_options raw = options.ToRaw();
            using var lease = new Lease(Self);
            carom_encounters found;
            fixed (byte* id = tracks.Id, t = tracks.T, x = tracks.X, y = tracks.Y, r = tracks.R)
            {
                carom_tracks view = tracks.ToRaw(id, t, x, y, r, "tracks");
                Check(carom_find_encounters(Self, &view, &raw, &found));
            }
            return CopyOut(found.items, found.count, ref encounters);
        }

        /// <summary>Every encounter, with A in <c>first</c> and B in <c>second</c>.</summary>
        public Span<Encounter> FindEncountersBetween(
            in Tracks first, in Tracks second, TrackOptions options = default)
        {
            carom_track_options raw = options.ToRaw();
            using var lease = new Lease(Self);
            carom_encounters found;
            fixed (byte* id1 = first.Id, t1 = first.T, x1 = first.X, y1 = first.Y, r1 = first.R)
            fixed (byte* id2 = second.Id, t2 = second.T, x2 = second.X, y2 = second.Y)
            fixed (byte* r2 = second.R)
            {
                carom_tracks a = first.ToRaw(id1, t1, x1, y1, r1, "first");
                carom_tracks b = second.ToRaw(id2, t2, x2, y2, r2, "second");
                Check(carom_find_encounters_between(Self, &a, &b, &raw, &found));
            }
            return CopyOut(found.items, found.count, ref encounters);
        }

        /// <summary>
        /// Every encounter with the walls and solids of an index, but not its circles.
        /// </summary>
        public Span<Encounter> FindWallEncounters(
            in Tracks tracks, SpatialIndex level, TrackOptions options = default)
        {
            if (level == null) throw new ArgumentNullException(nameof(level));
            carom_track_options raw = options.ToRaw();
            using var lease = new Lease(Self);
            carom_encounters found;
            fixed (byte* id = tracks.Id, t = tracks.T, x = tracks.X, y = tracks.Y, r = tracks.R)
            {
                carom_tracks view = tracks.ToRaw(id, t, x, y, r, "tracks");
                Check(carom_find_wall_encounters(Self, &view, level.Self, &raw, &found));
            }
            return CopyOut(found.items, found.count, ref encounters);
        }

        /// <summary>
        /// The least gap between any two tracks, or null if no two exist at one time.
        /// </summary>
        public static Clearance? LeastClearance(in Tracks tracks, TrackOptions options = default)
        {
            carom_track_options raw = options.ToRaw();
            carom_clearance found;
            fixed (byte* id = tracks.Id, t = tracks.T, x = tracks.X, y = tracks.Y, r = tracks.R)
            {
                carom_tracks view = tracks.ToRaw(id, t, x, y, r, "tracks");
                Check(carom_least_clearance(&view, &raw, &found));
            }
            return found.found != 0 ? new Clearance(found) : null;
        }

        /// <summary>
        /// The least gap between a track of <c>first</c> and one of <c>second</c>, or null.
        /// </summary>
        public static Clearance? LeastClearanceBetween(
            in Tracks first, in Tracks second, TrackOptions options = default)
        {
            carom_track_options raw = options.ToRaw();
            carom_clearance found;
            fixed (byte* id1 = first.Id, t1 = first.T, x1 = first.X, y1 = first.Y, r1 = first.R)
            fixed (byte* id2 = second.Id, t2 = second.T, x2 = second.X, y2 = second.Y)
            fixed (byte* r2 = second.R)
            {
                carom_tracks a = first.ToRaw(id1, t1, x1, y1, r1, "first");
                carom_tracks b = second.ToRaw(id2, t2, x2, y2, r2, "second");
                Check(carom_least_clearance_between(&a, &b, &raw, &found));
            }
            return found.found != 0 ? new Clearance(found) : null;
        }
    }
}
