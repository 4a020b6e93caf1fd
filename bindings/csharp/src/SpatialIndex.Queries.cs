#nullable enable
using System;
using Carom.Interop;
using static Carom.Calls;
using static Carom.Interop.Native;

namespace Carom
{
    // The queries, casts and moves.
    public sealed unsafe partial class SpatialIndex
    {
        /// <summary>
        /// Lists everything that collides with the circle now, in order. It fills as much of
        /// <c>results</c> as it can, and returns how many there are in all, which may be more.
        /// </summary>
        public int Collisions(Circle circle, Span<Target> results, QueryOptions options = default)
        {
            nuint count;
            fixed (Target* ignore = &First(options.Ignore))
            fixed (void* first = results)
            {
                carom_query_options raw = options.ToRaw(ignore);
                Check(carom_index_collisions(
                    Self, &circle.Raw, &raw, (carom_target*)first, (nuint)results.Length, &count));
            }
            return ToInt(count);
        }

        /// <summary>
        /// Fills <c>results</c> with the targets that have the least gap, nearest first, and
        /// returns how many it wrote.
        /// </summary>
        public int Nearest(Circle circle, Span<Neighbour> results, QueryOptions options = default)
        {
            nuint count;
            fixed (Target* ignore = &First(options.Ignore))
            fixed (void* first = results)
            {
                carom_query_options raw = options.ToRaw(ignore);
                Check(carom_index_nearest(
                    Self, &circle.Raw, &raw, (carom_neighbour*)first, (nuint)results.Length,
                    &count));
            }
            return ToInt(count);
        }

        /// <summary>What the shot hits first by <c>until</c>, or null.</summary>
        public CastHit? FirstHit(
            Circle shot, double until = Forever, QueryOptions options = default)
        {
            carom_cast_hit result;
            fixed (Target* ignore = &First(options.Ignore))
            {
                carom_query_options raw = options.ToRaw(ignore);
                Check(carom_index_first_hit(Self, &shot.Raw, until, &raw, &result));
            }
            return CastHit.IfFound(result);
        }

        /// <summary>
        /// Lists all that the shot would pass through, by time. It fills as much of <c>results</c>
        /// as it can, and returns how many there are in all, which may be more.
        /// </summary>
        public int AllHits(
            Circle shot, Span<CastHit> results, double until = Forever,
            QueryOptions options = default)
        {
            nuint count;
            fixed (Target* ignore = &First(options.Ignore))
            fixed (void* first = results)
            {
                carom_query_options raw = options.ToRaw(ignore);
                Check(carom_index_all_hits(
                    Self, &shot.Raw, until, &raw, (carom_cast_hit*)first, (nuint)results.Length,
                    &count));
            }
            return ToInt(count);
        }

        /// <summary>
        /// The point, the normal and the exit of a hit that a cast of this shot, with these
        /// options, gave.
        /// </summary>
        public Hit DescribeCast(Circle shot, CastHit hit, QueryOptions options = default)
        {
            carom_hit result;
            fixed (Target* ignore = &First(options.Ignore))
            {
                carom_query_options raw = options.ToRaw(ignore);
                Check(carom_index_describe_cast(Self, &shot.Raw, &hit.Raw, &raw, &result));
            }
            return new(result);
        }

        /// <summary>
        /// What a shot that accelerates, grows or stops hits first by <c>until</c>, or null.
        /// </summary>
        public CastHit? FirstCurvedHit(
            Trajectory shot, double until = Forever, QueryOptions options = default)
        {
            carom_cast_hit result;
            fixed (Target* ignore = &First(options.Ignore))
            {
                carom_query_options raw = options.ToRaw(ignore);
                Check(carom_index_first_curved_hit(Self, &shot.Raw, until, &raw, &result));
            }
            return CastHit.IfFound(result);
        }

        /// <summary>
        /// Lists all that a shot that accelerates, grows or stops would pass through, by time. It
        /// fills as much of <c>results</c> as it can, and returns how many there are in all, which
        /// may be more.
        /// </summary>
        public int AllCurvedHits(
            Trajectory shot, Span<CastHit> results, double until = Forever,
            QueryOptions options = default)
        {
            nuint count;
            fixed (Target* ignore = &First(options.Ignore))
            fixed (void* first = results)
            {
                carom_query_options raw = options.ToRaw(ignore);
                Check(carom_index_all_curved_hits(
                    Self, &shot.Raw, until, &raw, (carom_cast_hit*)first, (nuint)results.Length,
                    &count));
            }
            return ToInt(count);
        }

        /// <summary>
        /// The point, the normal and the exit of a hit that a cast of this shot, with these
        /// options, gave.
        /// </summary>
        public Hit DescribeCurvedCast(Trajectory shot, CastHit hit, QueryOptions options = default)
        {
            carom_hit result;
            fixed (Target* ignore = &First(options.Ignore))
            {
                carom_query_options raw = options.ToRaw(ignore);
                Check(carom_index_describe_curved_cast(Self, &shot.Raw, &hit.Raw, &raw, &result));
            }
            return new(result);
        }

        /// <summary>Whether the shot hits anything by <c>until</c>.</summary>
        public bool AnyHit(Circle shot, double until = Forever, QueryOptions options = default)
        {
            byte result;
            fixed (Target* ignore = &First(options.Ignore))
            {
                carom_query_options raw = options.ToRaw(ignore);
                Check(carom_index_any_hit(Self, &shot.Raw, until, &raw, &result));
            }
            return result != 0;
        }

        /// <summary>
        /// Writes the first hit of each shot to <c>results</c>, where a miss is not <c>Found</c>.
        /// <c>alreadyHit</c> has equally many targets for each shot, one shot's after another's,
        /// which that shot ignores. Pad it with <c>Target.None</c>.
        /// </summary>
        public void FirstHits(
            in Circles shots, Span<CastHit> results, double until = Forever,
            QueryOptions options = default, ReadOnlySpan<Target> alreadyHit = default)
        {
            CheckLength(results.Length, shots.Count, nameof(results));
            int each = shots.Count == 0 ? 0 : alreadyHit.Length / shots.Count;
            CheckLength(alreadyHit.Length, each * shots.Count, nameof(alreadyHit));
            fixed (byte* x = shots.X, y = shots.Y, r = shots.R)
            fixed (byte* vx = shots.Vx, vy = shots.Vy)
            fixed (byte* l = shots.Filters.Layer, m = shots.Filters.Mask, g = shots.Filters.Group)
            fixed (Target* ignore = &First(options.Ignore), already = &First(alreadyHit))
            fixed (void* first = results)
            {
                carom_circles view = shots.ToRaw(x, y, r, vx, vy, l, m, g, "shots");
                carom_query_options raw = options.ToRaw(ignore);
                Check(carom_index_first_hits(
                    Self, &view, until, &raw, (carom_target*)already, (nuint)each,
                    (carom_cast_hit*)first));
            }
        }

        /// <summary>
        /// Moves the circle by as much of <c>move</c> as it can, sliding, and stopping <c>skin</c>
        /// short of what blocks it. It ends overlapping nothing that it did not start overlapping.
        /// </summary>
        public Slide Slide(Circle circle, Vec2 move, double skin, QueryOptions options = default)
        {
            carom_slide result;
            fixed (Target* ignore = &First(options.Ignore))
            {
                carom_query_options raw = options.ToRaw(ignore);
                Check(carom_index_slide(Self, &circle.Raw, &move.Raw, skin, &raw, &result));
            }
            return new(result);
        }

        /// <summary>
        /// A place at most <c>within</c> away where the circle overlaps nothing, or null. It is the
        /// circle's own place if that is free, and is not behind a wall.
        /// </summary>
        public Vec2? PushOut(Circle circle, double within = Forever, QueryOptions options = default)
        {
            carom_place result;
            fixed (Target* ignore = &First(options.Ignore))
            {
                carom_query_options raw = options.ToRaw(ignore);
                Check(carom_index_push_out(Self, &circle.Raw, within, &raw, &result));
            }
            return result.found != 0 ? new Vec2(result.position) : default(Vec2?);
        }

        /// <summary>
        /// Flies a shot until a finite time. It ricochets off walls and solids, and stops at a
        /// circle. <c>met</c> receives as many as fit of the things that it met, in order, and
        /// <c>count</c> is how many there were in all.
        /// </summary>
        public Bounce Bounce(
            Circle shot, double until, Span<BounceHit> met, out int count,
            BounceOptions options = default)
        {
            carom_bounce end;
            nuint total;
            fixed (Target* ignore = &First(options.Ignore))
            fixed (void* first = met)
            {
                carom_bounce_options raw = options.ToRaw(ignore);
                Check(carom_index_bounce(
                    Self, &shot.Raw, until, &raw, &end, (carom_bounce_hit*)first, (nuint)met.Length,
                    &total));
            }
            count = ToInt(total);
            return new(end);
        }
    }
}
